package flatten

import (
	_ "embed"
	"go/ast"
	"strconv"
	"text/template"

	"github.com/oigo-cp/oigo/bundler/internal/printed"
	"github.com/oigo-cp/oigo/bundler/internal/rename"
)

//go:embed restore.go.tmpl
var restoreTemplate string

// addRestoreNeeds adds what restoreTemplate names.
func addRestoreNeeds(needs *rename.Needs) {
	needs.Imports = append(needs.Imports, "fmt")
	needs.Predeclared = append(needs.Predeclared, "append", "bool", "byte", "int", "len", "rune", "string", "true")
}

// restoreNames wraps the operands whose names fmt would print differently.
// It comes after the other edits, since it replaces a format whole.
func (e *editor) restoreNames() {
	if len(e.restoration.Operands) == 0 {
		return
	}
	e.decl.Inspect(func(n ast.Node) bool {
		x, _ := n.(ast.Expr)
		if format, ok := e.restoration.Formats[x]; ok {
			e.Replace(x.Pos(), x.End(), strconv.Quote(format))
		} else if e.restoration.Operands[x] {
			e.Before(x.Pos(), e.restorer+"{")
			e.After(x.End(), "}")
		}
		return true
	})
}

// declareRestorer writes the type that restoreNames wraps operands in.
func (w *writer) declareRestorer() error {
	if len(w.restoration.Operands) == 0 {
		return nil
	}
	parsed, err := template.New("restore").Parse(restoreTemplate)
	if err != nil {
		return err
	}
	fmtName, _ := w.names.Import("fmt")
	w.generated()
	return parsed.Execute(&w.out, struct {
		Type, Fmt, TypeVerb string
		Words               map[string]printed.Original
	}{w.restorer, fmtName, strconv.QuoteRune(printed.TypeVerb), w.restoration.Words})
}
