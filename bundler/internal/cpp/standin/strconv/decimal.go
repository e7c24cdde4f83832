package strconv

// exactDecimal is the number 0.digits × 10**point. The digits are ASCII and
// neither start nor end with a zero, so zero has none.
type exactDecimal struct {
	digits []byte
	point  int
}

// expand returns mantissa × 2**exponent with all of its digits.
func expand(mantissa uint64, exponent int) exactDecimal {
	const limbBase, limbDigits = 1_000_000_000, 9
	if mantissa == 0 {
		return exactDecimal{}
	}
	for mantissa&1 == 0 {
		mantissa >>= 1
		exponent++
	}
	// Halving is multiplying by five and moving the point.
	prime, count := uint64(2), exponent
	if exponent < 0 {
		prime, count = 5, -exponent
	}
	limbs := make([]uint64, 0, 8)
	for carry := mantissa; carry > 0 || count > 0; {
		for ; carry > 0; carry /= limbBase {
			limbs = append(limbs, carry%limbBase)
		}
		factor := uint64(1)
		for ; count > 0 && factor < 1<<31; count-- {
			factor *= prime
		}
		for i, limb := range limbs {
			carry += limb * factor
			limbs[i] = carry % limbBase
			carry /= limbBase
		}
	}
	digits := make([]byte, len(limbs)*limbDigits)
	end := len(digits)
	for _, limb := range limbs {
		for range limbDigits {
			end--
			digits[end] = byte('0' + limb%10)
			limb /= 10
		}
	}
	return trimZeros(digits, len(digits)+min(exponent, 0))
}

func trimZeros(digits []byte, point int) exactDecimal {
	for len(digits) > 0 && digits[len(digits)-1] == '0' {
		digits = digits[:len(digits)-1]
	}
	for len(digits) > 0 && digits[0] == '0' {
		digits = digits[1:]
		point--
	}
	return exactDecimal{digits, point}
}

// digit returns digit i, counting the zeros on either side.
func (d exactDecimal) digit(i int) byte {
	if i < 0 || i >= len(d.digits) {
		return '0'
	}
	return d.digits[i]
}

// before orders two positive numbers; equal ones give orEqual.
func (d exactDecimal) before(e exactDecimal, orEqual bool) bool {
	if d.point != e.point {
		return d.point < e.point
	}
	for i := range max(len(d.digits), len(e.digits)) {
		if d.digit(i) != e.digit(i) {
			return d.digit(i) < e.digit(i)
		}
	}
	return orEqual
}

// cut keeps n digits, and adds one to the last if up is set.
func (d exactDecimal) cut(n int, up bool) exactDecimal {
	if !up {
		return trimZeros(d.digits[:n], d.point)
	}
	for n > 0 && d.digits[n-1] == '9' {
		n--
	}
	if n == 0 {
		return exactDecimal{[]byte("1"), d.point + 1}
	}
	return exactDecimal{append(d.digits[:n-1:n-1], d.digits[n-1]+1), d.point}
}

// round keeps at most n digits; a half goes to the even neighbour.
func (d exactDecimal) round(n int) exactDecimal {
	switch {
	case n < 0:
		return exactDecimal{}
	case n >= len(d.digits):
		return d
	}
	next := d.digits[n]
	return d.cut(n, next > '5' || next == '5' && (n+1 < len(d.digits) || d.digit(n-1)&1 == 1))
}

// unpackFloat splits the bits of a positive float into mantissa × 2**exponent.
// Infinity comes out as the power of two after the largest number.
func unpackFloat(bits uint64, bitSize int) (mantissa uint64, exponent int) {
	fractionBits, lowest := 52, -1074
	if bitSize == 32 {
		fractionBits, lowest = 23, -149
	}
	shift := max(bits>>fractionBits, 1) - 1
	return bits - shift<<fractionBits, lowest + int(shift)
}

// halfwayUp returns the boundary between the positive float with these bits and the next.
func halfwayUp(bits uint64, bitSize int) exactDecimal {
	mantissa, exponent := unpackFloat(bits, bitSize)
	return expand(2*mantissa+1, exponent-1)
}
