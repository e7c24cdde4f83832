package opt

import (
	"go/types"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// allocateBoxes shows that an interface holds a pointer to any value that is larger than
// its word. Like any other allocation, that one may then turn out not to need the heap.
func allocateBoxes(p *ir.Program) {
	const word = 8
	rewriteAll(p, ir.Rewriter{Expr: func(e *ir.Expr) {
		switch {
		case e.Op == ir.Box && ir.Footprint(e.Args[0].Type) > word:
			e.Args[0] = ir.NewOf(e.Args[0])
		case e.Op == ir.Unbox && ir.Footprint(e.Type) > word:
			e.Replace(ir.Pointee(ir.NewExpr(ir.Unbox, types.NewPointer(e.Type), e.Args[0])))
		}
	}})
}
