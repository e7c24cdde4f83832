package build

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/source"
)

// frame is the innermost Go function: the declaration or a literal.
type frame struct {
	fn        *ir.Func
	signature *types.Signature
	// results holds the named results, and the others too if a return must store them.
	results []*ir.Var
	// storesResults is set when a return must assign to the results, since other code can see them.
	storesResults bool
	// end is the block that a return leaves, for the deferred calls to run before the results are read.
	end *ir.Label
	// scope is the variable of the DeferScope, and claim holds the right to recover.
	scope, claim *ir.Var
	targets      []*branchTarget
}

// declaration builds the body of a declared function.
func (b *builder) declaration() {
	fn := b.fn
	if directive, isExtern := source.Directive(b.Decl, "extern"); isExtern {
		var err error
		if fn.Bridge, err = b.program.bridge(b.Func, directive, true); err != nil {
			fn.Body = b.collect(func() { b.emit(ir.Eval(unsupported(nil, err.Error()))) })
		}
		return
	}
	fn.Body = b.collect(func() {
		native, isNative := source.Directive(b.Decl, "native")
		switch {
		case b.isBroken():
		case b.Decl.Body != nil:
			b.body(b.Object.Signature(), b.Decl.Body)
		case isNative && !fn.IsUsers:
			b.emit(ir.Returning(ir.Builtin(native).Of(fn.Result, uses(fn.Params)...))...)
		default:
			b.emit(ir.Eval(unsupported(nil, "a function with no body needs an //oigo:extern directive")))
		}
	})
}

func uses(vars []*ir.Var) []*ir.Expr {
	list := make([]*ir.Expr, len(vars))
	for i, v := range vars {
		list[i] = v.Use()
	}
	return list
}

// newLambda returns a function with no body yet, and a parameter for each of a signature's.
func (b *builder) newLambda(signature *types.Signature) *ir.Func {
	fn := &ir.Func{Pos: b.pos, Result: ir.ResultOf(signature), IsUsers: b.fn.IsUsers, Operands: b.fn.Operands}
	for param := range signature.Params().Variables() {
		fn.Params = append(fn.Params, variableFor(param, param.Type()))
	}
	return fn
}

func lambdaOf(fn *ir.Func, t types.Type) *ir.Expr { return &ir.Expr{Op: ir.Lambda, Type: t, Func: fn} }

func (b *builder) lambda(literal *ast.FuncLit) *ir.Expr {
	t, outer, wholeValue := b.TypeOf(literal), b.frame, b.wholeValue
	b.operation = token.NoPos
	fn := b.newLambda(t.(*types.Signature))
	fn.Pos, b.frame = literal.Pos(), &frame{fn: fn}
	fn.Body = b.collect(func() { b.body(b.Package.Info.TypeOf(literal).(*types.Signature), literal.Body) })
	b.frame, b.wholeValue = outer, wholeValue
	return lambdaOf(fn, t)
}

// wrapper returns a func value of type t whose body is one call.
func (b *builder) wrapper(t types.Type, call func(args []*ir.Expr) *ir.Expr) *ir.Expr {
	fn := b.newLambda(t.Underlying().(*types.Signature))
	fn.IsWrapper = true
	fn.Body = b.collect(func() { b.emit(ir.Returning(call(uses(fn.Params)))...) })
	return lambdaOf(fn, t)
}

// body writes a declaration or a literal, given its signature as written.
func (b *builder) body(signature *types.Signature, block *ast.BlockStmt) {
	b.signature = b.Type(signature).(*types.Signature)
	for i, param := range parametersOf(signature) {
		b.vars[param] = b.fn.Params[i]
	}
	shape := b.shapeOf(block)
	if shape.recovers {
		b.claim = b.save(ir.Claim.Of(ir.PointerType))
	}
	b.storesResults = shape.defers || shape.returnsFromLoop || b.exposesResults(signature, block)
	for v := range signature.Results().Variables() {
		if v.Name() != "" || b.storesResults {
			result := b.local(v)
			if result.Name == "" {
				result.Name = "result"
			}
			b.results = append(b.results, result)
			b.emit(ir.Let(result, ir.ZeroOf(result.Type)))
		}
	}
	if !shape.defers {
		b.block(block)
		return
	}
	write := func() { b.deferring(block) }
	if !shape.defersInOrder {
		b.scope = &ir.Var{Name: "scope", Type: ir.PointerType}
		write = func() {
			b.emit(&ir.Stmt{Kind: ir.DeferScope, Var: b.scope, Body: b.collect(func() { b.block(block) })})
		}
	}
	if len(b.results) == 0 {
		write()
		return
	}
	b.end = &ir.Label{}
	b.emit(&ir.Stmt{Kind: ir.Block, Label: b.end, Body: b.collect(write)}, b.returnOf(uses(b.results)))
}

