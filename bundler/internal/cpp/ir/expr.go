package ir

import (
	"go/constant"
	"go/token"
	"go/types"
)

// Op is the kind of an expression. Each comment gives its operands, and the fields that it uses.
type Op uint8

// The expressions. Ref, Deref, and a Field or Index of such are places, which can be assigned to.
const (
	Const       Op = iota // Value; Text is its spelling, or Var its name, if the source has one
	Zero                  // the zero value of Type
	Ref                   // Var
	Field                 // (x): number Index of a struct or tuple
	Deref                 // (pointer), Checked; Text is the message if that is not the usual one
	Index                 // (array, slice or string; index), Checked
	Addr                  // (place); Brief if nothing keeps it beyond the operation that takes it
	Unary                 // (x): Token
	Binary                // (x, y): Token; Checked for a division or shift that C++ does not define
	And                   // (x, y)
	Or                    // (x, y)
	Cond                  // (condition, x, y)
	IsNil                 // (x)
	Convert               // (x): between numbers, or between types with the same bits
	Composite             // (elements...): a struct, array or tuple; missing ones at the end are zero
	New                   // (value): the address of a new variable
	Box                   // (x): an interface or func value that holds x; Index comes to number its type, or the function that Text names
	Unbox                 // (boxed), which is known to hold a Type
	TypeIs                // (interface): whether it holds a type that Accepts
	Assert                // (interface): Unbox, or a panic
	Call                  // (arguments...): Func; Brief if it is fmt's Scan, and only nil and io.EOF are told from its other errors
	CallMethod            // (interface, arguments...): Method
	CallValue             // (func value, arguments...)
	Lambda                // Func, which may use the variables around it
	Native                // (arguments...): Primitive
	Seq                   // (x), after Body
	Fact                  // Fact about the whole program; Index is the character for UsesVerb
	Unsupported           // Text is why a program that reaches it is refused
)

// FactKind is something that is false until the whole program shows otherwise.
type FactKind uint8

// The facts.
const (
	Recovers       FactKind = iota // it calls recover
	ScanErrorsSeen                 // it can tell one error of fmt's Scan family from another
	UsesVerb                       // a format that reaches fmt has the character in a directive
	MessagesSeen                   // it recovers, or traces its panics
	HasGoroutines                  // it has a go statement
)

// Expr is an expression. Type is nil if it has no value.
type Expr struct {
	Op      Op
	Checked bool
	Brief   bool
	Fact    FactKind
	Token   token.Token
	Index   int
	Type    types.Type
	Args    []*Expr
	// Pos is set, if panics are traced, on the operations that may panic or call.
	Pos token.Pos

	// Value is also set on arithmetic that is constant, and kept for the names in it.
	Value     constant.Value
	Text      string
	Var       *Var
	Func      *Func
	Method    *types.Func
	Primitive *Primitive
	Accepts   func(types.Type) bool
	Body      []*Stmt
}

// NewExpr returns an expression that needs only operands.
func NewExpr(op Op, t types.Type, args ...*Expr) *Expr { return &Expr{Op: op, Type: t, Args: args} }

// Constant returns value as a t.
func Constant(value constant.Value, t types.Type) *Expr {
	return &Expr{Op: Const, Type: types.Default(t), Value: value}
}

// Int returns a constant int.
func Int[N int | int64](n N) *Expr { return Constant(constant.MakeInt64(int64(n)), IntType) }

// Bool returns a constant bool.
func Bool(b bool) *Expr { return Constant(constant.MakeBool(b), BoolType) }

// String returns a constant string.
func String(s string) *Expr { return Constant(constant.MakeString(s), StringType) }

// ZeroOf returns the zero value of t.
func ZeroOf(t types.Type) *Expr {
	switch {
	case Is(t, types.IsBoolean):
		return Constant(constant.MakeBool(false), t)
	case Is(t, types.IsInteger|types.IsFloat):
		return Constant(constant.MakeInt64(0), t)
	}
	return &Expr{Op: Zero, Type: t}
}

// Use returns a reference to v.
func (v *Var) Use() *Expr { return &Expr{Op: Ref, Type: v.Type, Var: v} }

// FieldOf selects a field of a struct, or a value of a tuple.
func FieldOf(x *Expr, i int) *Expr {
	return &Expr{Op: Field, Type: Parts(x.Type)[i].Type(), Index: i, Args: []*Expr{x}}
}

// IndexOf selects an element, with a check.
func IndexOf(x, i *Expr) *Expr {
	t := types.Type(types.Typ[types.Uint8])
	if !Is(x.Type, types.IsString) {
		t = Elem(x.Type)
	}
	return &Expr{Op: Index, Type: t, Checked: true, Args: []*Expr{x, i}}
}

// DerefOf follows a pointer, with a check unless it plainly is not nil.
func DerefOf(pointer *Expr) *Expr {
	if pointer.Op == Addr {
		return pointer.Args[0]
	}
	return &Expr{Op: Deref, Type: Elem(pointer.Type), Checked: pointer.Op != New, Args: []*Expr{pointer}}
}

