package atomic

import "github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"

// Value holds values that all have one type.
type Value struct{ v any }

// Load returns the last value that was stored, or nil.
func (v *Value) Load() any { return load(&v.v) }

// Store sets the value.
func (v *Value) Store(value any) {
	v.check("store", value)
	v.v = value
}

// Swap sets the value and returns what it was.
func (v *Value) Swap(value any) any {
	old := v.Load()
	v.check("swap", value)
	v.v = value
	return old
}

// CompareAndSwap sets the value if it is old, and reports whether it was.
func (v *Value) CompareAndSwap(old, value any) bool {
	if value != nil && old != nil && !rt.SameType(old, value) {
		panic("sync/atomic: compare and swap of inconsistently typed values")
	}
	present := v.Load()
	if v.check("compare and swap", value); present != old {
		return false
	}
	v.v = value
	return true
}

func (v *Value) check(operation string, value any) {
	if value == nil {
		panic("sync/atomic: " + operation + " of nil value into Value")
	}
	if v.v != nil && !rt.SameType(v.v, value) {
		panic("sync/atomic: " + operation + " of inconsistently typed value into Value")
	}
}
