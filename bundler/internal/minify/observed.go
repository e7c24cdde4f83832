package minify

import (
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"
)

// observed holds the names that the program's behaviour may depend on.
type observed struct {
	types   map[string]bool
	members map[string]bool
	linked  []types.Object

	allTypes, allFields, allFuncs bool
}

func (o observed) keeps(obj types.Object) bool {
	if slices.Contains(o.linked, obj) {
		return true
	}
	switch obj := obj.(type) {
	case *types.Func:
		return o.allFuncs || obj.Name() == "main" || obj.Name() == "init"
	case *types.TypeName:
		_, defined := obj.Type().(*types.Named)
		return defined && !obj.IsAlias() && obj.Pkg() != nil && (o.allTypes || o.types[obj.Name()])
	}
	return false
}

// nameBlind are the packages known never to look at names, but for fmt's verbs.
var nameBlind = strings.Fields(`bufio bytes cmp container/heap container/list container/ring errors fmt
	embed encoding/base64 encoding/hex runtime/metrics syscall hash/adler32
	hash hash/crc32 hash/crc64 hash/fnv hash/maphash index/suffixarray io io/ioutil iter log maps
	math math/big math/bits math/cmplx math/rand math/rand/v2 os regexp runtime runtime/debug slices sort
	strconv strings sync sync/atomic time unicode unicode/utf16 unicode/utf8 unsafe`)

// tracebacks are the functions that hand the program the names of its functions.
var tracebacks = []string{"runtime.FuncForPC", "runtime.CallersFrames", "runtime.Stack", "runtime/debug.Stack"}

func (p *program) observedNames() observed {
	o := &observed{types: p.Types, members: map[string]bool{}}
	maps.Copy(o.members, p.Members)
	for _, l := range p.tokens {
		if name, ok := l.linkname(); ok {
			o.linked = append(o.linked, p.pkg.Scope().Lookup(name))
		}
	}
	reflects := slices.ContainsFunc(p.pkg.Imports(), func(pkg *types.Package) bool { return !slices.Contains(nameBlind, pkg.Path()) })
	readsPanics := false
	ast.PreorderStack(p.syntax, nil, func(n ast.Node, around []ast.Node) bool {
		id, _ := n.(*ast.Ident)
		switch obj := p.info.Uses[id].(type) {
		case *types.Builtin:
			readsPanics = readsPanics || obj.Name() == "recover" && !ignoresValue(around[len(around)-2])
		case *types.Func:
			o.allFuncs = o.allFuncs || slices.Contains(tracebacks, obj.FullName())
		}
		return true
	})
	o.allFields = reflects
	// A failed type assertion's message names both types and the missing method.
	if reflects || readsPanics || o.allFuncs {
		o.allTypes = true
		for _, obj := range p.info.Defs {
			if _, isFunc := obj.(*types.Func); isFunc && isMember(obj) {
				o.members[obj.Name()] = true
			}
		}
	}
	if o.allTypes {
		p.observeUnnamedTypes(o)
	}
	return *o
}

// ignoresValue reports whether the parent of a call at most compares its result.
func ignoresValue(parent ast.Node) bool {
	switch parent := parent.(type) {
	case *ast.ExprStmt, *ast.DeferStmt:
		return true
	case *ast.BinaryExpr:
		return parent.Op == token.EQL || parent.Op == token.NEQ
	}
	return false
}

// observeUnnamedTypes keeps the members of the struct and interface types that have
// no name, and so are printed in full wherever a type's name would be.
func (p *program) observeUnnamedTypes(o *observed) {
	ast.PreorderStack(p.syntax, nil, func(n ast.Node, around []ast.Node) bool {
		switch n.(type) {
		case *ast.StructType, *ast.InterfaceType:
			if spec, ok := around[len(around)-1].(*ast.TypeSpec); !ok || spec.Assign.IsValid() {
				o.keepMembers(p.info.TypeOf(n.(ast.Expr)))
			}
		}
		return true
	})
}

func (o *observed) keepMembers(t types.Type) {
	switch t := t.(type) {
	case *types.Struct:
		for field := range t.Fields() {
			o.members[field.Name()] = true
		}
	case *types.Interface:
		for method := range t.Methods() {
			o.members[method.Name()] = true
		}
	}
}
