package flatten

import (
	"bytes"
	"go/ast"
	"go/token"
	"go/types"
	"strconv"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/edit"
	"github.com/oigo-cp/oigo/bundler/internal/load"
	"github.com/oigo-cp/oigo/bundler/internal/prune"
)

// An editor collects the changes to one declaration's text.
type editor struct {
	*writer
	*edit.Buffer
	decl *prune.Decl
}

// edited returns the text of a file with the changes to decls, which are all in it.
func (w *writer) edited(decls []*prune.Decl) *edit.Buffer {
	e := editor{writer: w, Buffer: edit.New(decls[0].File.Token, decls[0].File.Text)}
	for i, d := range decls {
		e.decl = d
		// The names of one specification share a type, whose text must be edited once.
		var sharedType ast.Expr
		if spec, ok := d.Spec.(*ast.ValueSpec); ok && i > 0 && decls[i-1].Spec == d.Spec {
			sharedType = spec.Type
		}
		e.cuts()
		e.shareLoopVariables()
		e.rereadGlobals()
		d.Inspect(func(n ast.Node) bool { return n != sharedType && e.visit(n) })
		e.restoreNames()
	}
	return e.Buffer
}

func (e *editor) visit(n ast.Node) (descend bool) {
	switch n := n.(type) {
	case *ast.SelectorExpr:
		if qualifier, ok := n.X.(*ast.Ident); ok {
			if _, ok := e.Info.Uses[qualifier].(*types.PkgName); ok {
				e.Replace(n.Pos(), n.End(), e.spelling(n.Sel, e.Info.Uses[n.Sel]))
				return false
			}
		}
		for _, field := range e.names.Path(n) {
			e.Insert(n.Sel.Pos(), e.names.Of(field)+".")
		}
	case *ast.Ident:
		// An embedded field both uses a type and defines a field; the use comes first.
		obj := e.Info.Uses[n]
		if obj == nil {
			obj = e.Info.Defs[n]
		}
		if obj != nil && e.spelling(n, obj) != n.Name {
			e.Replace(n.Pos(), n.End(), e.spelling(n, obj))
		}
	case *ast.StructType:
		if t, ok := e.Info.TypeOf(n).(*types.Struct); ok && e.names.Tag(t) != "" {
			e.tagFields(n, e.names.Tag(t))
		}
	}
	return true
}

// spelling returns how the file refers to obj in place of id.
func (e *editor) spelling(id *ast.Ident, obj types.Object) string {
	if load.IsGlobal(obj) && e.IsStd(obj) {
		qualifier, _ := e.names.Import(obj.Pkg().Path())
		return qualifier + "." + obj.Name()
	}
	return e.names.At(id, obj)
}

func (e *editor) tagFields(t *ast.StructType, tag string) {
	for _, field := range t.Fields.List {
		if field.Tag == nil {
			e.Insert(field.End(), " "+quote(tag))
			continue
		}
		own, _ := strconv.Unquote(field.Tag.Value)
		e.Replace(field.Tag.Pos(), field.Tag.End(), quote(strings.TrimSpace(own+" "+tag)))
	}
}

// quote returns a literal for s that fits on one line.
func quote(s string) string {
	if strings.Contains(s, `"`) && strconv.CanBackquote(s) {
		return "`" + s + "`"
	}
	return strconv.Quote(s)
}

func (e *editor) cuts() {
	for _, cut := range e.decl.Cuts {
		var text string
		for _, name := range cut.Unused {
			text += "_ = " + name + "; "
		}
		if end, ok := emptiedLine(e.decl.File, cut); ok {
			cut.To = end
			if text == "" {
				cut.To++
			}
		}
		e.Replace(cut.From, cut.To, text)
	}
}

// emptiedLine returns the place of the line break after a cut that leaves at most a comment on its line.
func emptiedLine(file *load.File, cut prune.Cut) (token.Pos, bool) {
	before := bytes.TrimRight(file.Slice(file.Syntax.FileStart, cut.From), " \t")
	rest, _, found := bytes.Cut(file.Slice(cut.To, file.Syntax.FileEnd), []byte("\n"))
	left := bytes.TrimSpace(rest)
	return cut.To + token.Pos(len(rest)), found && bytes.HasSuffix(before, []byte("\n")) && (len(left) == 0 || bytes.HasPrefix(left, []byte("//")))
}
