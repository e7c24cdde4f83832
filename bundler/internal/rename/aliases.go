package rename

import (
	"go/ast"
	"go/types"
	"slices"
)

// An Alias reaches a type where a local hides its name.
type Alias struct {
	Name, Type string
}

// Aliases returns the aliases that the file must declare.
func (n *Names) Aliases() []Alias { return n.aliases }

// At returns the name to write for id, which stands for obj.
func (n *Names) At(id *ast.Ident, obj types.Object) string {
	if alias, ok := n.aliasAt[id.Pos()]; ok {
		return alias
	}
	return n.Of(obj)
}

// reachByAlias lets a type whose name is printed keep it although locals capture some uses.
// It reports whether that is possible: an embedded field would take the alias's name.
func (n *Names) reachByAlias(obj types.Object) bool {
	generic, ok := obj.Type().(interface{ TypeParams() *types.TypeParamList })
	if n.printed[obj] == 0 || ok && generic.TypeParams().Len() > 0 {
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
	n.aliases = append(n.aliases, Alias{Name: alias, Type: obj.Name()})
	return true
}
