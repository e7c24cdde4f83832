package build

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/mono"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/source"
)

var systemCalls = map[string]*ir.Primitive{
	"Read": ir.Read, "ReadAhead": ir.ReadAhead, "Skip": ir.Skip, "InputMark": ir.InputMark,
	"Write": ir.Write, "WriteByte": ir.WriteByte, "WriteError": ir.WriteErr, "OutputRoom": ir.OutputRoom, "Flush": ir.Flush,
	"WriteStdout": ir.WriteStdout, "FlushStdout": ir.FlushStdout,
	"Exit": ir.Exit, "Now": ir.Now, "Collect": ir.Collect, "Args": ir.Args, "Environment": ir.Environment, "HeapFigure": ir.HeapFigure,
	"OpenFile": ir.OpenFile, "ReadFile": ir.ReadFile, "WriteFile": ir.WriteFile, "SeekFile": ir.SeekFile, "CloseFile": ir.CloseFile,
	"DescribeFile": ir.DescribeFile, "RemoveFile": ir.RemoveFile, "MakeFolder": ir.MakeFolder, "Hash": ir.Hash,
	"Resume": ir.ResumeFiber, "Suspend": ir.SuspendFiber, "EndFiber": ir.EndFiber, "RunDeferred": ir.RunDeferred, "Sleep": ir.Sleep, "Fail": ir.Fail,
	"PrintFrames": ir.PrintFrames,
}

// intrinsic builds a call of package rt, which documents each function.
func (b *builder) intrinsic(fn *mono.Func, e *ast.CallExpr) *ir.Expr {
	name := fn.Object.Name()
	switch name {
	case "UsesVerb":
		return &ir.Expr{Op: ir.Fact, Fact: ir.UsesVerb, Index: b.intOf(e.Args[0]), Type: ir.BoolType}
	case "ScanErrorsSeen":
		return &ir.Expr{Op: ir.Fact, Fact: ir.ScanErrorsSeen, Type: ir.BoolType}
	case "Recovers":
		return &ir.Expr{Op: ir.Fact, Fact: ir.Recovers, Type: ir.BoolType}
	case "HasGoroutines":
		return &ir.Expr{Op: ir.Fact, Fact: ir.HasGoroutines, Type: ir.BoolType}
	case "TracesPanics":
		return ir.Bool(b.program.TracesPanics)
	case "IsEmpty":
		return ir.Bool(ir.SizeOf(fn.TypeArgs[0]) == 0)
	case "HasPointers":
		return ir.Bool(ir.HasPointers(fn.TypeArgs[0]))
	case "GlobalSeedWorks":
		return ir.Bool(b.program.seedWorks())
	case "LogShowsFiles":
		return ir.Bool(b.program.logShowsFiles())
	case "HasLiteralWith":
		return ir.Bool(b.program.hasLiteralWith(constant.StringVal(b.constantOf(e.Args[0]))))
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
	switch name {
	case "AsChannel":
		return assignable(args[0], ir.ResultOf(fn.Signature))
	case "SameType":
		return ir.Operate(ir.TypeID.Of(ir.IntType, args[0]), token.EQL, ir.TypeID.Of(ir.IntType, args[1]))
	case "DeepEqual":
		return b.deepEqual(args[0], args[1])
	case "Blank":
		return b.early(b.program.blank(fn.TypeArgs[0]).Call(args...))
	case "EachNumber":
		return b.early(b.program.eachNumber(fn.Signature).Call(args...))
	}
	if primitive := systemCalls[name]; primitive != nil {
		return b.early(primitive.Of(ir.ResultOf(fn.Signature), args...))
	}
	return b.early(b.program.reflector(fn, b.fn.Operands).Call(args...))
}

func (b *builder) intOf(e ast.Expr) int {
	n, _ := constant.Int64Val(b.constantOf(e))
	return int(n)
}

// isIntrinsic reports whether the compiler builds a call of fn itself.
func (b *builder) isIntrinsic(fn *mono.Func) bool {
	_, isMarked := source.Directive(fn.Decl, "intrinsic")
	return fn.Package.Types.Path() == source.Intrinsics || isMarked && !b.program.isUsers(fn.Object)
}

// blank returns rt.Blank for an interface.
func (p *Program) blank(iface types.Type) *ir.Func {
	return p.helper("blank", ir.AnyOperand, []types.Type{iface}, func(fn *ir.Func) {
		fn.Params, fn.Result, fn.Body = []*ir.Var{parameter("x", iface)}, iface, []*ir.Stmt{fail(NilText)}
		fn.ByType = &ir.ByType{Case: func(value func() *ir.Expr) []*ir.Stmt {
			t := value().Type
			if ir.IsA[*types.Pointer](t) {
				return ir.Returning(assignable(assignable(ir.NewOf(ir.ZeroOf(ir.Elem(t))), t), iface))
			}
			return ir.Returning(assignable(ir.ZeroOf(t), iface))
		}}
	})
}
