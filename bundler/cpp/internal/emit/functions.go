package emit

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/bundler/cpp/internal/escape"
	"github.com/oigo-cp/oigo/bundler/cpp/internal/mono"
	"github.com/oigo-cp/oigo/bundler/cpp/internal/source"
)

// body is the state of translating one top-level function or initialiser.
type body struct {
	*generator
	*escape.Func
	*frame
	lines []string
	// steps and storage come before the current statement; see order.go.
	steps   []step
	storage []string
	// declarations counts the lines so far that a goto may not jump over.
	declarations int
	variables    map[*types.Var]code
	visible      map[string]bool
	declared     []string
	labels       map[*types.Label]string
	labelNames   map[string]bool
	// evaluated holds the operands of a deferred call; a method's name stands for its receiver.
	evaluated map[ast.Expr][]code
	// inTable is set inside a literal that has a function of its own; see tables.go.
	inTable bool
}

// frame is the innermost Go function: the declaration or a literal.
type frame struct {
	signature *types.Signature
	// results is set when a return must store its values, for a deferred call or a closure to see.
	results []code
	named   []code
	// guard names the goFrame of a function that defers, and claim its right to recover.
	guard, claim string
	// insideGuard is set in the lambda whose end runs the deferred calls.
	insideGuard bool
	// members are the variables that a recursive closure reaches through "this".
	members []*types.Var
	targets []*branchTarget
}

func (g *generator) newBody(fn *mono.Func) *body {
	if problem, broken := fn.Package.ProblemIn(fn.Syntax); broken {
		if fn.Package == g.program.Main {
			g.blame, g.via = problem.Pos, nil
		}
		g.refuse(problem.Reason)
	}
	return &body{
		generator: g, Func: g.analysis.Func(fn), frame: &frame{}, variables: map[*types.Var]code{}, visible: map[string]bool{},
		labels: map[*types.Label]string{}, labelNames: map[string]bool{}, evaluated: map[ast.Expr][]code{},
	}
}

func (b *body) isUsersCode() bool { return b.Package == b.program.Main }

// note records where the translation is, for a refusal.
func (b *body) note(node ast.Node) {
	if b.isUsersCode() {
		b.blame, b.via = node.Pos(), nil
	}
}

// function returns the name of fn, and sees that it is translated.
func (g *generator) function(fn *mono.Func) string {
	if target, ok := source.Directive(fn.Decl, "link"); ok && fn.Package != g.program.Main {
		path, name, _ := strings.Cut(target, ".")
		fn = g.libraryFunc(path, name)
	}
	if g.funcs[fn] == "" {
		parts := typeWords(fn.TypeArgs)
		owner := types.Object(fn.Object)
		if receiver := fn.Object.Signature().Recv(); receiver != nil {
			base, _ := mono.Pointee(receiver.Type())
			owner, parts = types.Unalias(base).(*types.Named).Obj(), append(parts, fn.Object.Name())
		}
		g.funcs[fn] = g.names.object(owner, parts...)
		g.later(func() { g.translate(fn) })
	}
	return g.funcs[fn]
}

// functionValue is function for one that is not called on the spot.
func (g *generator) functionValue(fn *mono.Func) string {
	g.facts.mayBeDeferred(fn)
	return g.function(fn)
}

func (g *generator) libraryFunc(path, name string) *mono.Func {
	if pkg := g.program.Import(path); pkg != nil {
		if obj, ok := pkg.Types.Scope().Lookup(name).(*types.Func); ok {
			return g.program.Func(obj, nil)
		}
	}
	g.refuse(path + "." + name + ", which this needs, is not supported in C++")
	return nil
}

func (g *generator) translate(fn *mono.Func) {
	isUsers := fn.Package == g.program.Main
	if isUsers {
		g.blame, g.via = fn.Decl.Pos(), nil
	} else if g.via == nil {
		g.via = fn
	}
	name := g.funcs[fn]
	if directive, ok := source.Directive(fn.Decl, "extern"); ok {
		g.extern(fn, directive)
		return
	}
	b := g.newBody(fn)
	prototype := func(params []string) string {
		return fmt.Sprintf("%s %s(%s)", g.spell(fn.Signature.Results()), name, strings.Join(params, ", "))
	}
	if fn.Decl.Body == nil {
		native, ok := source.Directive(fn.Decl, "native")
		if !ok || isUsers {
			g.refuse("a function with no body needs an //oigo:extern directive")
		}
		params, args := g.parameters(fn.Signature.Params(), b.newName)
		g.define(name, prototype(params), "return "+apply(native, args...).text+";", false)
		return
	}
	params, lines := b.functionBody(fn.Object.Signature(), fn.Decl.Body, g.facts.deferrable[fn], nil)
	b.note(fn.Decl)
	g.define(name, prototype(params), strings.Join(lines, "\n"), isUsers)
}

