// Package numeric holds the type sets that the library's generic code accepts,
// and their extreme values.
package numeric

// Signed is any signed integer type.
type Signed interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64
}

// Integer is any integer type.
type Integer interface {
	Signed | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64
}

// Number is any integer or floating-point type.
type Number interface {
	Integer | ~float32 | ~float64
}

// Max returns the largest value of T, which for floats is +Inf.
// It takes O(bits of T), so keep it out of inner loops.
func Max[T Number]() T {
	var zero T
	largest := T(1)
	if largest/2 > 0 {
		return largest / zero
	}
	for largest*2+1 > largest {
		largest = largest*2 + 1
	}
	return largest
}

// Min returns the smallest value of T, which for floats is -Inf.
// It takes O(bits of T).
func Min[T Number]() T { return -Max[T]() - 1 }
