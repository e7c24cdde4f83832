package rename

import (
	"go/ast"
	"go/types"
	"slices"
)

// A Detour is an alias through which a type is reached where a local hides its name.
type Detour struct {
	Alias, Type string
}

// Detours returns the aliases that the file must declare.
func (n *Names) Detours() []Detour { return n.detours }

// At returns the name to write for id, which stands for obj.
func (n *Names) At(id *ast.Ident, obj types.Object) string {
	if alias, ok := n.aliasAt[id.Pos()]; ok {
		return alias
	}
	return n.Of(obj)
}

// detour lets a type whose name is printed keep it although locals capture some uses.
// It reports whether that is possible: an embedded field would take the alias's name.
func (n *Names) detour(obj types.Object) bool {
	generic, ok := obj.Type().(interface{ TypeParams() *types.TypeParamList })
	if !n.printed[obj] || ok && generic.TypeParams().Len() > 0 {
		return false
	}
	hidden := slices.DeleteFunc(slices.Clone(n.usage.foreignSites[obj]), func(s site) bool {
		return !n.usage.captured(obj.Name(), []site{s})
	})
	if slices.ContainsFunc(hidden, func(s site) bool { return n.usage.embedsAt[s.pos] }) {
		return false
	}
	alias := n.qualified(obj)
	for _, s := range hidden {
		n.aliasAt[s.pos] = alias
	}
	n.detours = append(n.detours, Detour{Alias: alias, Type: obj.Name()})
	return true
}
