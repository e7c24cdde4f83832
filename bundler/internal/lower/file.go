package lower

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/scanner"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// maxNotes bounds a refusal: after the first few, more lines only hide them.
const maxNotes = 20

// A job holds what lasts from one pass to the next.
type job struct {
	target   int
	goroot   string
	importer types.Importer
	prints   func(Type) bool
	helpers  map[helper]string // those already in the file, with their names
	warnings []Note
}

func newJob(target int, options Options) *job {
	return &job{
		target:   target,
		goroot:   options.GOROOT,
		importer: fallbackImporter{options.Importer, importer.Default()},
		prints:   options.Prints,
		helpers:  map[helper]string{},
	}
}

// fallbackImporter also finds the packages that only generated code imports.
type fallbackImporter struct{ given, fallback types.Importer }

func (i fallbackImporter) Import(path string) (*types.Package, error) {
	if path == "unsafe" {
		return types.Unsafe, nil
	}
	if i.given != nil {
		if pkg, err := i.given.Import(path); err == nil {
			return pkg, nil
		}
	}
	return i.fallback.Import(path)
}

// A file is one type-checked state of the program, and the changes a pass wants in it.
type file struct {
	*job
	src    []byte
	fset   *token.FileSet
	syntax *ast.File
	pkg    *types.Package
	info   *types.Info
	tooNew []types.Error   // what go/types rejects at the target's language version
	taken  map[string]bool // every identifier in use

	changes
	hiders   []types.Object // declarations that hide a name the changes need
	refusals []Note
}

func (j *job) load(src []byte) (*file, error) {
	f := &file{job: j, src: src, fset: token.NewFileSet(), taken: map[string]bool{}}
	var err error
	f.syntax, err = parser.ParseFile(f.fset, "main.go", src, parser.ParseComments|parser.SkipObjectResolution)
	if list := (scanner.ErrorList)(nil); errors.As(err, &list) {
		return nil, &Refusal{[]Note{{list[0].Pos, list[0].Msg}}}
	} else if err != nil {
		return nil, err
	}
	// Most files are already valid for the target, and then one check is enough.
	f.tooNew = f.check(fmt.Sprintf("go1.%d", j.target))
	if len(f.tooNew) > 0 {
		for _, problem := range f.check("") {
			f.refuse(problem.Pos, "%s", problem.Msg)
		}
	}
	ast.Inspect(f.syntax, func(n ast.Node) bool {
		if id, ok := n.(*ast.Ident); ok {
			f.taken[id.Name] = true
		}
		return true
	})
	for _, spec := range f.syntax.Imports {
		if name := f.info.PkgNameOf(spec); name != nil {
			f.taken[name.Name()] = true
		}
	}
	return f, f.refusal()
}

func (j *job) cannotWrite(reason string) string {
	return fmt.Sprintf("cannot write this for Go 1.%d: %s", j.target, reason)
}

// check type-checks the file. Unused imports are no error: the last pass drops them.
func (f *file) check(language string) []types.Error {
	var problems []types.Error
	config := types.Config{
		GoVersion: language,
		Importer:  f.importer,
		Sizes:     types.SizesFor("gc", "amd64"),
		Error: func(err error) {
			var problem types.Error
			if errors.As(err, &problem) && !isUnusedImport(problem) {
				problems = append(problems, problem)
			}
		},
	}
	f.info = newInfo()
	f.pkg, _ = config.Check("main", f.fset, []*ast.File{f.syntax}, f.info)
	return problems
}

func isUnusedImport(problem types.Error) bool {
	return problem.Soft && strings.Contains(problem.Msg, `" imported `) && strings.HasSuffix(problem.Msg, "and not used")
}

func newInfo() *types.Info {
	return &types.Info{
		Types:      map[ast.Expr]types.TypeAndValue{},
		Instances:  map[*ast.Ident]types.Instance{},
		Defs:       map[*ast.Ident]types.Object{},
		Uses:       map[*ast.Ident]types.Object{},
		Implicits:  map[ast.Node]types.Object{},
		Selections: map[*ast.SelectorExpr]*types.Selection{},
		Scopes:     map[ast.Node]*types.Scope{},
	}
}

func (f *file) note(pos token.Pos, format string, args ...any) Note {
	return Note{f.fset.Position(pos), fmt.Sprintf(format, args...)}
}

// refuse records why the file cannot be lowered, at the first place that gives the reason.
func (f *file) refuse(pos token.Pos, format string, args ...any) {
	if len(f.refusals) < maxNotes {
		f.refusals = addNote(f.refusals, f.note(pos, format, args...))
	}
}

func (f *file) warn(pos token.Pos, format string, args ...any) {
	f.warnings = addNote(f.warnings, f.note(pos, format, args...))
}

func addNote(notes []Note, note Note) []Note {
	if slices.ContainsFunc(notes, func(n Note) bool { return n.Reason == note.Reason }) {
		return notes
	}
	return append(notes, note)
}

func (f *file) refusal() error {
	if len(f.refusals) == 0 {
		return nil
	}
	slices.SortStableFunc(f.refusals, func(a, b Note) int { return cmp.Compare(a.Pos.Offset, b.Pos.Offset) })
	return &Refusal{f.refusals}
}
