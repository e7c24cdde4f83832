// Package order works out how one file can start up in the order that the packages did.
package order

import (
	"bytes"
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
func linkOrder(p *load.Program, works func(*load.Package) bool) []*load.Package {
	own := map[*packages.Package]*load.Package{}
	for _, pkg := range p.Packages {
		own[pkg.Listed] = pkg
	}
	var ordered []*load.Package
	var ready []*packages.Package
	hasTask := map[*packages.Package]bool{}
	waitsFor := map[*packages.Package]int{}
	importers := map[*packages.Package][]*packages.Package{}
	for listed := range packages.Postorder([]*packages.Package{p.Main.Listed}) {
		for _, imported := range listed.Imports {
			if hasTask[imported] {
				waitsFor[listed]++
				importers[imported] = append(importers[imported], listed)
			}
		}
		pkg := own[listed]
		switch {
		case waitsFor[listed] > 0:
			hasTask[listed] = true
		case pkg == p.Main || compiledWithTask(listed, pkg != nil && works(pkg)):
			hasTask[listed] = true
			ready = append(ready, listed)
		case pkg != nil:
			ordered = append(ordered, pkg)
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
	return ordered
}

const taskSuffix = "..inittask"

// compiledWithTask reports whether the compiler left the package anything to run. That
// depends on which variables it could lay out as data, so its archive is asked.
func compiledWithTask(listed *packages.Package, guess bool) bool {
	archive, err := os.ReadFile(listed.ExportFile)
	if err != nil {
		return guess
	}
	return bytes.Contains(archive, []byte(taskSuffix))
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
