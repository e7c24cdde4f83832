// Package effects refuses live code that a judge would not run, or that one Go file cannot hold.
package effects

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/oigo-cp/oigo/bundler/internal/diag"
	"github.com/oigo-cp/oigo/bundler/internal/load"
	"github.com/oigo-cp/oigo/bundler/internal/prune"
)

// Options say what the target permits.
type Options struct {
	AllowFiles bool
	ForCPP     bool // functions marked //oigo:extern exist
}

// Check returns a diag.Refusal with a note for each forbidden thing that live code reaches.
func Check(p *prune.Program, opts Options) error {
	var notes diag.Refusal
	refuse := func(in *prune.Decl, pos token.Pos, format string, args ...any) {
		notes = append(notes, diag.At(p.Position(pos), "%s%s", fmt.Sprintf(format, args...), chain(p, in)))
	}
	reported := map[types.Object]bool{}
	for _, use := range p.StdUses {
		effect := effectOf(use.Obj)
		if effect == none || reported[use.Obj] || effect == files && (opts.AllowFiles || opensStream(p, use)) {
			continue
		}
		reported[use.Obj] = true
		advice := "a solution may use only standard input and output"
		if effect == files {
			advice += fmt.Sprintf(" (keep local code out with the build tag %q, or pass --allow-files)", "!"+load.Tag)
		}
		refuse(use.In, use.Ident.Pos(), "%s.%s %s; %s", use.Obj.Pkg().Name(), nameOf(use.Obj), effect, advice)
	}
	linknames := map[*load.Package][]string{}
	for _, pkg := range p.Packages {
		linknames[pkg] = linknamed(pkg)
	}
	for _, d := range p.Decls {
		name := d.Names[0]
		switch {
		case d.Func != nil && load.HasDirective(d.Func.Doc, load.ExternDirective):
			if !opts.ForCPP && (d.Func.Body == nil || onlyPanics(p.Info, d.Func.Body)) {
				refuse(d, name.Pos(), "%s exists only in the judge's C++ library: bundle with --lang cpp, or give it a Go body", d)
			}
		case (d.Func == nil || d.Func.Recv == nil) && slices.Contains(linknames[d.Pkg], name.Name):
			refuse(d, name.Pos(), "%s is bound by //go:linkname, which does not survive bundling", d)
		case d.Func != nil && d.Func.Body == nil:
			refuse(d, name.Pos(), "%s has no Go body, and one Go file cannot hold assembly", d)
		}
		if pos := cgoUse(p.Info, d); pos.IsValid() {
			refuse(d, pos, "%s needs cgo, which a single Go file cannot use", d)
		}
	}
	if len(notes) > 0 {
		return notes
	}
	return nil
}

// chain tells how the program gets to d, from a root down, one step a line.
func chain(p *prune.Program, d *prune.Decl) string {
	var steps []string
	for ; d.From != nil; d = d.From {
		verb := "uses"
		if d.Site == d.Names[0].Pos() {
			verb = "may be asked through an interface for"
		} else if d.Func != nil {
			verb = "calls"
		}
		steps = append(steps, fmt.Sprintf("\n\t%s: %s %s %s", diag.Line(p.Position(d.Site)), d.From, verb, d))
	}
	if d.IsInit() || d.IsVar() {
		steps = append(steps, fmt.Sprintf("\n\t%s: %s runs at start-up", diag.Line(p.Position(d.Names[0].Pos())), d))
	} else if len(steps) == 0 {
		steps = append(steps, fmt.Sprintf("\n\tin %s", d))
	}
	slices.Reverse(steps)
	return strings.Join(steps, "")
}

// opensStream reports whether use is a call that opens a standard stream by its name.
func opensStream(p *prune.Program, use prune.Use) bool {
	if !slices.Contains([]string{"Create", "Open", "OpenFile", "ReadFile", "Stat", "WriteFile"}, use.Obj.Name()) {
		return false
	}
	found := false
	use.In.Inspect(func(n ast.Node) bool {
		if call, ok := n.(*ast.CallExpr); ok && call.Fun.End() == use.Ident.End() && len(call.Args) > 0 {
			if name := p.Info.Types[call.Args[0]].Value; name != nil && name.Kind() == constant.String {
				found = slices.Contains([]string{"/dev/stdin", "/dev/stdout", "/dev/stderr"}, constant.StringVal(name))
			}
		}
		return !found
	})
	return found
}

// linknamed passes over the directive in an earlier bundle's tuning, which is copied with its variable.
func linknamed(pkg *load.Package) []string {
	var names []string
	for _, file := range pkg.Files {
		for _, group := range file.Syntax.Comments {
			for _, c := range group.List {
				if argument, ok := load.Argument(c, load.LinknameDirective); ok && argument != "" && !file.IsBundle() {
					names = append(names, strings.Fields(argument)[0])
				}
			}
		}
	}
	return names
}

func onlyPanics(info *types.Info, body *ast.BlockStmt) bool {
	if len(body.List) != 1 {
		return false
	}
	stmt, ok := body.List[0].(*ast.ExprStmt)
	if !ok {
		return false
	}
	call, ok := stmt.X.(*ast.CallExpr)
	return ok && typeutil.Callee(info, call) == types.Universe.Lookup("panic")
}

// cgoUse returns the place where d names something of package C.
func cgoUse(info *types.Info, d *prune.Decl) (pos token.Pos) {
	if !slices.ContainsFunc(d.File.Syntax.Imports, func(spec *ast.ImportSpec) bool { return spec.Path.Value == `"C"` }) {
		return token.NoPos
	}
	d.Inspect(func(n ast.Node) bool {
		// The type checker skips what depends on C, so an unresolved C counts too.
		if selector, ok := n.(*ast.SelectorExpr); ok && !pos.IsValid() {
			if id, ok := selector.X.(*ast.Ident); ok && id.Name == "C" {
				if _, isPackage := info.Uses[id].(*types.PkgName); isPackage || info.Uses[id] == nil {
					pos = id.Pos()
				}
			}
		}
		return true
	})
	return pos
}
