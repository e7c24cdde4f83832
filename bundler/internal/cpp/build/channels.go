package build

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/source"
)

// Goroutines, channels and select become calls of package sched. A channel is a pointer to its Chan.

// Scheduler returns a function of package sched.
func (p *Program) Scheduler(name string, typeArgs ...types.Type) *ir.Func {
	return p.Library(source.Scheduler, name, typeArgs...)
}

// onChannel returns the call of a function of sched whose first parameter is a channel.
func (b *builder) onChannel(name string, channel *ir.Expr, args ...*ir.Expr) *ir.Expr {
	fn := b.program.Scheduler(name, ir.Elem(channel.Type))
	return fn.Call(slices.Insert(args, 0, assignable(channel, fn.Params[0].Type))...)
}

// largestFixedBuffer bounds, in bytes, the buffers that are allocated whole.
const largestFixedBuffer = 1 << 16

// makeChannel allocates in place, so that a small channel which stays in its function needs no collector.
func (b *builder) makeChannel(t types.Type, sizes []*ir.Expr) *ir.Expr {
	element := ir.Elem(t)
	state := ir.ZeroOf(ir.Elem(b.program.Scheduler("Cap", element).Params[0].Type))
	if len(sizes) > 0 {
		capacity := b.early(b.program.Scheduler("Capacity", element).Call(assignable(sizes[0], ir.IntType)))
		if state = ir.NewExpr(ir.Composite, state.Type, capacity); ir.SizeOf(element) > 0 {
			buffer := &ir.Var{Name: "buffer", Type: types.NewSlice(element)}
			if n, isConstant := sizes[0].Integer(); isConstant && n <= largestFixedBuffer/ir.SizeOf(element) {
				b.emit(ir.Let(buffer, ir.Make.Of(buffer.Type, ir.Int(n))))
			} else {
				b.emit(ir.Let(buffer, b.program.Scheduler("FirstBuffer", element).Call(capacity.Clone())))
			}
			state.Args = append(state.Args, buffer.Use())
		}
	}
	return assignable(ir.NewOf(state), t)
}

func (b *builder) goStatement(s *ast.GoStmt) {
	fiber := b.early(ir.NewFiber.Of(ir.PointerType, b.deferredCall(s.Call)))
	b.emit(ir.Eval(b.program.Scheduler("Start").Call(fiber)))
}

// sending returns the call of a function that takes the channel and the value of s.
func (b *builder) sending(name string, s *ast.SendStmt) *ir.Expr {
	channel := b.expr(s.Chan)
	return b.onChannel(name, channel, b.exprAs(s.Value, ir.Elem(channel.Type)))
}

func (b *builder) receive(e *ast.UnaryExpr) *ir.Expr {
	if ir.IsA[*types.Tuple](b.TypeOf(e)) {
		return b.early(b.onChannel("ReceiveOK", b.expr(e.X)))
	}
	return b.early(b.onChannel("Receive", b.expr(e.X)))
}

func isReceive(node ast.Node) bool {
	unary, ok := node.(*ast.UnaryExpr)
	return ok && unary.Op == token.ARROW
}

func (b *builder) rangeChannel(s *ast.RangeStmt, label *types.Label) {
	channel := b.early(b.expr(s.X))
	b.loop(&ir.Stmt{Kind: ir.Loop}, label, func() {
		received := b.save(b.onChannel("ReceiveOK", channel))
		b.emit(ir.When(ir.Not(ir.FieldOf(received.Use(), 1)), b.collect(func() { b.jump(b.targets[len(b.targets)-1], token.BREAK) })...))
		b.iteration(s, ir.FieldOf(received.Use(), 0), nil)
	}, s.Body)
}

func (b *builder) selectStatement(s *ast.SelectStmt, label *types.Label) {
	if len(s.Body.List) == 0 {
		b.emit(ir.Eval(b.program.Scheduler("Block").Call()))
		return
	}
	choose := b.program.Scheduler("Select")
	listType := choose.Params[1].Type
	var cases []*ir.Var
	var list []*ir.Expr
	for _, clause := range s.Body.List {
		if operation := clause.(*ast.CommClause).Comm; operation != nil {
			value := b.selectCase(operation)
			v := &ir.Var{Name: "clause", Type: value.Type}
			b.emit(ir.Let(v, value))
			cases, list = append(cases, v), append(list, assignable(ir.AddrOf(v.Use()), ir.Elem(listType)))
		}
	}
	clauses := ir.ZeroOf(listType)
	if list != nil {
		clauses = ir.SliceOf(listType, list)
	}
	table := &ir.Stmt{Kind: ir.Switch, X: b.early(choose.Call(ir.Bool(len(cases) == len(s.Body.List)), clauses))}
	table.Label = b.within(branchTarget{name: label}, func() {
		next := 0
		for _, clause := range s.Body.List {
			clause, c := clause.(*ast.CommClause), &ir.Case{}
			c.Body = b.collect(func() {
				b.pos = clause.Pos()
				b.comments.pass(clause.Colon)
				if assign, ok := clause.Comm.(*ast.AssignStmt); ok {
					b.storeReceived(assign.Lhs, cases[next])
				}
				b.statements(clause.Body)
			})
			if table.Cases = append(table.Cases, c); clause.Comm != nil {
				c.Values = []*ir.Expr{ir.Int(next)}
				next++
			}
		}
	})
	b.emit(table)
}

// selectCase evaluates the operands of a clause's operation, and returns its sched.Case.
func (b *builder) selectCase(operation ast.Stmt) *ir.Expr {
	var receive ast.Expr
	switch s := operation.(type) {
	case *ast.SendStmt:
		return b.sending("Sending", s)
	case *ast.AssignStmt:
		receive = s.Rhs[0]
	case *ast.ExprStmt:
		receive = s.X
	}
	return b.onChannel("Receiving", b.expr(ast.Unparen(receive).(*ast.UnaryExpr).X))
}

// storeReceived assigns the Value, and perhaps the OK, of a sched.Case.
func (b *builder) storeReceived(left []ast.Expr, clause *ir.Var) {
	value := slices.IndexFunc(ir.Parts(clause.Type), func(field *types.Var) bool { return field.Name() == "Value" })
	targets, values := make([]target, len(left)), make([]*ir.Expr, len(left))
	for i, e := range left {
		targets[i] = b.target(e)
		values[i] = assignable(ir.FieldOf(clause.Use(), value+i), targets[i].typ())
	}
	b.store(targets, values)
}
