package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/edit"
	"github.com/oigo-cp/oigo/bundler/internal/lower/stdapi"
)

// copyable are the standard packages whose functions mean the same when copied:
// none keeps state that a copy would have to share with the original.
var copyable = map[string]bool{
	"bytes": true, "cmp": true, "encoding/binary": true, "encoding/hex": true, "errors": true, "fmt": true,
	"iter": true, "maps": true, "math": true, "math/bits": true, "math/rand/v2": true, "slices": true,
	"sort": true, "strings": true, "sync": true, "time": true, "unicode/utf16": true, "unicode/utf8": true,
	"internal/byteorder": true, "internal/race": true, "internal/stringslite": true,
}

// publicTwin maps an internal package to the public one with the same API.
var publicTwin = map[string]string{"internal/reflectlite": "reflect"}

// changedIn gives the release since which a function behaves as it does now, where
// that is later than the release that added it. These began to clear what they cut off.
var changedIn = map[symbol]int{
	{"slices", "Compact"}: 22, {"slices", "CompactFunc"}: 22, {"slices", "Delete"}: 22,
	{"slices", "DeleteFunc"}: 22, {"slices", "Insert"}: 22, {"slices", "Replace"}: 22,
}

// manyMethods is the one copied type that is worth stripping of its unused methods.
var manyMethods = symbol{"math/rand/v2", "Rand"}

// A symbol names a standard declaration as stdapi does. Its name is "" for anything local.
type symbol struct{ path, name string }

func symbolOf(obj types.Object) symbol {
	if obj == nil || obj.Pkg() == nil {
		return symbol{}
	}
	return symbol{obj.Pkg().Path(), stdapi.Symbol(obj)}
}

func (s symbol) String() string { return s.path + "." + s.name }

func (s symbol) since() int {
	if s.name == "" {
		return 0
	}
	return stdapi.Since(s.path, s.name)
}

// owner returns the type of a method or field.
func (s symbol) owner() (symbol, bool) {
	typ, _, isMember := strings.Cut(s.name, ".")
	return symbol{s.path, typ}, isMember
}

// lacks reports whether a program for the target cannot import the symbol as it is today.
func (f *file) lacks(s symbol) bool {
	return s.since() > f.target || changedIn[s] > f.target || isInternal(s.path) && publicTwin[s.path] == "" ||
		!token.IsExported(s.name[strings.Index(s.name, ".")+1:])
}

func (f *file) refuseSymbol(pos token.Pos, s symbol) {
	f.refuse(pos, "%s needs Go 1.%d, and the target is 1.%d", s, max(s.since(), changedIn[s]), f.target)
}

// backportLibrary copies the standard declarations that the target lacks, and all that
// they need, from the installed Go's source to the end of the file.
func (f *file) backportLibrary() {
	b := backporter{file: f, sources: map[string]*stdSource{}, names: map[symbol]string{}, done: map[ast.Node]bool{}}
	walk(f.Syntax, func(n ast.Node, around ancestors) {
		id, _ := n.(*ast.Ident)
		obj := f.Info.Uses[id]
		if obj == nil || obj.Pkg() == nil || !copyable[obj.Pkg().Path()] || obj.Parent() != obj.Pkg().Scope() {
			return
		}
		s := symbolOf(obj)
		use, outside := qualified(f.Info, id, around)
		// Without generics, little but the sorts can be copied.
		if copies := f.changesTies(s, outside) || f.target >= withGenerics && (f.lacks(s) || f.missesJoinedErrors(s)); !copies {
			return
		}
		b.failure = nil
		f.replaceNode(use, b.copy(s))
		switch {
		case b.failure != nil:
			f.refuse(id.Pos(), "%s needs Go 1.%d, and cannot be copied for Go 1.%d: %v", s, max(s.since(), f.target+1), f.target, b.failure)
		case f.Info.Defs[id] != nil:
			f.refuse(id.Pos(), "%s is copied under another name for Go 1.%d, so it cannot be embedded; name the field", s, f.target)
		}
	})
}

type backporter struct {
	*file
	sources  map[string]*stdSource
	names    map[symbol]string // of the copies
	done     map[ast.Node]bool
	credited bool // the licence notice is written

	failure error // why the symbol in hand cannot be copied
}

