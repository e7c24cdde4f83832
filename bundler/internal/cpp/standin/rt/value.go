package rt

import "reflect"

// Kind classifies a value by its underlying type. The nil interface has kind 0.
type Kind uint8

// The kinds. Uint includes uintptr.
const (
	Bool Kind = iota + 1
	Int
	Uint
	Float
	Complex
	String
	Array
	Slice
	Map
	Struct
	Pointer
	Func
)

// Access tells how far a struct field is visible outside its package.
type Access uint8

// The kinds of access. An Embedded field is itself unexported, but its own
// exported fields are visible.
const (
	Exported Access = iota
	Embedded
	Unexported
)

var kinds = map[reflect.Kind]Kind{
	reflect.Bool: Bool, reflect.String: String,
	reflect.Int: Int, reflect.Int8: Int, reflect.Int16: Int, reflect.Int32: Int, reflect.Int64: Int,
	reflect.Uint: Uint, reflect.Uint8: Uint, reflect.Uint16: Uint, reflect.Uint32: Uint,
	reflect.Uint64: Uint, reflect.Uintptr: Uint,
	reflect.Float32: Float, reflect.Float64: Float, reflect.Complex64: Complex, reflect.Complex128: Complex,
	reflect.Array: Array, reflect.Slice: Slice, reflect.Map: Map, reflect.Struct: Struct,
	reflect.Pointer: Pointer, reflect.Func: Func,
}

// KindOf returns the kind of x.
func KindOf(x any) Kind { return kinds[reflect.ValueOf(x).Kind()] }

// Is reports whether x has the constant kind k. It is false at compile time, so
// that the code it guards is not emitted, when no operand of fmt's Print family
// has or contains a value of that kind.
func Is(x any, k Kind) bool { return KindOf(x) == k }

// PointsTo reports whether x is a pointer to the constant kind k. It is false at
// compile time when no operand of fmt's Scan family is such a pointer.
func PointsTo(x any, k Kind) bool { return KindOf(x) == Pointer && ElemKind(x) == k }

// UsesVerb is false at compile time when every format given to fmt is a constant
// and no directive in them contains c. The percent sign counts as part of its
// directive, and '0' stands for any width or precision.
func UsesVerb(_ byte) bool { return true }

// ScanErrorsSeen is false at compile time when the program drops the errors of
// fmt's Scan family, or only compares them with nil and io.EOF.
func ScanErrorsSeen() bool { return true }

// AsBool returns the value of an x of kind Bool.
func AsBool(x any) bool { return reflect.ValueOf(x).Bool() }

// AsInt returns the value of an x of kind Int.
func AsInt(x any) int64 { return reflect.ValueOf(x).Int() }

// AsUint returns the value of an x of kind Uint.
func AsUint(x any) uint64 { return reflect.ValueOf(x).Uint() }

// AsFloat returns the value of an x of kind Float.
func AsFloat(x any) float64 { return reflect.ValueOf(x).Float() }

// AsComplex returns the value of an x of kind Complex.
func AsComplex(x any) complex128 { return reflect.ValueOf(x).Complex() }

// AsString returns the value of an x of kind String.
func AsString(x any) string { return reflect.ValueOf(x).String() }

// Size returns how many bytes x's value takes.
func Size(x any) int { return int(reflect.TypeOf(x).Size()) }

// Address returns where a pointer, map, function or slice points, 0 if it is nil.
func Address(x any) uint64 { return uint64(reflect.ValueOf(x).Pointer()) }

// TypeName returns x's type as %T prints it.
func TypeName(x any) string { return reflect.TypeOf(x).String() }

// Comparable reports whether x's type allows ==.
func Comparable(x any) bool { return reflect.TypeOf(x).Comparable() }

// SetBool stores v through p, a pointer to kind Bool.
func SetBool(p any, v bool) { reflect.ValueOf(p).Elem().SetBool(v) }

// SetInt stores v through p, a pointer to kind Int.
func SetInt(p any, v int64) { reflect.ValueOf(p).Elem().SetInt(v) }

// SetUint stores v through p, a pointer to kind Uint.
func SetUint(p any, v uint64) { reflect.ValueOf(p).Elem().SetUint(v) }

// SetFloat stores v through p, a pointer to kind Float.
func SetFloat(p any, v float64) { reflect.ValueOf(p).Elem().SetFloat(v) }

// SetComplex stores v through p, a pointer to kind Complex.
func SetComplex(p any, v complex128) { reflect.ValueOf(p).Elem().SetComplex(v) }

// SetString stores v through p, a pointer to kind String.
func SetString(p any, v string) { reflect.ValueOf(p).Elem().SetString(v) }

// SetBytes stores v through p, for which BytesTarget holds.
func SetBytes(p any, v []byte) { reflect.ValueOf(p).Elem().SetBytes(v) }

// BytesTarget reports whether p, a pointer to a slice, points to one of bytes.
func BytesTarget(p any) bool { return reflect.TypeOf(p).Elem().Elem().Kind() == reflect.Uint8 }

// Assign stores v through the pointer target if v's type allows it, and reports whether it did.
func Assign(target, v any) bool {
	variable := reflect.ValueOf(target).Elem()
	if !reflect.TypeOf(v).AssignableTo(variable.Type()) {
		return false
	}
	variable.Set(reflect.ValueOf(v))
	return true
}

// IsFloat is the constant that tells whether T has kind Float.
func IsFloat[T any]() bool { return kinds[reflect.TypeFor[T]().Kind()] == Float }
