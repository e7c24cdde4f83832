package build

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// yieldLoop is a loop over a function. Its body is a lambda, so a jump out of it
// records its number in state and returns false, and is repeated after the call.
type yieldLoop struct {
	block *ast.BlockStmt
	state *ir.Var
	exits []func()
}

func (b *builder) innermostYield() *yieldLoop {
	for _, target := range slices.Backward(b.targets) {
		if target.yield != nil {
			return target.yield
		}
	}
	return nil
}

// yieldReturn ends the body, to go on with the next value (0) or to take that exit.
func (b *builder) yieldReturn(loop *yieldLoop, exit int) {
	b.emit(ir.Set(loop.state.Use(), ir.Int(exit)), &ir.Stmt{Kind: ir.Return, X: ir.Bool(exit == 0)})
}

func (b *builder) exit(loop *yieldLoop, resume func()) {
	loop.exits = append(loop.exits, resume)
	b.yieldReturn(loop, len(loop.exits))
}

func (b *builder) rangeFunc(s *ast.RangeStmt, label *types.Label, t *types.Signature) {
	iterator := b.early(b.expr(s.X))
	loop := &yieldLoop{block: s.Body, state: &ir.Var{Name: "state", Type: ir.IntType}}
	b.emit(ir.Let(loop.state, ir.Int(0)))
	yieldType := t.Params().At(0).Type()
	yield := b.newLambda(yieldType.Underlying().(*types.Signature))
	b.within(branchTarget{name: label, isLoop: true, yield: loop}, func() {
		yield.Body = b.collect(func() {
			b.emit(ir.Eval(ir.Resume.Of(nil, ir.Lend(loop.state.Use()))))
			b.iteration(s, uses(yield.Params)...)
			b.block(s.Body)
			b.yieldReturn(loop, 0)
		})
	})
	b.emit(ir.Eval(ir.NewExpr(ir.CallValue, nil, iterator, lambdaOf(yield, yieldType))))
	exit := b.save(ir.EndLoop.Of(ir.IntType, ir.Lend(loop.state.Use())))
	for i, resume := range loop.exits {
		b.emit(ir.When(ir.Operate(exit.Use(), token.EQL, ir.Int(i+1)), b.collect(resume)...))
	}
}