// copy adds a top-level declaration or a method to the file, once, and returns its name there.
func (b *backporter) copy(s symbol) string {
	source, err := b.source(s.path)
	if err != nil {
		b.failure = err
		return "_"
	}
	decl, ok := source.decls[s.name]
	if fn, isFunc := decl.node.(*ast.FuncDecl); !ok || isFunc && fn.Body == nil {
		b.failure = &dependencyError{s}
		return "_"
	}
	if b.names[s] == "" {
		b.names[s] = b.copyName(s)
	}
	if b.done[decl.node] {
		return b.names[s]
	}
	b.done[decl.node] = true
	text := decl.keyword + b.render(source, decl)
	origin := source.fset.Position(decl.node.Pos())
	if !b.credited {
		b.credited = true
		b.appended = append(b.appended, "\n// Declarations named after standard packages are copied from Go.\n"+decl.notice)
	}
	// At the end of the file a variable would hold back the user's initialisers that need
	// it, and let others overtake them. In early Go 1.22 so would a constant.
	if _, isGroup := decl.node.(*ast.GenDecl); decl.keyword == "var " || b.target == 22 && (isGroup || decl.keyword == "const ") {
		b.prependDecl(origin, text)
	} else {
		b.appendDecl(origin, text)
	}

	if spec, isType := decl.node.(*ast.TypeSpec); isType {
		if _, isInterface := spec.Type.(*ast.InterfaceType); !isInterface && token.IsExported(s.name) {
			b.renamed = append(b.renamed, RenamedType{Path: s.path, Name: s.name, NewName: b.names[s]})
		}
		for _, method := range source.methods[s.name] {
			if s != manyMethods || b.taken[method] {
				b.copy(symbol{s.path, s.name + "." + method})
			}
		}
	}
	return b.names[s]
}

func (b *backporter) copyName(s symbol) string {
	if _, method, ok := strings.Cut(s.name, "."); ok {
		return method
	}
	return b.fresh(packageName(s.path) + capitalize(s.name))
}

// render returns the text of a declaration with its references pointed at copies or imports.
func (b *backporter) render(source *stdSource, decl stdDecl) string {
	text := edit.New(source.fset.File(decl.start), decl.src)
	ast.PreorderStack(decl.node, nil, func(n ast.Node, around []ast.Node) bool {
		if _, isComment := n.(*ast.CommentGroup); isComment {
			return false
		}
		if id, ok := n.(*ast.Ident); ok {
			use, _ := qualified(source.info, id, around)
			if name := b.reference(source, id); name != "" {
				text.Replace(use.Pos(), use.End(), name)
			}
		}
		return true
	})
	return text.Text(decl.node.Pos(), decl.node.End())
}

// reference returns what to write for an identifier in copied code, or "" to leave it.
func (b *backporter) reference(source *stdSource, id *ast.Ident) string {
	obj := source.info.Uses[id]
	if obj == nil {
		obj = source.info.Defs[id]
	}
	if obj != nil && obj.Parent() == types.Universe {
		if obj.Name() == "any" && b.target < withGenerics {
			return "interface{}"
		}
		b.reach(obj, token.NoPos)
	}
	s := symbolOf(obj)
	if s.name == "" {
		return ""
	}
	if owner, isMember := s.owner(); isMember {
		switch {
		case owner == manyMethods && b.lacks(owner) && source.decls[s.name].node != nil:
			b.copy(s)
		case !b.lacks(owner) && b.lacks(s):
			b.failure = &dependencyError{s}
		}
		return ""
	}
	if b.lacks(s) || b.changesTies(s, nil) || b.names[s] != "" && source.info.Defs[id] == obj {
		return b.copy(s)
	}
	path := s.path
	if twin := publicTwin[path]; twin != "" {
		path = twin
	}
	return b.importName(path, func(name string) bool { return source.isLocal(name, id.Pos()) }) + "." + s.name
}

// A dependencyError names what copied code needs and cannot have.
type dependencyError struct{ needed symbol }

func (e *dependencyError) Error() string { return "it depends on " + e.needed.String() }
