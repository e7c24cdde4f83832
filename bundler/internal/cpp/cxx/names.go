package cxx

import (
	"fmt"
	"go/types"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/link"
)

// symbol is a name at the level of the namespace.
type symbol struct {
	wish, name string
	// rank orders the choosing: the user's own names, then those made from them, then the library's.
	rank int
}

const (
	usersOwn = iota
	usersDerived
	others
)

type names struct {
	symbols []*symbol
	ofFunc  map[*ir.Func]*symbol
	ofVar   map[*ir.Var]*symbol
	// mentions holds the symbols, and runtimeMentions the names of the runtime, that each top-level
	// function uses. Its variables keep clear of those, and may hide any other.
	mentions        map[*ir.Func]map[*symbol]bool
	runtimeMentions map[*ir.Func]map[string]bool
}

func (p *printer) initNames() {
	p.ofFunc, p.ofVar = map[*ir.Func]*symbol{}, map[*ir.Var]*symbol{}
	p.mentions, p.runtimeMentions = map[*ir.Func]map[*symbol]bool{}, map[*ir.Func]map[string]bool{}
	// The runtime calls these by name.
	for fn, name := range map[*ir.Func]string{p.Equal: "equalAny", p.Hash: "hashAny", p.Report: "reportPanic", p.StandAside: "standAside"} {
		if fn != nil {
			p.ofFunc[fn] = &symbol{name: p.runtime(name)}
		}
	}
}

func (p *printer) newSymbol(wish string, rank int) *symbol {
	p.symbols = append(p.symbols, &symbol{wish: wish, name: wish, rank: rank})
	return p.symbols[len(p.symbols)-1]
}

// symbolFor names a package-level object.
func (p *printer) symbolFor(name string, obj types.Object, isUsers bool) *symbol {
	switch {
	case isUsers && obj != nil && obj.Name() == name:
		return p.newSymbol(name, usersOwn)
	case isUsers:
		return p.newSymbol(name, usersDerived)
	case obj != nil && obj.Pkg() != nil:
		name = obj.Pkg().Name() + "_" + name
	}
	return p.newSymbol(name, others)
}

func (p *printer) mention(s *symbol) string {
	if p.top != nil {
		if p.mentions[p.top] == nil {
			p.mentions[p.top] = map[*symbol]bool{}
		}
		p.mentions[p.top][s] = true
	}
	return s.name
}

// runtime returns a name of the runtime, and sees that its part is in the file.
func (p *printer) runtime(name string) string {
	if p.needs[name] = true; p.top != nil {
		if p.runtimeMentions[p.top] == nil {
			p.runtimeMentions[p.top] = map[string]bool{}
		}
		p.runtimeMentions[p.top][name] = true
	}
	return name
}

func (p *printer) funcName(fn *ir.Func) string {
	if p.ofFunc[fn] == nil {
		var obj types.Object
		if fn.Object != nil {
			obj = fn.Object
		}
		p.ofFunc[fn] = p.symbolFor(fn.Name, obj, fn.IsUsers)
	}
	return p.mention(p.ofFunc[fn])
}

func (p *printer) globalName(v *ir.Var) string {
	if p.ofVar[v] == nil {
		p.ofVar[v] = p.symbolFor(v.Name, v.Object, p.isUsers(v.Object))
	}
	return p.mention(p.ofVar[v])
}

func (p *printer) chooseNames(runtime *link.Selection) {
	taken := map[string]bool{}
	counts := map[string]int{}
	for _, s := range slices.SortedStableFunc(slices.Values(p.symbols), func(a, b *symbol) int { return a.rank - b.rank }) {
		s.name = pick(s.wish, counts, func(name string) bool { return taken[name] || runtime.Defined[name] || runtime.Names[name] })
		taken[s.name] = true
	}
}

// pick returns wish in a spelling that C++ allows, with a mark if it is taken. An empty wish gives _1, _2 and so on.
// counts, if it is not nil, remembers the numbers that were given, so that none is tried twice.
func pick(wish string, counts map[string]int, isTaken func(string) bool) string {
	base := ascii(wish)
	isFree := func(name string) bool { return !isTaken(name) && !link.IsReserved(name) }
	if base == "" || base == "_" {
		base = "_"
	} else if isFree(base) {
		return base
	}
	number := counts[base]
	if base != "_" {
		if number = max(number, 1); link.IsReserved(base) && isFree(base+"_") {
			return base + "_"
		}
		if unicode.IsDigit(rune(base[len(base)-1])) {
			base += "_"
		}
	}
	for number++; !isFree(base + strconv.Itoa(number)); {
		number++
	}
	if counts != nil {
		counts[base] = number
	}
	return base + strconv.Itoa(number)
}

// ascii spells a Go name for g++ 8, which takes ASCII only and owns names such as __x and _X.
func ascii(name string) string {
	var out strings.Builder
	if len(name) > 1 && name[0] == '_' && (name[1] == '_' || unicode.IsUpper(rune(name[1]))) {
		out.WriteByte('x')
	}
	for _, r := range name {
		if r > unicode.MaxASCII {
			fmt.Fprintf(&out, "u%04x", r)
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// typeWords abbreviates type arguments for the name of an instance.
func typeWords(args *types.TypeList) (words string) {
	const longest = 24
	for arg := range args.Types() {
		text := types.TypeString(arg, func(*types.Package) string { return "" })
		word := []rune(strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), ""))
		words += "_" + string(word[:min(len(word), longest)])
	}
	return words
}

// newLocal returns a name that is free until the current scope ends. A C++ name is visible
// in its own initialiser, so none that is visible is ever declared again.
func (p *printer) newLocal(wish string) string {
	var counts map[string]int
	if wish == "" {
		counts = p.temporaries
	}
	name := pick(wish, counts, func(name string) bool { return p.visible[name] })
	p.visible[name], p.declared = true, append(p.declared, name)
	return name
}

func (p *printer) declare(v *ir.Var) string {
	p.locals[v] = p.newLocal(v.Name)
	return p.locals[v]
}

// scope runs write, and then frees the names that it declared.
func (p *printer) scope(write func()) {
	depth := len(p.declared)
	write()
	for _, name := range p.declared[depth:] {
		delete(p.visible, name)
	}
	p.declared = p.declared[:depth]
}

func (p *printer) varName(v *ir.Var) string {
	if v.IsGlobal {
		return p.globalName(v)
	}
	return p.locals[v]
}
