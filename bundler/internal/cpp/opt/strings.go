package opt

import "github.com/oigo-cp/oigo/bundler/internal/cpp/ir"

// appendStringsInPlace makes "s += t" take time in proportion to t. Each such statement
// gets a buffer that its results are cut from. Where s is the last result, the bytes after
// it belong to no string yet, so t can go there.
func appendStringsInPlace(p *ir.Program) {
	eachSite(p, func(e *ir.Expr, where site) {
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
