// Package stdapi says in which release of Go a standard symbol appeared.
//
// The table is embedded because toolchains that go downloads by itself have no api
// folder. A row is a package, a minor version, and the symbols new in that version;
// "." stands for the package itself.
package stdapi

import (
	_ "embed"
	"go/types"
	"strconv"
	"strings"
	"sync"
)

//go:generate go run ./gen $GOROOT/api since.txt

//go:embed since.txt
var table string

// Package is the symbol under which Since reports the package itself.
const Package = "."

var parsed sync.Map // import path → map[string]int

// Newest returns the minor version of the last release that the table covers.
func Newest() int {
	_, rest, _ := strings.Cut(table, "# Through Go 1.")
	line, _, _ := strings.Cut(rest, "\n")
	minor, _ := strconv.Atoi(strings.TrimSpace(line))
	return minor
}

// Since returns the minor version that added symbol, "Name" or "Type.Member", to the
// package. It is 0 for what Go 1.0 had and for what the table does not know.
func Since(path, symbol string) int {
	symbols, ok := parsed.Load(path)
	if !ok {
		symbols, _ = parsed.LoadOrStore(path, parseRows(path))
	}
	return symbols.(map[string]int)[symbol]
}

func parseRows(path string) map[string]int {
	symbols := map[string]int{}
	prefix := path + " "
	for row := range strings.Lines(table) {
		if rest, ok := strings.CutPrefix(row, prefix); ok {
			words := strings.Fields(rest)
			minor, _ := strconv.Atoi(words[0])
			for _, symbol := range words[1:] {
				symbols[symbol] = minor
			}
		}
	}
	return symbols
}

// Symbol returns the name of obj as Since takes it, or "" unless obj is declared at
// package level or is a method or field of a type that is.
func Symbol(obj types.Object) string {
	if obj.Pkg() == nil {
		return ""
	}
	scope := obj.Pkg().Scope()
	switch obj := obj.(type) {
	case *types.Func:
		if recv := obj.Signature().Recv(); recv != nil {
			t := recv.Type()
			if pointer, ok := t.(*types.Pointer); ok {
				t = pointer.Elem()
			}
			if named, ok := types.Unalias(t).(*types.Named); ok {
				return named.Obj().Name() + "." + obj.Name()
			}
			return ""
		}
	case *types.Var:
		if obj.IsField() {
			return fieldSymbol(scope, obj.Origin())
		}
	}
	if scope.Lookup(obj.Name()) == obj {
		return obj.Name()
	}
	return ""
}

func fieldSymbol(scope *types.Scope, field *types.Var) string {
	for _, name := range scope.Names() {
		owner, ok := scope.Lookup(name).(*types.TypeName)
		if !ok || owner.IsAlias() {
			continue
		}
		if fields, ok := owner.Type().Underlying().(*types.Struct); ok {
			for candidate := range fields.Fields() {
				if candidate == field {
					return name + "." + field.Name()
				}
			}
		}
	}
	return ""
}
