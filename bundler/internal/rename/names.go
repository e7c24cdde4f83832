// Package rename decides what everything is called once the packages share one scope.
//
// A name stays as the user wrote it unless it would collide with another, hide a
// predeclared name that some package uses, or be captured by a local. What a program
// can print, the names of types and embedded fields, is served first.
package rename

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/oigo-cp/oigo/bundler/internal/diag"
	"github.com/oigo-cp/oigo/bundler/internal/load"
	"github.com/oigo-cp/oigo/bundler/internal/prune"
)

// Needs are what generated code requires besides the user's.
type Needs struct {
	Imports     []string // standard packages, each named as the last element of its path
	Predeclared []string
	// UniqueTypes gives local types names of their own, so that
	// a name in the file tells which type it was.
	UniqueTypes bool
	// Printed are types and fields whose names the program prints. They choose first, in this order.
	Printed []types.Object
}

// Names holds the names of one bundle.
type Names struct {
	program *prune.Program
	usage   *usage

	taken    map[string]bool
	suffixes map[string]int // how many numbers Fresh has tried after each base
	renamed  map[types.Object]string
	imports  map[string]string // by path
	methods  map[methodKey]string
	paths    map[*ast.SelectorExpr][]*types.Var
	tags     map[*types.Struct]string

	printed map[types.Object]int // the ranks of Needs.Printed, all negative; an embedded field counts as its type
	aliases []Alias
	aliasAt map[token.Pos]string

	followsMethod map[methodKey]bool // fields that are renamed with the methods of their name
}

// Choose names everything in p. It refuses the rare program whose meaning depends on
// a name that it cannot keep.
func Choose(p *prune.Program, needs Needs) (*Names, error) {
	for local, outer := range p.Shadows {
		if p.IsStd(outer) {
			return nil, diag.Refuse(p.Position(local.Pos()), "%s means %s.%[1]s in this line and the new constant in the lines that repeat it; rename the constant",
				local.Name(), outer.Pkg().Name())
		}
	}
	u := findUsage(p)
	n := &Names{
		program:  p,
		usage:    u,
		taken:    map[string]bool{"init": true, "main": true},
		suffixes: map[string]int{},
		renamed:  map[types.Object]string{},
		imports:  map[string]string{},
		printed:  map[types.Object]int{},
		aliasAt:  map[token.Pos]string{},
	}
	for _, name := range slices.Concat(needs.Predeclared, u.predeclared) {
		n.taken[name] = true
	}
	for _, importPath := range needs.Imports {
		u.importOf(importPath, path.Base(importPath)).aliases = nil // a generated local could hide one
	}

	for i, obj := range slices.Backward(needs.Printed) {
		n.printed[u.canonical(cmp.Or(u.fieldType[obj], obj))] = i - len(needs.Printed)
	}
	rank := func(obj types.Object) int {
		_, isType := obj.(*types.TypeName)
		switch inMain := p.Owner(obj) == p.Main; {
		case n.printed[obj] < 0:
			return n.printed[obj]
		case inMain && isType:
			return 0
		case u.embedded[obj]:
			return 1
		case inMain:
			return 2
		}
		return afterImports
	}
	globals := slices.Clone(u.globals)
	slices.SortStableFunc(globals, func(a, b types.Object) int { return rank(a) - rank(b) })
	split := slices.IndexFunc(globals, func(obj types.Object) bool { return rank(obj) == afterImports })
	if split < 0 {
		split = len(globals)
	}
	n.nameGlobals(globals[:split])
	n.nameImports()
	n.nameGlobals(globals[split:])
	if needs.UniqueTypes {
		n.nameLocalTypes()
	} else {
		n.separatePrintedLocalTypes()
	}
	n.separateMembers()
	n.separateStructs()
	if err := n.keepMethodsHidden(); err != nil {
		return nil, err
	}
	return n, n.checkIdentity()
}

const afterImports = 3

// Of returns the name that obj has in the file.
func (n *Names) Of(obj types.Object) string {
	obj = load.Origin(obj)
	if outer := n.program.Shadows[obj]; outer != nil {
		return n.Of(outer)
	}
	if typeName := n.usage.fieldType[obj]; typeName != nil {
		obj = typeName
	}
	if name, ok := n.renamed[n.usage.canonical(obj)]; ok {
		return name
	}
	if field, ok := obj.(*types.Var); isMethod(obj) || ok && field.IsField() && n.followsMethod[keyOf(obj)] {
		if name, ok := n.methods[keyOf(obj)]; ok {
			return name
		}
	}
	return obj.Name()
}

// IsMerged reports whether obj is an alias that the file does without, because it only
// repeats the name of another package's type.
func (n *Names) IsMerged(obj types.Object) bool { return n.usage.canonical(obj) != obj }

