package build

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// This is what a file that traces panics needs, and the pasted one does without.

// operationPos returns the position that Go's traces give for an operation that may panic or call.
func operationPos(e ast.Expr) token.Pos {
	switch e := e.(type) {
	case *ast.CallExpr:
		return e.Lparen
	case *ast.IndexExpr:
		return e.Lbrack
	case *ast.SliceExpr:
		return e.Lbrack
	case *ast.BinaryExpr:
		return e.OpPos
	case *ast.SelectorExpr:
		return e.Sel.Pos()
	}
	return e.Pos()
}

// locate gives e the position of the operation being built, unless it has one or is too plain to need one.
func (b *builder) locate(e *ir.Expr) *ir.Expr {
	if e == nil || e.Pos.IsValid() || !b.program.TracesPanics {
		return e
	}
	switch e.Op {
	case ir.Call, ir.CallMethod, ir.CallValue, ir.Assert, ir.Native, ir.Index, ir.Field, ir.Deref:
		e.Pos = b.operation
	case ir.Binary:
		if e.Checked {
			e.Pos = b.operation
		}
	}
	return e
}

// reportInFull returns the statements that end the program with the text that Go's runtime has for a panic's value.
func (p *Program) reportInFull(x *ir.Expr) []*ir.Stmt {
	b := &builder{program: p}
	b.emit(ir.Eval(ir.Crash.Of(nil, b.panicText(x))))
	return b.out
}

func (b *builder) panicText(x *ir.Expr) *ir.Expr {
	t, textResult := x.Type, ir.TupleOf(ir.StringType)
	for _, name := range []string{"Error", "String"} {
		method := types.NewFunc(token.NoPos, nil, name, types.NewSignatureType(nil, nil, nil, nil, textResult, false))
		if types.Implements(t, types.NewInterfaceType([]*types.Func{method}, nil).Complete()) {
			return b.early(b.program.callOn(x, method, nil))
		}
	}
	name := b.program.printedType(t)
	_, isNamed := types.Unalias(t).(*types.Named)
	switch {
	case !ir.Is(t, types.IsBoolean|types.IsNumeric|types.IsString):
		return ir.String("(" + name + ")")
	case !isNamed:
		return b.printed(x)
	case ir.Is(t, types.IsString):
		return concatenate(ir.StringType, ir.String(name+`("`), assignable(x, ir.StringType), ir.String(`")`))
	}
	return concatenate(ir.StringType, ir.String(name+"("), b.printed(x), ir.String(")"))
}
