package source

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// Problem is a place that cannot be translated.
type Problem struct {
	Pos    token.Pos
	Reason string
}

// ProblemIn returns the first problem inside node.
func (p *Package) ProblemIn(node ast.Node) (Problem, bool) {
	if problem, ok := p.problemFrom(node.Pos()); ok && problem.Pos < node.End() {
		return problem, true
	}
	return Problem{}, false
}

func (p *Package) problemFrom(pos token.Pos) (Problem, bool) {
	i, _ := slices.BinarySearchFunc(p.problems, pos, func(problem Problem, pos token.Pos) int { return cmp.Compare(problem.Pos, pos) })
	if i == len(p.problems) {
		return Problem{}, false
	}
	return p.problems[i], true
}

// findProblems adds what the type checker keeps quiet about, and words its errors as the user wrote
// the code. The bundler has checked the file against the real library, so a name that
// is not found here is one that the C++ file lacks.
func (p *Package) findProblems(missing map[string]bool) {
	if len(missing)+len(p.problems) == 0 && p.Types.Path() != "main" {
		return
	}
	errors, found := p.problems, []Problem(nil)
	var tainted []*ast.Ident
	for _, file := range p.Files {
		for node := range ast.Preorder(file) {
			switch node := node.(type) {
			case *ast.SelectorExpr:
				if name := p.unknownName(node); name != "" {
					found = append(found, Problem{node.Pos(), Unsupported(name)})
				}
			case *ast.Ident:
				if obj := p.Info.Uses[node]; obj != nil && obj.Pkg() != nil && isInvalid(obj) {
					tainted = append(tainted, node)
				}
			}
		}
	}
	byPlace := func(a, b Problem) int { return cmp.Compare(a.Pos, b.Pos) }
	p.problems = slices.SortedStableFunc(slices.Values(slices.Concat(found, errors)), byPlace)
	var inherited []Problem
	for _, name := range tainted {
		obj := p.Info.Uses[name]
		if cause, ok := p.problemFrom(obj.Pos()); ok && obj.Pkg() == p.Types {
			inherited = append(inherited, Problem{name.Pos(), cause.Reason})
		} else {
			inherited = append(inherited, Problem{name.Pos(), Unsupported(obj.Pkg().Name() + "." + obj.Name())})
		}
	}
	p.problems = slices.SortedStableFunc(slices.Values(slices.Concat(inherited, p.problems)), byPlace)
}

// unknownName returns the name that e stands for if that is the first which the type checker has not found, and else "".
func (p *Package) unknownName(e *ast.SelectorExpr) string {
	if p.Info.Uses[e.Sel] != nil {
		return ""
	}
	if qualifier, ok := e.X.(*ast.Ident); ok {
		if imported, ok := p.Info.Uses[qualifier].(*types.PkgName); ok {
			return imported.Imported().Name() + "." + e.Sel.Name
		}
	}
	if t := p.Info.TypeOf(e.X); t != nil {
		if name := typeName(t); name != "" {
			return name + "." + e.Sel.Name
		}
	}
	if p.Info.TypeOf(e.X) == nil || hasInvalid(p.Info.TypeOf(e.X), deepestSearched) {
		return "" // a name further left has the problem
	}
	return types.ExprString(e)
}

// typeName returns "pkg.T" for a named type or a pointer to one, and else "".
func typeName(t types.Type) string {
	if pointer, ok := types.Unalias(t).(*types.Pointer); ok {
		t = pointer.Elem()
	}
	if named, ok := types.Unalias(t).(*types.Named); ok && named.Obj().Pkg() != nil {
		return named.Obj().Pkg().Name() + "." + named.Obj().Name()
	}
	return ""
}

// NameOf returns a library function's name as a user knows it, such as "big.Int.Add".
func NameOf(fn *types.Func) string {
	if receiver := fn.Signature().Recv(); receiver != nil {
		return typeName(receiver.Type()) + "." + fn.Name()
	}
	return fn.Pkg().Name() + "." + fn.Name()
}

// deepestSearched ends the search in a recursive type.
const deepestSearched = 4

// isInvalid reports whether a variable, a type or a function's signature is made of a type that is missing.
func isInvalid(obj types.Object) bool {
	switch obj.(type) {
	case *types.Var, *types.TypeName, *types.Func:
		return obj.Type() != nil && hasInvalid(obj.Type(), deepestSearched)
	}
	return false
}

func hasInvalid(t types.Type, depth int) bool {
	var inner []*types.Var
	switch t := t.Underlying().(type) {
	case *types.Basic:
		return t.Kind() == types.Invalid
	case *types.Signature:
		inner = slices.AppendSeq(slices.Collect(t.Params().Variables()), t.Results().Variables())
	case *types.Struct:
		inner = slices.DeleteFunc(slices.Collect(t.Fields()), func(field *types.Var) bool { return !field.Embedded() })
	case interface{ Elem() types.Type }:
		return depth > 0 && hasInvalid(t.Elem(), depth-1)
	}
	return depth > 0 && slices.ContainsFunc(inner, func(v *types.Var) bool { return hasInvalid(v.Type(), depth-1) })
}

// substitutes holds what to use in place of the names that start in these ways. The first match counts.
var substitutes = []struct{ prefixes, advice string }{
	{"reflect.TypeOf", `print a type with "%T", and test it with a type switch`},
	{"reflect.SliceHeader reflect.StringHeader", "use unsafe.String, unsafe.Slice, unsafe.StringData or unsafe.SliceData"},
	{"reflect.", "of reflect there is only DeepEqual; use a type switch or generics"},
	{"json. xml. gob. csv. template. spew.", `print with fmt, where "%+v" shows a struct`},
	{"md5. sha1. sha256. sha512. crc32. crc64.", "hash with hash/fnv or hash/maphash"},
	{"rand.Reader rand.Read rand.Prime rand.Text rand.Int", "use math/rand, which starts from a new seed in each run"},
	{"slog.", "use package log"},
	{"pprof. trace.", `"oigo judge --profile" shows where the instructions go`},
	{"signal. runtime.SetFinalizer runtime.AddCleanup", "do that work in a deferred call"},
	{"syscall.", "of syscall there are only Read, Write and Exit; use package os"},
	{"os. filepath. ioutil. fs.", "for files there are Open, Create, OpenFile, ReadFile, WriteFile, Stat, Mkdir and Remove"},
	{"time.Load", "use time.UTC or time.FixedZone"},
	{"flag.TextVar flag.FlagSet.TextVar", "use flag.Func"},
}

// Unsupported returns the reason to refuse a name of the standard library, with what to use in its place.
func Unsupported(name string) string {
	advice := `write that part yourself or, if it is only for debugging, move it to a file with "//go:build !judge"`
	for _, substitute := range slices.Backward(substitutes) {
		if slices.ContainsFunc(strings.Fields(substitute.prefixes), func(prefix string) bool { return strings.HasPrefix(name, prefix) }) {
			advice = substitute.advice
		}
	}
	return name + " is not supported in C++: " + advice
}
