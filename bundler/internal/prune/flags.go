package prune

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"

	"golang.org/x/tools/go/types/typeutil"
)

// flags decides the conditions that are the same on every platform: those made of literals,
// of constants that are declared as such, and of variables that start as such and are never changed.
type flags struct {
	*Program
	locals map[types.Object]ast.Expr // the values of local constants
}

func (p *Program) flagsIn(d *Decl) flags {
	f := flags{p, map[types.Object]ast.Expr{}}
	d.Inspect(func(n ast.Node) bool {
		if spec, ok := n.(*ast.ValueSpec); ok && len(spec.Values) == len(spec.Names) {
			for i, name := range spec.Names {
				if local, ok := p.Info.Defs[name].(*types.Const); ok {
					f.locals[local] = spec.Values[i]
				}
			}
		}
		return true
	})
	return f
}

// valueOf returns the value of a plain constant or of a switch, or the length of one, and else nil.
func (f flags) valueOf(e ast.Expr) constant.Value {
	if f.isPlain(e) {
		return f.Info.Types[e].Value
	}
	if call, ok := ast.Unparen(e).(*ast.CallExpr); ok && typeutil.Callee(f.Info, call) == types.Universe.Lookup("len") {
		if text := f.valueOf(call.Args[0]); text != nil {
			return constant.MakeInt64(int64(len(constant.StringVal(text))))
		}
	}
	v := f.variable(e)
	switch start, isSwitch := f.switches[v]; {
	case !isSwitch:
		return nil
	case start == nil:
		return zeroValues[v.Type().Underlying().(*types.Basic).Info()&switchKinds]
	case f.isPlain(start):
		return f.Info.Types[start].Value
	}
	return nil
}

// decides returns the value of a condition that is known before any of it runs.
func (f flags) decides(e ast.Expr) (value, known bool) {
	if value := f.valueOf(e); value != nil {
		return constant.BoolVal(value), true
	}
	switch e := ast.Unparen(e).(type) {
	case *ast.UnaryExpr:
		if e.Op == token.NOT {
			value, known = f.decides(e.X)
			return !value, known
		}
	case *ast.BinaryExpr:
		if e.Op == token.LAND || e.Op == token.LOR {
			value, known = f.decides(e.X)
			if known && value != (e.Op == token.LOR) {
				return f.decides(e.Y)
			}
			return value, known
		}
		if x, y := f.valueOf(e.X), f.valueOf(e.Y); x != nil && y != nil {
			return constant.Compare(x, e.Op, y), true
		}
	}
	return false, false
}

// isAlways reports whether a condition has this value, whatever it runs to get there.
func (f flags) isAlways(want bool, e ast.Expr) bool {
	if value, known := f.decides(e); known {
		return value == want
	}
	both, ok := ast.Unparen(e).(*ast.BinaryExpr)
	return ok && (both.Op == token.LAND && !want || both.Op == token.LOR && want) && (f.isAlways(want, both.X) || f.isAlways(want, both.Y))
}

// mayMatch reports whether a switch on tag, which may be nil, can choose a clause for the value e.
func (f flags) mayMatch(tag, e ast.Expr) bool {
	if tag == nil {
		return !f.isAlways(false, e)
	}
	x, y := f.valueOf(tag), f.valueOf(e)
	return x == nil || y == nil || constant.Compare(x, token.EQL, y)
}

func (f flags) isPlain(e ast.Expr) bool {
	if f.Info.Types[e].Value == nil {
		return false
	}
	switch e := ast.Unparen(e).(type) {
	case *ast.BasicLit:
		return true
	case *ast.Ident:
		return f.isPlainConstant(e)
	case *ast.SelectorExpr:
		return f.isPlainConstant(e.Sel)
	case *ast.UnaryExpr:
		return e.Op == token.NOT && f.isPlain(e.X)
	case *ast.BinaryExpr:
		return e.Op.Precedence() <= token.EQL.Precedence() && f.isPlain(e.X) && f.isPlain(e.Y)
	}
	return false
}

func (f flags) isPlainConstant(name *ast.Ident) bool {
	obj := f.Info.Uses[name]
	if obj.Parent() == types.Universe {
		return name.Name != "iota"
	}
	if d := f.declOf[obj]; d != nil {
		return len(d.Values) == 1 && f.isPlain(d.Values[0])
	}
	// In "const (x = x; y)" the checker takes the second x for the first, which must not loop.
	value := f.locals[obj]
	return value != nil && value.End() <= name.Pos() && f.isPlain(value)
}
