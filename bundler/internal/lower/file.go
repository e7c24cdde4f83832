package lower

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/scanner"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/diag"
	"github.com/oigo-cp/oigo/bundler/internal/gofile"
)

// maxNotes bounds a refusal: after the first few, more lines only hide them.
const maxNotes = 20

// A job holds what lasts from one pass to the next.
type job struct {
	target  int
	goroot  string
	helpers map[helper]string // those already in the file, with their names
	renamed []RenamedType
}

// A file is one state of the program, and the changes a pass wants in it.
type file struct {
	*job
	*gofile.File
	taken map[string]bool // every identifier in use

	changes
	hiders   []types.Object // declarations that hide a name the changes need
	refusals diag.Refusal
}

func (j *job) parse(src *gofile.File) (*file, error) {
	f := &file{job: j, File: src}
	err := f.Parse()
	if list, ok := errors.AsType[scanner.ErrorList](err); ok {
		return nil, diag.Refuse(list[0].Pos, "%s", j.cannotWrite(list[0].Msg))
	}
	return f, err
}

// prepare readies the file for a pass. It is checked as the newest Go, since go/types
// gives no types to what the target lacks. Unused imports are no error: the last pass drops them.
func (f *file) prepare() error {
	if f.taken != nil {
		return nil
	}
	for _, problem := range f.Check("") {
		if !isUnusedImport(problem) {
			f.refuse(problem.Pos, "%s", f.cannotWrite(problem.Msg))
		}
	}
	f.taken = map[string]bool{}
	for n := range ast.Preorder(f.Syntax) {
		if id, ok := n.(*ast.Ident); ok {
			f.taken[id.Name] = true
		}
	}
	for _, spec := range f.Syntax.Imports {
		if name := f.Info.PkgNameOf(spec); name != nil {
			f.taken[name.Name()] = true
		}
	}
	f.dropChanges()
	return f.refusal()
}

func (j *job) cannotWrite(reason string) string {
	return fmt.Sprintf("cannot write this for Go 1.%d: %s", j.target, reason)
}

func isUnusedImport(problem types.Error) bool {
	return problem.Soft && strings.Contains(problem.Msg, `" imported `) && strings.HasSuffix(problem.Msg, "and not used")
}

// refuse records why the file cannot be lowered, at the first place that gives the reason.
func (f *file) refuse(pos token.Pos, format string, args ...any) {
	note := diag.At(f.Fset.Position(pos), format, args...)
	if len(f.refusals) < maxNotes && !slices.ContainsFunc(f.refusals, func(n diag.Note) bool { return n.Message == note.Message }) {
		f.refusals = append(f.refusals, note)
	}
}

func (f *file) refusal() error {
	if len(f.refusals) == 0 {
		return nil
	}
	slices.SortStableFunc(f.refusals, func(a, b diag.Note) int { return cmp.Compare(a.Pos.Offset, b.Pos.Offset) })
	return f.refusals
}
