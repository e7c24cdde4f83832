// Package flatten writes the live declarations as one file.
//
// It copies the user's text and edits it, so comments and layout survive. The result is
// not formatted, and carries line directives that name the user's files.
package flatten

import (
	"bytes"
	"context"
	"fmt"
	"go/types"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/linemap"
	"github.com/oigo-cp/oigo/bundler/internal/load"
	"github.com/oigo-cp/oigo/bundler/internal/memory"
	"github.com/oigo-cp/oigo/bundler/internal/order"
	"github.com/oigo-cp/oigo/bundler/internal/printed"
	"github.com/oigo-cp/oigo/bundler/internal/prune"
	"github.com/oigo-cp/oigo/bundler/internal/rename"
)

// Options choose what the file holds besides the user's code.
type Options struct {
	Tuning      *memory.Tuning // may be nil
	Settings    []load.DebugLine
	UniqueTypes bool // see rename.Needs
	// Printed, which may be nil, has the names to keep where possible, and otherwise to restore.
	Printed *printed.Report
	// OldCompiler is set for Go up to 1.22, which can initialise "var y = x" from x's
	// initialiser, whatever has been assigned to x since (go.dev/issue/66585).
	OldCompiler bool
	// FoldsCalls is set for Go 1.21 and 1.22, which do the same through small functions.
	FoldsCalls bool
}

// Write returns the file and the names that it uses.
func Write(ctx context.Context, p *prune.Program, opts Options) ([]byte, *rename.Names, error) {
	embeds, err := findEmbeds(p)
	if err != nil {
		return nil, nil, err
	}
	var needs rename.Needs
	if opts.Tuning != nil {
		needs = opts.Tuning.Needs()
	}
	needs.UniqueTypes = opts.UniqueTypes
	if opts.Printed != nil {
		if needs.Printed = opts.Printed.Priorities(); opts.Printed.MayRestore() {
			addRestoreNeeds(&needs)
		}
	}
	embeds.addNeeds(&needs)
	names, err := rename.Choose(p, needs)
	if err != nil {
		return nil, nil, err
	}
	sections, err := order.Sections(ctx, p, embeds.isFS, opts.OldCompiler)
	if err != nil {
		return nil, nil, err
	}
	w := &writer{Program: p, Options: opts, names: names, embeds: embeds, noticed: map[string]bool{}}
	if opts.Printed != nil {
		w.restoration, w.restorer = opts.Printed.Restore(names), names.Fresh("originalNames")
	}
	if opts.OldCompiler {
		w.assigned, w.hasStartUpEffects = assignedVariables(p), packagesWithStartUpEffects(p)
	}
	if err := w.file(sections[len(sections)-1], order.ForReading(p, sections[:len(sections)-1])); err != nil {
		return nil, nil, err
	}
	return w.out.Bytes(), names, nil
}

type writer struct {
	*prune.Program
	Options
	names   *rename.Names
	embeds  embeds
	noticed map[string]bool
	// restorer names the type that carries out the restoration.
	restoration printed.Restoration
	restorer    string
	// For an OldCompiler: the variables that may change, and the packages whose initialisers may change them.
	assigned          map[types.Object]bool
	hasStartUpEffects map[*load.Package]bool
	// noinlineCall names the function that hides a call from a compiler that FoldsCalls, once one is needed.
	noinlineCall string
	out          bytes.Buffer
}

func (w *writer) printf(format string, args ...any) { fmt.Fprintf(&w.out, format, args...) }

// generated starts a stretch that comes from no file of the user's.
func (w *writer) generated() { w.printf("\n//line %s:1:1\n", linemap.Generated) }

func (w *writer) file(solution *order.Section, libraries []*order.Section) error {
	w.printf("%s\n\n", load.Header)
	w.solutionHeaders()
	for _, setting := range w.Settings {
		if setting.Pos.IsValid() {
			w.printf("\n")
			w.startLine(setting.Pos)
		} else {
			w.generated()
		}
		w.printf("%s %s=%s\n", load.DebugDirective, setting.Name, setting.Value)
	}
	w.generated()
	w.printf("package main\n\n")
	w.imports()
	var tuning string
	if w.Tuning != nil {
		name := w.names.Fresh("tuneCollector")
		var err error
		if tuning, err = w.Tuning.Code(name, w.names); err != nil {
			return err
		}
		w.printf("\nvar _ = %s()\n", name)
	}

	w.declarations(solution.Decls)
	if len(libraries) == 0 {
		w.declarations(solution.Late)
	}
	for _, library := range libraries {
		w.generated()
		w.printf("// Package %s.\n\n", library.Pkg.Types.Path())
		w.licences(library)
		w.declarations(library.Decls)
		w.declarations(library.Late)
		w.initCalls(library.Inits)
	}
	if len(libraries) > 0 && len(solution.Late) > 0 {
		w.generated()
		w.printf("// The solution's variables that are initialised after the packages above.\n")
		w.declarations(solution.Late)
	}
	for _, alias := range w.names.Aliases() {
		w.generated()
		w.printf("// %[1]s names %[2]s where a local hides it.\ntype %[1]s = %[2]s\n", alias.Name, alias.Type)
	}
	w.declareNoinlineCall()
	if err := w.declareRestorer(); err != nil {
		return err
	}
	if tuning != "" {
		w.generated()
		w.out.WriteString(tuning)
	}
	return nil
}

// initCalls runs a library's init functions from a variable's initialiser, since
// a real init function would run only after the variables of its importers.
func (w *writer) initCalls(inits []*prune.Decl) {
	if len(inits) == 0 {
		return
	}
	w.generated()
	w.printf("var _ = func() (_ struct{}) {\n")
	for _, d := range inits {
		w.printf("%s()\n", w.names.Of(w.Info.Defs[d.Names[0]]))
	}
	w.printf("return\n}()\n")
}

func (w *writer) imports() {
	specs := map[string]string{}
	for _, path := range w.names.Imports() {
		specs[path] = strconv.Quote(path)
		if name, isAlias := w.names.Import(path); isAlias {
			specs[path] = name + " " + specs[path]
		}
	}
	unnamed := w.importsForEffect()
	if w.Tuning.Links() {
		unnamed = append(unnamed, "unsafe")
	}
	for _, path := range unnamed {
		if specs[path] == "" {
			specs[path] = "_ " + strconv.Quote(path)
		}
	}
	if len(specs) == 0 {
		return
	}
	w.printf("import (\n")
	for _, path := range slices.Sorted(maps.Keys(specs)) {
		w.printf("\t%s\n", specs[path])
	}
	w.printf(")\n")
}

// registries are the standard packages that the packages below them register with.
var registries = []string{"crypto", "image"}

// importsForEffect returns the standard packages that may matter though no live code names them.
func (w *writer) importsForEffect() []string {
	var paths []string
	named := w.names.Imports()
	for _, pkg := range w.Packages {
		for _, file := range pkg.Files {
			for _, spec := range file.Syntax.Imports {
				path, _ := strconv.Unquote(spec.Path.Value)
				if path == "unsafe" && file.IsBundle() { // for the //go:linkname of its tuning
					paths = append(paths, path)
				}
				_, hasNoEffect := prune.ImplicitInterfaces[path]
				if w.Std.Listed(path) == nil || hasNoEffect {
					continue
				}
				parent, _, _ := strings.Cut(path, "/")
				if spec.Name != nil && spec.Name.Name == "_" || slices.Contains(registries, parent) && slices.Contains(named, parent) {
					paths = append(paths, path)
				}
			}
		}
	}
	return paths
}
