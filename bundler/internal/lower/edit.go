package lower

import (
	"fmt"
	"go/ast"
	"go/token"
	"maps"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/edit"
	"github.com/oigo-cp/oigo/bundler/internal/linemap"
)

// changes are what one pass wants done to the file.
type changes struct {
	*edit.Buffer
	appended   []string
	imports    []addedImport
	newHelpers map[helper]string
}

type addedImport struct{ name, path string }

func (f *file) dropChanges() {
	f.changes = changes{Buffer: edit.New(f.Fset.File(f.Syntax.FileStart), f.Src)}
}

func (f *file) offset(pos token.Pos) int { return int(pos - f.Syntax.FileStart) }

func (f *file) replaceNode(n ast.Node, text string) { f.Replace(n.Pos(), n.End(), text) }

// text returns the source of n with the edits made inside it so far.
func (f *file) text(n ast.Node) string { return f.Text(n.Pos(), n.End()) }

// appendDecl adds a declaration to the end of the file, as if it stood at origin.
func (f *file) appendDecl(origin token.Position, text string) {
	f.appended = append(f.appended, "\n"+lineDirective(origin)+text+"\n")
}

// generated is the origin of code that is neither the user's nor Go's.
var generated = token.Position{Filename: linemap.Generated, Line: 1}

func lineDirective(origin token.Position) string {
	return fmt.Sprintf("//line %s:%d\n", origin.Filename, origin.Line)
}

func (f *file) edited() bool { return f.Changed() || len(f.appended) > 0 }

// commit returns the file's text with all changes made.
func (f *file) commit() []byte {
	maps.Copy(f.helpers, f.newHelpers)
	for _, added := range f.imports {
		f.writeImport(added)
	}
	return []byte(f.Text(f.Syntax.FileStart, f.Syntax.FileEnd) + "\n" + strings.Join(f.appended, ""))
}
