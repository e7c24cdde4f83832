package opt

import "github.com/oigo-cp/oigo/bundler/internal/cpp/ir"

// appendStringsInPlace makes "s += t" take time in proportion to t. Each such statement
// gets a buffer that its results are cut from. Where s is the last result, the bytes after
// it belong to no string yet, so t can go there.
func appendStringsInPlace(p *ir.Program) {
	eachSite(p, func(e *ir.Expr, where site) {
		if e.Op == ir.Call && packageOf(e.Func) == "strconv" && (e.Func.Name == "Atoi" || e.Func.Name == "ParseInt") && len(e.Args) > 0 {
			parseInPlace(e.Args[0])
		}
		s := where.stmt
		if s.Kind != ir.Assign || e != s.Y || !e.Is(ir.Concat) || where.times < often || e.Args[0].Op != s.X.Op || e.Args[0].Key() != s.X.Key() {
			return
		}
		buffer, more := &ir.Var{Name: "textBuffer", Type: ir.BytesType, IsGlobal: true}, e.Args[1]
		if len(e.Args) > 2 {
			more = ir.Concat.Of(e.Type, e.Args[1:]...)
		}
		if more.Is(ir.RuneToString) {
			e.Replace(ir.AppendRune.Of(e.Type, ir.Lend(buffer.Use()), e.Args[0], more.Args[0]))
		} else {
			e.Replace(ir.AppendText.Of(e.Type, ir.Lend(buffer.Use()), e.Args[0], more))
		}
	})
}

// parseInPlace spares the text of a number its copy, also if that is made by a function like Scanner.Text.
func parseInPlace(text *ir.Expr) {
	if fn := text.Func; text.Op == ir.Call && !fn.IsUsers && len(fn.Params) == 1 && fn.Params[0].Uses == 1 && len(fn.Body) == 1 && fn.Body[0].Kind == ir.Return && fn.Body[0].X.Is(ir.BytesToString) {
		inlined, arg := fn.Body[0].X.Clone(), text.Args[0]
		substitute([]*ir.Stmt{ir.Eval(inlined)}, map[*ir.Var]func() *ir.Expr{fn.Params[0]: func() *ir.Expr { return arg }})
		text.Replace(inlined)
	}
	if text.Is(ir.BytesToString) {
		text.Primitive = ir.ViewString
	}
}