// functionBody translates a declaration or a literal, given its signature as written.
func (b *body) functionBody(signature *types.Signature, block *ast.BlockStmt, deferrable bool, members []*types.Var) (params, lines []string) {
	outer := b.frame
	b.frame = &frame{signature: b.Type(signature).(*types.Signature), members: members}
	defer func() { b.frame = outer }()
	lines = b.nested(func() {
		vars := slices.Collect(signature.Params().Variables())
		if signature.Recv() != nil {
			vars = slices.Insert(vars, 0, signature.Recv())
		}
		for _, v := range vars {
			params = append(params, b.parameter(v))
		}
		defers, recovers, returnsFromLoop := b.survey(block)
		if recovers {
			b.facts.noteRecover(b.generator)
			b.claim = b.newName("")
			b.line("auto " + b.claim + " = goClaim();")
		} else if deferrable && b.facts.recovers {
			b.line("goClaim();") // so that no function below this one can recover
		}
		b.declareResults(signature.Results(), defers || returnsFromLoop)
		switch {
		case !defers:
			b.statements(block.List)
			return
		case b.DefersInOrder(block):
			b.deferring(block.List)
		default:
			b.guard, b.insideGuard = b.newName("frame"), true
			b.block("goGuard([&](goFrame& "+b.guard+") {", func() { b.statements(block.List) }, "});")
		}
		if len(b.results) > 0 {
			b.line(returning(b.results))
		}
	})
	return params, lines
}

// survey looks at a function's own statements, not those of its literals.
func (b *body) survey(block *ast.BlockStmt) (defers, recovers, returnsFromLoop bool) {
	var loopEnd token.Pos
	ast.Inspect(block, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncLit:
			return false
		case *ast.DeferStmt:
			defers = true
		case *ast.CallExpr:
			recovers = recovers || b.Builtin(node.Fun) == "recover"
		case *ast.RangeStmt:
			if isA[*types.Signature](b.TypeOf(node.X)) {
				loopEnd = max(loopEnd, node.End())
			}
		case *ast.ReturnStmt:
			returnsFromLoop = returnsFromLoop || node.Pos() < loopEnd
		}
		return true
	})
	return defers, recovers, returnsFromLoop
}

func (b *body) declareResults(results *types.Tuple, stored bool) {
	for v := range results.Variables() {
		stored = stored || v.Name() != "" && b.OnHeap(v)
	}
	for v := range results.Variables() {
		value := b.zero(b.Type(v.Type()))
		if stored || len(b.Uses(v)) > 0 {
			b.declare(v, value)
			value = b.variables[v]
		}
		b.named = append(b.named, value)
	}
	if stored {
		b.results = b.named
	}
}

func returning(values []code) string {
	switch len(values) {
	case 0:
		return "return;"
	case 1:
		return "return " + values[0].typed() + ";"
	}
	return "return " + braces(values...).text + ";"
}

func (b *body) returnStatement(s *ast.ReturnStmt) {
	results := b.signature.Results()
	typeOf := func(i int) types.Type { return results.At(i).Type() }
	switch {
	case len(s.Results) == 0:
		b.leave()
	case b.results != nil:
		targets := make([]target, len(b.results))
		for i, result := range b.results {
			targets[i] = target{place: result, typ: typeOf(i)}
		}
		b.store(targets, b.expandedAs(s.Results, typeOf, b.exprAs))
		b.leave()
	case len(s.Results) < results.Len() && types.Identical(b.TypeOf(s.Results[0]), results):
		b.line("return " + b.absorb(b.expr(s.Results[0])).text + ";")
	default:
		values := b.expandedAs(s.Results, typeOf, b.exprAs)
		if len(values) > 1 {
			values = []code{braces(values...)}
		}
		b.line(returning([]code{b.absorb(values[0])}))
	}
}

// leave returns from the function, whose results are in their variables.
func (b *body) leave() {
	switch loop := b.innermostYield(); {
	case loop != nil:
		b.exit(loop, b.leave)
	case b.insideGuard:
		b.line("return;")
	default:
		b.line(returning(b.named))
	}
}
