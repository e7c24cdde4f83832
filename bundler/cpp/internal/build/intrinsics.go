package build

import (
	"go/ast"
	"go/constant"
	"go/types"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/bundler/cpp/internal/ir"
	"github.com/oigo-cp/oigo/bundler/cpp/internal/mono"
)

var systemCalls = map[string]*ir.Primitive{
	"Read": ir.Read, "ReadAhead": ir.ReadAhead, "Skip": ir.Skip, "InputMark": ir.InputMark,
	"Write": ir.Write, "WriteByte": ir.WriteByte, "WriteError": ir.WriteErr, "OutputRoom": ir.OutputRoom, "Flush": ir.Flush,
	"Exit": ir.Exit, "Now": ir.Now, "Collect": ir.Collect, "Args": ir.Args,
}

// intrinsic builds a call of package rt, which documents each function.
func (b *builder) intrinsic(fn *mono.Func, e *ast.CallExpr) *ir.Expr {
	name := fn.Object.Name()
	switch name {
	case "UsesVerb":
		return &ir.Expr{Op: ir.Fact, Fact: ir.UsesVerb, Index: b.intOf(e.Args[0]), Type: ir.BoolType}
	case "ScanErrorsSeen":
		return &ir.Expr{Op: ir.Fact, Fact: ir.ScanErrorsSeen, Type: ir.BoolType}
	case "GlobalSeedWorks":
		return ir.Bool(b.program.seedWorks())
	case "IsFloat":
		return ir.Bool(ir.Is(fn.TypeArgs[0], types.IsFloat))
	case "Is", "PointsTo":
		wanted := kind(b.intOf(e.Args[1]))
		return &ir.Expr{Op: ir.TypeIs, Type: ir.BoolType, Args: []*ir.Expr{b.early(b.expr(e.Args[0]))}, Accepts: func(t types.Type) bool {
			if name == "PointsTo" {
				return kindOf(t) == pointerKind && kindOf(ir.Elem(t)) == wanted
			}
			return kindOf(t) == wanted
		}}
	}
	args := b.arguments(e, fn.Signature)
	if primitive := systemCalls[name]; primitive != nil {
		return b.early(primitive.Of(ir.ResultOf(fn.Signature), args...))
	}
	return b.early(b.program.reflector(fn, b.fn.Operands).Call(args...))
}

func (b *builder) intOf(e ast.Expr) int {
	n, _ := constant.Int64Val(b.constantOf(e))
	return int(n)
}

func (p *Program) seedWorks() bool {
	return slices.ContainsFunc(p.Main.Files[0].Comments, func(group *ast.CommentGroup) bool {
		return slices.ContainsFunc(group.List, func(c *ast.Comment) bool { return strings.TrimSpace(c.Text) == "//go:debug randseednop=0" })
	})
}
