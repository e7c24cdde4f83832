package strconv

import "math"

// ParseFloat reads s as the nearest float of the given size.
func ParseFloat(s string, bitSize int) (float64, error) {
	text, negative := cutSign(s)
	var f float64
	var err error
	switch {
	case isWord(s, "nan"):
		return math.NaN(), nil
	case isWord(text, "inf") || isWord(text, "infinity"):
		f = math.Inf(1)
	default:
		d, ok := readDecimal(text)
		if !ok {
			return 0, numError("ParseFloat", s, ErrSyntax)
		}
		if f = nearestFloat(d, bitSize); f > math.MaxFloat64 {
			err = ErrRange
		}
	}
	if negative {
		f = -f
	}
	return f, numError("ParseFloat", s, err)
}

func isWord(s, lowerCase string) bool {
	for i := range min(len(s), len(lowerCase)) {
		if s[i]|32 != lowerCase[i] {
			return false
		}
	}
	return len(s) == len(lowerCase)
}

// readDigits appends the digits that s starts with to dst, and returns what
// follows them. An underscore counts if it separates two digits.
func readDigits(dst []byte, s string, base uint64) (digits []byte, rest string) {
	i := 0
	for ; i < len(s); i++ {
		if digitValue(s[i]) < base {
			dst = append(dst, s[i])
		} else if s[i] != '_' || i == 0 || i+1 == len(s) || digitValue(s[i+1]) >= base {
			break
		}
	}
	return dst, s[i:]
}

// readDecimal reads an unsigned number in Go's syntax, decimal or hexadecimal.
func readDecimal(s string) (d exactDecimal, ok bool) {
	base, letter := uint64(10), byte('e')
	if len(s) > 3 && s[0] == '0' && s[1]|32 == 'x' {
		base, letter, s = 16, 'p', s[2:]
		if s[0] == '_' && digitValue(s[1]) < base {
			s = s[1:]
		}
	}
	digits, s := readDigits(make([]byte, 0, len(s)), s, base)
	point, exponent := len(digits), 0
	if s != "" && s[0] == '.' {
		digits, s = readDigits(digits, s[1:], base)
	}
	ok = base == 10
	if s != "" && s[0]|32 == letter {
		unsigned, negative := cutSign(s[1:])
		var exponentDigits []byte
		exponentDigits, s = readDigits(nil, unsigned, 10)
		for _, c := range exponentDigits {
			if exponent < 10000 {
				exponent = exponent*10 + int(c-'0')
			}
		}
		if negative {
			exponent = -exponent
		}
		ok = len(exponentDigits) > 0
	}
	ok = ok && s == "" && len(digits) > 0
	d = trimZeros(digits, point)
	if base == 10 {
		d.point += exponent
		return d, ok
	}
	// Fifteen hexadecimal digits are enough, with one more bit to say that others follow.
	var mantissa uint64
	for i := range 15 {
		mantissa = mantissa*16 + digitValue(d.digit(i))
	}
	mantissa *= 2
	if len(d.digits) > 15 {
		mantissa++
	}
	return expand(mantissa, min(max(exponent+4*d.point-61, -1200), 1200)), ok
}

// nearestFloat estimates d in floating point, and then steps to the right
// neighbour by exact comparisons unless the estimate had only one rounding.
func nearestFloat(d exactDecimal, bitSize int) float64 {
	const exactDigits, exactPower = 15, 22 // of ten, in a float64
	if len(d.digits) == 0 || d.point < -330 {
		return 0
	}
	leading, f := d.digits[:min(len(d.digits), 18)], 0.0
	for _, c := range leading {
		f = f*10 + float64(c-'0')
	}
	power := min(d.point, 330) - len(leading)
	for left := max(power, -power); left > 0; left -= exactPower {
		scale := 1.0
		for range min(left, exactPower) {
			scale *= 10
		}
		if power < 0 {
			f /= scale
		} else {
			f *= scale
		}
	}
	bits, infinity := math.Float64bits(f), uint64(0x7FF<<52)
	if bitSize == 32 {
		bits, infinity = uint64(math.Float32bits(float32(f))), 0xFF<<23
	} else if len(d.digits) <= exactDigits && max(power, -power) <= exactPower {
		return f
	}
	for bits > 0 && d.before(halfwayUp(bits-1, bitSize), bits&1 == 1) {
		bits--
	}
	for bits < infinity && halfwayUp(bits, bitSize).before(d, bits&1 == 1) {
		bits++
	}
	if bitSize == 32 {
		return float64(math.Float32frombits(uint32(bits)))
	}
	return math.Float64frombits(bits)
}