// Imports returns the paths of the standard packages that the file names, sorted.
func (n *Names) Imports() []string { return slices.Sorted(maps.Keys(n.imports)) }

// Import returns the name of a standard package in the file, and whether that is an alias.
func (n *Names) Import(path string) (name string, isAlias bool) {
	return n.imports[path], n.imports[path] != n.usage.imports[path].name
}

// OriginalTypes maps the name in the file of each type that %T would now print differently
// to what it printed before, such as "lib.Point". It relies on Needs.UniqueTypes.
func (n *Names) OriginalTypes() map[string]string {
	originals := map[string]string{}
	for _, obj := range slices.Concat(n.usage.globals, n.usage.localTypes) {
		if name, ok := obj.(*types.TypeName); ok && !name.IsAlias() && (n.program.Owner(obj) != n.program.Main || n.Of(obj) != obj.Name()) {
			originals[n.Of(obj)] = obj.Pkg().Name() + "." + obj.Name()
		}
	}
	return originals
}

// OriginalFields maps the name in the file of each renamed field to its own.
func (n *Names) OriginalFields() map[string]string {
	originals := map[string]string{}
	for _, s := range n.usage.structs {
		for field := range s.typ.Fields() {
			if n.Of(field) != field.Name() {
				originals[n.Of(field)] = field.Name()
			}
		}
	}
	return originals
}

// Fresh returns a name like base that occurs nowhere else in the file.
func (n *Names) Fresh(base string) string {
	name := base
	for n.taken[name] || n.usage.spelled[name] || types.Universe.Lookup(name) != nil || token.IsKeyword(name) {
		n.suffixes[base]++
		name = base + strconv.Itoa(1+n.suffixes[base])
	}
	n.taken[name] = true
	return name
}

func (n *Names) nameGlobals(globals []types.Object) {
	p := n.program
	for _, obj := range globals {
		name, inMain := obj.Name(), p.Owner(obj) == p.Main
		switch {
		case name == "_", inMain && (name == "main" || name == "init"):
		case name == "init":
			n.renamed[obj] = n.Fresh(name + upperFirst(obj.Pkg().Name()))
		case n.taken[name] || n.usage.captured(name, n.usage.foreignSites[obj]) && !n.reachByAlias(obj):
			n.renamed[obj] = n.qualified(obj)
		default:
			n.taken[name] = true
		}
	}
}

func (n *Names) nameImports() {
	for _, path := range slices.Sorted(maps.Keys(n.usage.imports)) {
		imported := n.usage.imports[path]
		candidates := append([]string{imported.name}, imported.aliases...)
		free := slices.IndexFunc(candidates, func(name string) bool {
			return !n.taken[name] && !n.usage.captured(name, imported.sites)
		})
		if free < 0 {
			n.imports[path] = n.Fresh("std" + imported.name)
			continue
		}
		n.imports[path] = candidates[free]
		n.taken[candidates[free]] = true
	}
}

func (n *Names) nameLocalTypes() {
	count := map[string]int{}
	for _, obj := range slices.Concat(n.usage.globals, n.usage.localTypes) {
		count[obj.Name()]++
	}
	for _, obj := range n.usage.localTypes {
		if count[obj.Name()] > 1 {
			n.renamed[obj] = n.qualified(obj)
		}
	}
}

// separatePrintedLocalTypes renames local types until a printed name tells which package its type is from.
func (n *Names) separatePrintedLocalTypes() {
	owners := map[string]*types.Package{}
	for _, obj := range slices.Concat(n.usage.globals, n.usage.localTypes) {
		if _, isType := obj.(*types.TypeName); !isType || n.printed[obj] == 0 {
			continue
		}
		if owner := owners[n.Of(obj)]; owner != nil && owner != obj.Pkg() {
			n.renamed[obj] = n.qualified(obj)
		}
		owners[n.Of(obj)] = obj.Pkg()
	}
}

// qualified returns a fresh name made of obj's and its package's. It is exported just when
// obj is, since fmt and reflect treat an embedded field by that.
func (n *Names) qualified(obj types.Object) string {
	prefix, fallback := strings.ToLower(obj.Pkg().Name()), "x"
	if obj.Exported() {
		prefix, fallback = upperFirst(obj.Pkg().Name()), "X"
	}
	if token.IsExported(prefix) != obj.Exported() {
		prefix = fallback + prefix
	}
	return n.Fresh(prefix + upperFirst(obj.Name()))
}

func upperFirst(name string) string {
	first, size := utf8.DecodeRuneInString(name)
	return string(unicode.ToUpper(first)) + name[size:]
}
