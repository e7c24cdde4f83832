package build

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"math"
	"regexp"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// constant builds a constant expression as a t, as near to how it is written as is safe.
func (b *builder) constant(e ast.Expr, t types.Type) *ir.Expr {
	e, t = ast.Unparen(e), types.Default(t)
	value := b.constantOf(e)
	switch {
	case value.Kind() == constant.Unknown:
		return unsupported(t, "this constant comes from a package that is not supported in C++")
	case ir.Is(t, types.IsInteger):
		value = constant.ToInt(value)
	}
	c := ir.Constant(value, t)
	switch e := e.(type) {
	case *ast.BasicLit:
		if ir.Is(t, types.IsInteger) && keptLiteral.MatchString(e.Value) {
			if c.Text = e.Value; e.Kind == token.INT {
				c.Text = strings.ReplaceAll(e.Value, "_", "")
			}
		}
	case *ast.Ident:
		if obj, ok := b.Package.Info.Uses[e].(*types.Const); ok && b.program.isUsers(obj) {
			c.Var = b.program.namedConstant(obj, t)
		}
	case *ast.BinaryExpr:
		if sum := b.constantArithmetic(e, t); sum != nil {
			sum.Value = value
			return sum
		}
	}
	return c
}

// keptLiteral matches the literals that mean the same in C++, and whose spelling says something.
var keptLiteral = regexp.MustCompile(`^('([ -&(-\[\]-~]|\\[nrt\\'])'|0[xX][_[:xdigit:]]{1,7}|0[bB][_01]{1,31})$`)

// constantArithmetic keeps an operation on a named constant, if its operands are ordinary values of type t.
func (b *builder) constantArithmetic(e *ast.BinaryExpr, t types.Type) *ir.Expr {
	if !b.fn.IsUsers || !ir.Is(t, types.IsInteger) || ir.SizeOf(t) < 8 || !strings.Contains("+ - * / % << >>", e.Op.String()) {
		return nil
	}
	var operands []*ir.Expr
	for _, operand := range []ast.Expr{e.X, e.Y} {
		value := b.constantOf(operand)
		if value == nil || e.Op == token.QUO && value.Kind() != constant.Int {
			return nil
		}
		if n, exact := constant.Int64Val(constant.ToInt(value)); !exact || n < 0 {
			return nil
		}
		operands = append(operands, b.constant(operand, t))
	}
	hasName := func(e *ir.Expr) bool { return e.Var != nil || e.Op == ir.Binary }
	if !hasName(operands[0]) && !hasName(operands[1]) || !isPlain(e.Op, operands[1], t) {
		return nil
	}
	return ir.Operate(operands[0], e.Op, operands[1])
}

// namedConstant returns the C++ constant for obj, if that can stand for it as a t, and else nil.
func (p *Program) namedConstant(obj *types.Const, t types.Type) *ir.Var {
	own, value := types.Default(obj.Type()), obj.Val()
	if ir.Is(obj.Type(), types.IsUntyped) && ir.Is(own, types.IsNumeric) {
		// One written like 1e9+7 is nearly always meant as an integer.
		if _, isInteger := constant.Int64Val(constant.ToInt(value)); isInteger {
			own = ir.IntType
		} else if f, _ := constant.Float64Val(constant.ToFloat(value)); ir.IsKind(own, types.Float64) && !math.IsInf(f, 0) && ir.IsKind(t, types.Float64) {
			own = t.Underlying()
		} else {
			return nil
		}
	}
	if ir.Is(own, types.IsComplex) || ir.Is(t, types.IsComplex) || !ir.IsA[*types.Basic](t) {
		return nil
	}
	if p.globals[obj] == nil {
		if ir.Is(own, types.IsInteger) {
			value = constant.ToInt(value)
		}
		own = own.Underlying()
		p.globals[obj] = &ir.Var{Name: obj.Name(), Type: own, IsGlobal: true, Object: obj, Init: ir.Constant(value, own), Doc: p.Docs[obj.Pos()]}
	}
	return p.globals[obj]
}