// Pointee follows a pointer that cannot be nil. If that is the address of a place, the place keeps its own check.
func Pointee(pointer *Expr) *Expr {
	if pointer.Op == Addr {
		return pointer.Args[0]
	}
	return DerefOf(pointer).Unchecked()
}

// Unchecked turns off the check of e, which the caller knows to be needless.
func (e *Expr) Unchecked() *Expr {
	e.Checked = false
	return e
}

// AddrOf takes the address of a place.
func AddrOf(place *Expr) *Expr {
	if place.Op == Deref && !place.Checked {
		return place.Args[0]
	}
	return NewExpr(Addr, types.NewPointer(place.Type), place)
}

// Lend takes the address of a place for one operation that does not keep it.
func Lend(place *Expr) *Expr {
	return &Expr{Op: Addr, Type: types.NewPointer(place.Type), Brief: true, Args: []*Expr{place}}
}

// NewOf allocates a variable that holds value.
func NewOf(value *Expr) *Expr { return NewExpr(New, types.NewPointer(value.Type), value) }

// Not negates a condition.
func Not(x *Expr) *Expr {
	switch {
	case x.Op == Const:
		return Bool(!x.IsTrue())
	case x.Op == Unary && x.Token == token.NOT:
		return x.Args[0]
	}
	return &Expr{Op: Unary, Token: token.NOT, Type: x.Type, Args: []*Expr{x}}
}

// Operate applies an operator whose C++ meaning is Go's.
func Operate(x *Expr, op token.Token, y *Expr) *Expr {
	e := &Expr{Op: Binary, Token: op, Type: x.Type, Args: []*Expr{x, y}}
	if IsComparison(op) {
		e.Type = BoolType
	}
	return e
}

// IsComparison reports whether op yields a bool.
func IsComparison(op token.Token) bool { return op.Precedence() == token.EQL.Precedence() }

// Join combines conditions with And or Or. With none, it gives that operation's neutral value.
func Join(op Op, conditions ...*Expr) *Expr {
	if len(conditions) == 0 {
		return Bool(op == And)
	}
	joined := conditions[0]
	for _, next := range conditions[1:] {
		joined = NewExpr(op, BoolType, joined, next)
	}
	return joined
}

// Call returns a call of fn.
func (fn *Func) Call(args ...*Expr) *Expr {
	return &Expr{Op: Call, Type: fn.Result, Func: fn, Args: args}
}

// SliceOf returns a slice of a new array that holds the elements.
func SliceOf(t types.Type, elements []*Expr) *Expr {
	return View.Of(t, NewOf(NewExpr(Composite, types.NewArray(Elem(t), int64(len(elements))), elements...)))
}

// Elements returns the elements of what SliceOf made, or of a nil slice.
func (e *Expr) Elements() ([]*Expr, bool) {
	if !e.Is(View) || e.Args[0].Op != New {
		return nil, e.Op == Zero
	}
	array := e.Args[0].Args[0]
	return array.Args, array.Op == Composite && int64(len(array.Args)) == Len(array.Type)
}

// Is reports whether e applies the primitive.
func (e *Expr) Is(p *Primitive) bool { return e.Op == Native && e.Primitive == p }

// IsTrue reports whether e is the constant true.
func (e *Expr) IsTrue() bool {
	return e.Op == Const && e.Value.Kind() == constant.Bool && constant.BoolVal(e.Value)
}

// IsFalse reports whether e is the constant false.
func (e *Expr) IsFalse() bool {
	return e.Op == Const && e.Value.Kind() == constant.Bool && !constant.BoolVal(e.Value)
}

// IsZero reports whether e plainly is its type's zero value.
func (e *Expr) IsZero() bool {
	n, isInteger := e.Integer()
	return e.Op == Zero || e.IsFalse() || isInteger && n == 0
}

// Integer returns the value of an integer constant that fits in an int64.
func (e *Expr) Integer() (int64, bool) {
	if e.Value == nil || e.Value.Kind() != constant.Int {
		return 0, false
	}
	return constant.Int64Val(e.Value)
}

// IsData reports whether e is a constant, or a struct or array of such.
func (e *Expr) IsData() bool {
	if e.Op != Composite {
		return e.Value != nil || e.Op == Zero
	}
	for _, element := range e.Args {
		if !element.IsData() {
			return false
		}
	}
	return true
}

// Root returns the place that e is a field or array element of, or else e.
func (e *Expr) Root() *Expr {
	for e.Op == Field || e.Op == Index && IsA[*types.Array](e.Args[0].Type) {
		e = e.Args[0]
	}
	return e
}

// IsPlace reports whether e has an address.
func (e *Expr) IsPlace() bool {
	root := e.Root()
	return root.Op == Ref || root.Op == Deref || root.Op == Index && IsA[*types.Slice](root.Args[0].Type)
}
