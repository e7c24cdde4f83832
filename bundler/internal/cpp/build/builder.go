package build

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/mono"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/source"
)

// Go's compiler evaluates a statement in two rounds (cmd/compile/internal/walk/order.go).
// First, left to right, come calls, most built-ins, slicing, type assertions, && and ||,
// each with its own operands. Then comes the rest: variables, fields, indexes, arithmetic.
// So in "ans = ans + dfs()", ans is read after the call.
//
// Here the first round is a run of statements that each save a value in a temporary, and
// the second is the expression that is left. The optimiser puts back those that nobody would miss.

// builder is the state of building one top-level function or initialiser.
type builder struct {
	*mono.Func
	*frame
	program *Program
	// out is the list being written, and pos the source of what is added to it.
	out    []*ir.Stmt
	pos    token.Pos
	vars   map[*types.Var]*ir.Var
	labels map[*types.Label]*ir.Label
	// evaluated holds the operands of a deferred call; a method's name stands for its receiver.
	evaluated map[ast.Expr][]*ir.Expr
	comments  commentCursor
	// trustsIndexes is set in a stand-in marked //oigo:unchecked.
	trustsIndexes bool
	// operation is the position of the innermost expression being built.
	operation token.Pos
	// inTable is set inside a literal that has a function of its own.
	inTable bool
	// inMemory is nil until isInMemory needs it.
	inMemory []*types.Var
	// wholeValue is the expression, if any, that is the only value of the current statement.
	wholeValue ast.Expr
}

func (p *Program) newBuilder(instance *mono.Func, fn *ir.Func) *builder {
	b := &builder{
		Func: instance, frame: &frame{fn: fn}, program: p, pos: instance.Syntax.Pos(),
		vars: map[*types.Var]*ir.Var{}, labels: map[*types.Label]*ir.Label{}, evaluated: map[ast.Expr][]*ir.Expr{},
	}
	if instance.Decl == nil {
		b.wholeValue = instance.Syntax.(ast.Expr)
	}
	if fn.IsUsers {
		b.comments = p.commentsIn(instance.Syntax)
	} else if instance.Decl != nil {
		_, b.trustsIndexes = source.Directive(instance.Decl, "unchecked")
	}
	return b
}

// isBroken reports whether the source needs something that the C++ file lacks, and if so writes the refusal.
func (b *builder) isBroken() bool {
	problem, broken := b.Package.ProblemIn(b.Syntax)
	if broken {
		b.pos = problem.Pos
		b.emit(ir.Eval(unsupported(nil, problem.Reason)))
	}
	return broken
}

func unsupported(t types.Type, reason string) *ir.Expr {
	return &ir.Expr{Op: ir.Unsupported, Type: t, Text: reason}
}

func (b *builder) emit(list ...*ir.Stmt) {
	for _, s := range list {
		if !s.Pos.IsValid() {
			s.Pos = b.pos
		}
	}
	b.out = append(b.out, list...)
}

// collect returns the statements that write emits.
func (b *builder) collect(write func()) []*ir.Stmt {
	outer, pos := b.out, b.pos
	b.out = nil
	write()
	written := b.out
	b.out, b.pos = outer, pos
	return written
}

// save evaluates e now, into a new temporary.
func (b *builder) save(e *ir.Expr) *ir.Var {
	v := ir.Temp(e.Type)
	b.emit(ir.Let(v, b.locate(e)))
	return v
}

// early evaluates e in the first round. The result may be cloned and used again.
// If e has no value, the result is nil.
func (b *builder) early(e *ir.Expr) *ir.Expr {
	switch {
	case e.Type == nil:
		b.emit(ir.Eval(b.locate(e)))
		return nil
	case e.Value != nil || e.Op == ir.Zero || e.Op == ir.Ref && b.isSettled(e.Var):
		return e
	}
	return b.save(e).Use()
}

// isSettled reports whether v is a temporary that nothing assigns to again.
func (b *builder) isSettled(v *ir.Var) bool { return v.Name == "" && !v.IsGlobal }

// discard evaluates e for its panics.
func (b *builder) discard(e *ir.Expr) {
	if e != nil && e.Value == nil && e.Op != ir.Ref {
		b.emit(ir.Eval(e))
	}
}

// isolated builds an expression that has its first round inside it, for an operand that runs only sometimes, or again and again.
func (b *builder) isolated(build func() *ir.Expr) *ir.Expr {
	var value *ir.Expr
	steps := b.collect(func() { value = build() })
	return sequence(steps, value)
}

func sequence(steps []*ir.Stmt, value *ir.Expr) *ir.Expr {
	if len(steps) == 0 {
		return value
	}
	return &ir.Expr{Op: ir.Seq, Type: value.Type, Body: steps, Args: []*ir.Expr{value}}
}

func (b *builder) variable(v *types.Var) *ir.Expr {
	if mono.IsGlobal(v) {
		return b.program.Global(v).Use()
	}
	return b.vars[v].Use()
}

// local returns a new variable for v.
func (b *builder) local(v *types.Var) *ir.Var {
	b.vars[v] = variableFor(v, b.Type(v.Type()))
	return b.vars[v]
}
