// Package order works out how one file can start up in the order that the packages did.
package order

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"

	"github.com/oigo-cp/oigo/bundler/internal/load"
)

// linkOrder returns the program's packages in the order that Go's linker initialises them.
//
// The linker repeatedly takes the first package, by symbol name, whose imports are done.
// Standard packages take part, and so hold their importers back. A package with nothing
// to run, in itself or below, does not. The order thus differs from a plain reading of
// the specification, and programs can see it.
func linkOrder(ctx context.Context, p *load.Program, works func(*load.Package) bool) ([]*load.Package, error) {
	own := map[*packages.Package]*load.Package{}
	for _, pkg := range p.Packages {
		own[pkg.Listed] = pkg
	}
	hasTask, err := findTasks(ctx, p, own, works)
	if err != nil {
		return nil, err
	}
	var ordered []*load.Package
	var ready []*packages.Package
	waitsFor := map[*packages.Package]int{}
	importers := map[*packages.Package][]*packages.Package{}
	for listed := range packages.Postorder([]*packages.Package{p.Main.Listed}) {
		for _, imported := range listed.Imports {
			if hasTask[imported] {
				waitsFor[listed]++
				importers[imported] = append(importers[imported], listed)
			}
		}
		if hasTask[listed] && waitsFor[listed] == 0 {
			ready = append(ready, listed)
		} else if !hasTask[listed] && own[listed] != nil {
			ordered = append(ordered, own[listed])
		}
	}
	bySymbol := func(a, b *packages.Package) int { return strings.Compare(taskSymbol(a), taskSymbol(b)) }
	slices.SortFunc(ready, bySymbol)
	for len(ready) > 0 {
		next := ready[0]
		ready = ready[1:]
		if own[next] != nil {
			ordered = append(ordered, own[next])
		}
		for _, importer := range importers[next] {
			if waitsFor[importer]--; waitsFor[importer] == 0 {
				at, _ := slices.BinarySearchFunc(ready, importer, bySymbol)
				ready = slices.Insert(ready, at, importer)
			}
		}
	}
	return ordered, nil
}

const taskSuffix = "..inittask"

// findTasks returns the packages that have a start-up record: those with something to run,
// and all above them. Whether a package has something to run depends on which variables
// the compiler could lay out as data, so in doubt its archive is asked.
func findTasks(ctx context.Context, p *load.Program, own map[*packages.Package]*load.Package, works func(*load.Package) bool) (map[*packages.Package]bool, error) {
	all := slices.Collect(packages.Postorder([]*packages.Package{p.Main.Listed}))
	hasTask := map[*packages.Package]bool{p.Main.Listed: true}
	inherit := func(listed *packages.Package) bool {
		for _, imported := range listed.Imports {
			hasTask[listed] = hasTask[listed] || hasTask[imported]
		}
		return hasTask[listed]
	}
	// The standard packages first: their archives are at hand, and settle most of the others.
	for _, standard := range []bool{true, false} {
		var doubtful []string
		for _, listed := range all {
			pkg := own[listed]
			if !inherit(listed) && (standard && pkg == nil && listed.PkgPath != "unsafe" || !standard && pkg != nil && mayWork(pkg)) {
				doubtful = append(doubtful, listed.PkgPath)
			}
		}
		archives, err := p.Archives(ctx, doubtful)
		if err != nil {
			return nil, err
		}
		for _, listed := range all {
			if inherit(listed) || !slices.Contains(doubtful, listed.PkgPath) {
				continue
			}
			if archive, err := os.ReadFile(archives[listed.PkgPath]); err == nil {
				hasTask[listed] = bytes.Contains(archive, []byte(taskSuffix))
			} else { // as when it declares a function that exists only in C++
				hasTask[listed] = own[listed] != nil && works(own[listed])
			}
		}
	}
	return hasTask, nil
}

// mayWork reports whether pkg, unpruned, has an initialiser or an init function.
func mayWork(pkg *load.Package) bool {
	return len(pkg.InitOrder) > 0 || slices.ContainsFunc(pkg.Files, func(f *load.File) bool { return f.Declares("init") })
}

// taskSymbol spells a package's start-up record as the linker does.
func taskSymbol(pkg *packages.Package) string {
	var symbol strings.Builder
	lastSlash := strings.LastIndexByte(pkg.PkgPath, '/')
	for i, c := range []byte(pkg.PkgPath) {
		if c <= ' ' || c == '.' && i > lastSlash || c == '%' || c == '"' || c >= 0x7f {
			fmt.Fprintf(&symbol, "%%%02x", c)
		} else {
			symbol.WriteByte(c)
		}
	}
	return symbol.String() + taskSuffix
}
