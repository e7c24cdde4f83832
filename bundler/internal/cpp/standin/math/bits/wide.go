package bits

//oigo:native multiplyHigh
func mulHigh(x, y uint64) uint64 {
	high, _ := hostMul(x, y)
	return high
}

//oigo:native divideWide
func divWide(high, low, y uint64) uint64 {
	quotient, _ := hostDiv(high, low, y)
	return quotient
}

// Mul64 returns the two halves of x*y.
func Mul64(x, y uint64) (high, low uint64) { return mulHigh(x, y), x * y }

// Div64 divides the number with the given halves by y. The quotient must fit.
func Div64(high, low, y uint64) (quotient, remainder uint64) {
	if y == 0 {
		panic(divideError)
	}
	if y <= high {
		panic(overflowError)
	}
	quotient = divWide(high, low, y)
	return quotient, low - quotient*y
}
