package emit

import (
	"fmt"
	"go/types"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/oigo-cp/oigo/bundler/cpp/internal/link"
)

// fixedNames are what the generator defines under a name that it cannot choose, and its helpers' variables.
var fixedNames = []string{"goMemoryLimit", "goRootBytes", "goRecovers", "goRun", "goStart", "goAnyEqual", "goAnyHash", "_x", "_y", "_i", "_1", "_2", "_3"}

// namer hands out C++ names. A global never shares one with any local, in
// whichever order the two are met, so nothing is shadowed by accident.
type namer struct {
	runtime *link.Runtime
	globals map[string]bool
	locals  map[string]bool
	// users holds the names of the user's package-level objects, which choose first.
	users map[types.Object]string
}

func newNamer(runtime *link.Runtime, main *types.Package) *namer {
	n := &namer{runtime: runtime, globals: map[string]bool{}, locals: map[string]bool{}, users: map[types.Object]string{}}
	for _, name := range main.Scope().Names() {
		obj := main.Scope().Lookup(name)
		if _, isConstant := obj.(*types.Const); !isConstant {
			n.users[obj] = n.global(name)
		}
	}
	return n
}

func (n *namer) global(wish string) string {
	name := n.pick(wish, func(name string) bool { return n.globals[name] || n.locals[name] })
	n.globals[name] = true
	return name
}

func (n *namer) local(wish string, visible map[string]bool) string {
	name := n.pick(wish, func(name string) bool { return n.globals[name] || visible[name] })
	n.locals[name] = true
	return name
}

// object names a package-level object; parts tell its instances or methods apart.
func (n *namer) object(obj types.Object, parts ...string) string {
	if name, ok := n.users[obj]; ok && len(parts) == 0 {
		return name
	}
	wish := obj.Name()
	if obj.Pkg() != nil && obj.Pkg().Path() != "main" {
		wish = obj.Pkg().Name() + "_" + wish
	}
	return n.global(strings.Join(append([]string{wish}, parts...), "_"))
}

// pick returns wish in a spelling that C++ allows, numbered if it is taken. An empty wish gives _1, _2 and so on.
func (n *namer) pick(wish string, taken func(string) bool) string {
	base, number := ascii(wish), 1
	if link.IsReserved(base) || n.runtime.Defines(base) || slices.Contains(fixedNames, base) {
		base += "_"
	}
	name := base
	if base == "" || base == "_" {
		base, name = "_", "_1"
	}
	for taken(name) || link.IsReserved(name) || n.runtime.Defines(name) {
		number++
		name = base + strconv.Itoa(number)
	}
	return name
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
func typeWords(args []types.Type) []string {
	const longest = 24
	var words []string
	for _, arg := range args {
		text := types.TypeString(arg, func(*types.Package) string { return "" })
		word := strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "")
		words = append(words, string([]rune(word)[:min(len([]rune(word)), longest)]))
	}
	return words
}
