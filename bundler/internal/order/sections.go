package order

import (
	"context"
	"go/ast"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/load"
	"github.com/oigo-cp/oigo/bundler/internal/prune"
)

// A Section is one package's share of the file.
//
// Go initialises the earliest variable that is ready, and a package refers only to those
// before it. So if the sections' start-up work stands in the file in package order, it
// runs in that order. The solution's Decls have none unless the libraries have none, and
// can therefore come first.
type Section struct {
	Pkg   *load.Package
	Decls []*prune.Decl // in source order, without Late
	Late  []*prune.Decl // variables to be written after Decls, in this order
	Inits []*prune.Decl // a library's init functions, to be called after Late; they are in Decls too
}

// Sections returns the packages that have live code, in start-up order. The main package
// is always there, and last. The variables in first precede the others of their package.
// oldCompiler is set for Go up to 1.22.
func Sections(ctx context.Context, p *prune.Program, first func(*prune.Decl) bool, oldCompiler bool) ([]*Section, error) {
	sections := map[*load.Package]*Section{p.Main: {Pkg: p.Main}}
	for _, d := range p.Decls {
		if sections[d.Pkg] == nil {
			sections[d.Pkg] = &Section{Pkg: d.Pkg}
		}
		s := sections[d.Pkg]
		s.Decls = append(s.Decls, d)
		if d.IsInit() && d.Pkg != p.Main {
			s.Inits = append(s.Inits, d)
		}
	}
	works := func(pkg *load.Package) bool { return sections[pkg] != nil && sections[pkg].works(p) }
	// The exact order shows only if one library's start-up has an effect for another's to see.
	packages := p.Packages
	working := slices.DeleteFunc(slices.Clone(packages), func(pkg *load.Package) bool { return pkg == p.Main || !works(pkg) })
	if len(working) > 1 && slices.ContainsFunc(p.Decls, func(d *prune.Decl) bool { return d.Pkg != p.Main && p.ActsAtStart(d) }) {
		var err error
		if packages, err = linkOrder(ctx, p.Program, works); err != nil {
			return nil, err
		}
	}

	var ordered []*Section
	librariesHaveState := false
	for _, pkg := range packages {
		if s := sections[pkg]; s != nil {
			s.delayVariables(p, first, pkg == p.Main && librariesHaveState || oldCompiler && s.needsLaterConstant(p))
			librariesHaveState = librariesHaveState || s.hasState()
			ordered = append(ordered, s)
		}
	}
	return ordered, nil
}

// delayVariables moves the computed variables to Late, if forced or if they do not run in
// source order. Pruning can remove a dependency, and old compilers weigh them differently;
// written in the order they ran, the variables do not rely on any.
func (s *Section) delayVariables(p *prune.Program, first func(*prune.Decl) bool, force bool) {
	var asRun, asWritten []*prune.Decl
	for _, d := range s.Decls {
		if first(d) {
			asRun = append(asRun, d)
		} else if isComputed(p, d) {
			asWritten = append(asWritten, d)
		}
	}
	for _, initializer := range s.Pkg.InitOrder {
		if v := initializer.Lhs[0]; p.IsLive(v) && isComputed(p, p.DeclOf(v)) {
			asRun = append(asRun, p.DeclOf(v))
		}
	}
	if force || !slices.Equal(asRun, asWritten) {
		s.Late = asRun
		s.Decls = slices.DeleteFunc(s.Decls, func(d *prune.Decl) bool { return first(d) || isComputed(p, d) })
	}
}

// isComputed reports whether d is a variable whose value may be worked out at start-up.
func isComputed(p *prune.Program, d *prune.Decl) bool {
	if !d.IsVar() || len(d.Values) == 0 {
		return false
	}
	_, isFunc := d.Values[0].(*ast.FuncLit)
	return !isFunc && p.Info.Types[d.Values[0]].Value == nil
}

// ForReading brings the packages below the solution's own folder to the front of the
// libraries, as far as start-up cannot tell.
func ForReading(p *prune.Program, libraries []*Section) []*Section {
	anyWork := slices.ContainsFunc(libraries, func(s *Section) bool { return s.works(p) })
	var front, rest []*Section
	for _, s := range libraries {
		if strings.HasPrefix(s.Pkg.Types.Path(), p.Main.Types.Path()+"/") && (!anyWork || !s.hasState()) {
			front = append(front, s)
		} else {
			rest = append(rest, s)
		}
	}
	slices.Reverse(front) // importers first
	return append(front, rest...)
}

func (s *Section) hasState() bool {
	return len(s.Inits) > 0 || len(s.Late) > 0 || slices.ContainsFunc(s.Decls, (*prune.Decl).IsVar)
}

// works reports whether the section has anything to run at start-up.
func (s *Section) works(p *prune.Program) bool {
	return len(s.Late) > 0 || slices.ContainsFunc(s.Decls, func(d *prune.Decl) bool { return d.IsInit() || isComputed(p, d) })
}
