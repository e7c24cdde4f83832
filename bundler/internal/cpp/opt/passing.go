package opt

import (
	"go/types"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// sparePassingValues allocates nothing for a string or a map that one operation uses and forgets.
// Nothing can change the bytes in between, since operands have no effect on each other.
func sparePassingValues(p *ir.Program) {
	rewriteAll(p, ir.Rewriter{Expr: func(e *ir.Expr) {
		switch {
		case e.Op == ir.Call && packageOf(e.Func) == "strconv" && (e.Func.Name == "Atoi" || e.Func.Name == "ParseInt") && len(e.Args) > 0:
			readInPlace(e.Args[0])
		case e.Is(ir.Print):
			e.Args = printedInPlace(e.Args)
		case e.Is(ir.MapGet) && e.Args[0].Is(ir.MapOf) && ir.Is(e.Args[1].Type, types.IsBoolean):
			chooseWithoutMap(e)
		case e.Is(ir.MapGet), e.Is(ir.MapFind), e.Is(ir.MapDelete):
			readInPlace(e.Args[1])
		}
	}})
}

// readInPlace spares string(bytes) its copy, also if that is made by a function like Scanner.Text.
func readInPlace(text *ir.Expr) {
	if fn := text.Func; text.Op == ir.Call && !fn.IsUsers && len(fn.Params) == 1 && fn.Params[0].Uses == 1 && len(fn.Body) == 1 && fn.Body[0].Kind == ir.Return && fn.Body[0].X.Is(ir.BytesToString) {
		inlined, arg := fn.Body[0].X.Clone(), text.Args[0]
		substitute([]*ir.Stmt{ir.Eval(inlined)}, map[*ir.Var]func() *ir.Expr{fn.Params[0]: func() *ir.Expr { return arg }})
		text.Replace(inlined)
	}
	if text.Is(ir.BytesToString) {
		text.Primitive = ir.ViewString
	}
}

func printedInPlace(parts []*ir.Expr) (spared []*ir.Expr) {
	for _, part := range parts {
		switch readInPlace(part); {
		case part.Is(ir.Concat):
			spared = append(spared, printedInPlace(part.Args)...)
		case part.Is(ir.RuneToString):
			spared = append(spared, ir.PrintRune.Of(part.Args[0].Type, part.Args[0]))
		default:
			spared = append(spared, part)
		}
	}
	return spared
}

// chooseWithoutMap rewrites map[bool]T{true: x, false: y}[condition], which Go's users write for want of "?:".
func chooseWithoutMap(e *ir.Expr) {
	entries, isKnown := e.Args[0].Args[0].Elements()
	choice := ir.NewExpr(ir.Cond, e.Type, e.Args[1], ir.ZeroOf(e.Type), ir.ZeroOf(e.Type))
	for _, entry := range entries {
		if isKnown = isKnown && entry.Op == ir.Composite && len(entry.Args) == 2 && entry.Args[0].Op == ir.Const; isKnown {
			choice.Args[map[bool]int{true: 1, false: 2}[entry.Args[0].IsTrue()]] = entry.Args[1]
		}
	}
	if isKnown {
		e.Replace(choice)
	}
}
