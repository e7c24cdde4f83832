package order

import (
	"go/ast"
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/load"
	"github.com/oigo-cp/oigo/bundler/internal/prune"
)

// needsLaterConstant reports whether a computed variable may lead to a constant that the
// file would declare after it. Early releases of Go 1.22 make such a variable wait, so
// that others overtake it (go.dev/issue/66575).
func (s *Section) needsLaterConstant(p *prune.Program) bool {
	computed := func(d *prune.Decl) bool { return isComputed(p, d) }
	first := slices.IndexFunc(s.Decls, computed)
	if first < 0 {
		return false
	}
	// The constants above the first such variable count as seen, but may need later ones themselves.
	seen := map[*prune.Decl]bool{}
	var queue []*prune.Decl
	for i, d := range s.Decls {
		if computed(d) || i < first && d.IsConst() {
			seen[d], queue = true, append(queue, d)
		}
	}
	found := false
	for i := 0; i < len(queue) && !found; i++ {
		queue[i].Inspect(func(n ast.Node) bool {
			id, ok := n.(*ast.Ident)
			if !ok || p.Info.Uses[id] == nil {
				return true
			}
			// The libraries follow the solution, but each precedes the libraries that import it.
			if d := p.DeclOf(load.Origin(p.Info.Uses[id])); d != nil && !seen[d] && (d.Pkg == s.Pkg || s.Pkg == p.Main) {
				seen[d], queue = true, append(queue, d)
				found = found || d.IsConst()
			}
			return true
		})
	}
	return found
}
