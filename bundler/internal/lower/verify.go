package lower

import (
	"fmt"
	"go/ast"
	"go/types"
	"regexp"
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/lower/stdapi"
)

// verify refuses whatever is left that the target would not compile.
func (f *file) verify() {
	for _, problem := range f.Check(fmt.Sprintf("go1.%d", f.target)) {
		f.refuse(problem.Pos, "%s", f.cannotWrite(fileVersionHint.ReplaceAllString(problem.Msg, "")))
	}
	ast.Inspect(f.Syntax, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.ImportSpec:
			name := f.Info.PkgNameOf(n)
			if since := stdapi.Since(name.Imported().Path(), stdapi.Package); since > f.target && name.Name() == "_" {
				f.refuse(n.Pos(), "package %s needs Go 1.%d, and the target is 1.%d", name.Imported().Path(), since, f.target)
			}
		case *ast.Ident:
			f.verifyName(n)
		case *ast.FuncDecl:
			f.verifyReceiver(n)
		}
		return true
	})
	f.verifyImplicitMethods()
}

// fileVersionHint is advice from go/types about a go.mod, which the bundled file has not.
var fileVersionHint = regexp.MustCompile(` \((?:file declares|-lang was set)[^)]*\)`)

func (f *file) verifyName(id *ast.Ident) {
	if obj := f.Info.Uses[id]; obj != nil && obj.Pkg() != f.Pkg && symbolOf(obj).since() > f.target {
		f.refuseSymbol(id.Pos(), symbolOf(obj))
	}
}

// verifyReceiver refuses func (T[T]), whose parameter hid its type before Go 1.19.
func (f *file) verifyReceiver(decl *ast.FuncDecl) {
	if f.target >= 19 || decl.Recv == nil {
		return
	}
	var names []string
	for n := range ast.Preorder(decl.Recv.List[0].Type) {
		if id, ok := n.(*ast.Ident); ok {
			names = append(names, id.Name)
		}
	}
	if slices.Contains(names[1:], names[0]) {
		f.refuse(decl.Pos(), "a type parameter named like its receiver %s needs Go 1.19; rename it", names[0])
	}
}

// verifyImplicitMethods refuses a standard type that satisfies one of the program's
// interfaces or constraints only thanks to a method that the target lacks.
func (f *file) verifyImplicitMethods() {
	var wanted []*types.Func
	for n := range ast.Preorder(f.Syntax) {
		if e, ok := n.(*ast.InterfaceType); ok {
			if t, ok := f.Info.TypeOf(e).(*types.Interface); ok {
				wanted = slices.AppendSeq(wanted, t.Methods())
			}
		}
	}
	if wanted == nil {
		return
	}
	seen := map[*types.Named]bool{}
	for n := range ast.Preorder(f.Syntax) {
		e, _ := n.(ast.Expr)
		t := f.Info.Types[e].Type
		if pointer, ok := t.(*types.Pointer); ok {
			t = pointer.Elem()
		}
		named, ok := types.Unalias(t).(*types.Named)
		if !ok || named.Obj().Pkg() == f.Pkg || seen[named] {
			continue
		}
		seen[named] = true
		for method := range named.Methods() {
			asks := func(m *types.Func) bool { return m.Name() == method.Name() && couldMatch(m, method) }
			if s := symbolOf(method); slices.ContainsFunc(wanted, asks) && s.since() > f.target {
				f.refuseSymbol(e.Pos(), s)
			}
		}
	}
}

// couldMatch reports whether method has, or once instantiated may have, the signature that an interface wants.
func couldMatch(wanted, method *types.Func) bool {
	generic := false
	eachTypeParam(wanted.Type(), func(*types.TypeParam) { generic = true })
	a, b := wanted.Signature(), method.Signature()
	return types.Identical(a, b) || generic && a.Params().Len() == b.Params().Len() && a.Results().Len() == b.Results().Len()
}