// bodyShape describes a function's own statements, not those of its literals.
type bodyShape struct {
	defers, recovers, returnsFromLoop bool
	// defersInOrder: each defer is in the outermost block and runs at most once, so the rest can be nested inside it.
	defersInOrder bool
}

func (b *builder) shapeOf(block *ast.BlockStmt) bodyShape {
	shape := bodyShape{defersInOrder: true}
	var loopEnd token.Pos
	ast.PreorderStack(block, nil, func(node ast.Node, stack []ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncLit:
			return false
		case *ast.DeferStmt:
			shape.defers, shape.defersInOrder = true, shape.defersInOrder && len(stack) == 1
		case *ast.BranchStmt:
			shape.defersInOrder = shape.defersInOrder && node.Tok != token.GOTO
		case *ast.CallExpr:
			shape.recovers = shape.recovers || b.Builtin(node.Fun) == "recover"
		case *ast.RangeStmt:
			if ir.IsA[*types.Signature](b.TypeOf(node.X)) {
				loopEnd = max(loopEnd, node.End())
			}
		case *ast.ReturnStmt:
			shape.returnsFromLoop = shape.returnsFromLoop || node.Pos() < loopEnd
		}
		return true
	})
	return shape
}

// exposesResults reports whether a pointer or a closure could show a named result after the function has returned.
func (b *builder) exposesResults(signature *types.Signature, block *ast.BlockStmt) (exposes bool) {
	results := slices.Collect(signature.Results().Variables())
	if len(results) == 0 || results[0].Name() == "" {
		return false
	}
	ast.PreorderStack(block, nil, func(node ast.Node, stack []ast.Node) bool {
		if name, ok := node.(*ast.Ident); ok && slices.Contains(results, b.Var(name)) {
			t := b.TypeOf(name)
			hasPointerMethods := types.NewMethodSet(types.NewPointer(t)).Len() > 0
			exposes = exposes || hasPointerMethods || ir.IsAggregate(t) || slices.ContainsFunc(stack, func(outer ast.Node) bool {
				_, isLiteral := outer.(*ast.FuncLit)
				unary, isUnary := outer.(*ast.UnaryExpr)
				return isLiteral || isUnary && unary.Op == token.AND
			})
		}
		return !exposes
	})
	return exposes
}

func (b *builder) returnOf(values []*ir.Expr) *ir.Stmt {
	switch len(values) {
	case 0:
		return &ir.Stmt{Kind: ir.Return}
	case 1:
		return &ir.Stmt{Kind: ir.Return, X: values[0]}
	}
	return &ir.Stmt{Kind: ir.Return, X: ir.NewExpr(ir.Composite, b.fn.Result, values...)}
}

func (b *builder) returnStatement(s *ast.ReturnStmt) {
	results := b.signature.Results()
	typeOf := func(i int) types.Type { return results.At(i).Type() }
	switch {
	case len(s.Results) == 0:
		b.leave()
	case b.storesResults:
		targets := make([]target, len(b.results))
		for i, result := range b.results {
			targets[i].place = result.Use()
		}
		b.store(targets, b.expandedAs(s.Results, typeOf))
		b.leave()
	case len(s.Results) < results.Len() && types.Identical(b.TypeOf(s.Results[0]), results):
		b.emit(ir.Returning(b.expr(s.Results[0]))...)
	default:
		b.emit(b.returnOf(b.expandedAs(s.Results, typeOf)))
	}
}

// leave returns from the function, whose results are in their variables.
func (b *builder) leave() {
	switch loop := b.innermostYield(); {
	case loop != nil:
		b.exit(loop, b.leave)
	case b.end != nil:
		b.emit(&ir.Stmt{Kind: ir.Break, Label: b.end})
	default:
		b.emit(b.returnOf(uses(b.results)))
	}
}
