package strconv

import (
	"math"
	"math/bits"
)

// FormatFloat returns f as AppendFloat writes it.
func FormatFloat(f float64, format byte, precision, bitSize int) string {
	return string(AppendFloat(formatted[:0], f, format, precision, bitSize))
}

// FormatComplex returns c as (a+bi), each part as AppendFloat writes it.
func FormatComplex(c complex128, format byte, precision, bitSize int) string {
	if bitSize != 64 && bitSize != 128 {
		panic("invalid bitSize")
	}
	imaginary := FormatFloat(imag(c), format, precision, bitSize/2)
	if imaginary[0] != '+' && imaginary[0] != '-' {
		imaginary = "+" + imaginary
	}
	return "(" + FormatFloat(real(c), format, precision, bitSize/2) + imaginary + "i)"
}

// AppendFloat appends f in one of the formats b, e, E, f, g, G, x and X. A
// negative precision asks for the fewest digits that read back as f.
func AppendFloat(dst []byte, f float64, format byte, precision, bitSize int) []byte {
	pattern := math.Float64bits(f) << 1 >> 1
	if bitSize == 32 {
		f = float64(float32(f))
		pattern = uint64(math.Float32bits(float32(f)) << 1 >> 1)
	} else if bitSize != 64 {
		panic("strconv: illegal AppendFloat/FormatFloat bitSize")
	}
	switch {
	case math.IsNaN(f):
		return append(dst, "NaN"...)
	case f > math.MaxFloat64:
		return append(dst, "+Inf"...)
	case f < -math.MaxFloat64:
		return append(dst, "-Inf"...)
	case format != 'b' && format != 'f' && format|32 != 'e' && format|32 != 'g' && format|32 != 'x':
		return append(dst, '%', format)
	case math.Signbit(f):
		dst = append(dst, '-')
	}
	mantissa, exponent := unpackFloat(pattern, bitSize)
	switch format | 32 {
	case 'b':
		return appendExponent(AppendUint(dst, mantissa, 10), 'p', exponent, 0)
	case 'x':
		return appendHexFloat(dst, mantissa, exponent, format, precision)
	}
	if format == 'f' && uint(precision) < 20 && uint(-exponent-1) < 63 {
		if scaled, fits := scaleAndRound(mantissa, -exponent, precision); fits {
			digits := AppendUint(make([]byte, 0, 24), scaled, 10)
			return appendDecimal(dst, trimZeros(digits, len(digits)-precision), format, precision)
		}
	}
	d := expand(mantissa, exponent)
	if precision < 0 && pattern != 0 {
		d = shortest(d, pattern, bitSize)
	}
	return appendDecimal(dst, d, format, precision)
}

// scaleAndRound returns mantissa × 10**tens / 2**twos, rounded to even: the
// everyday %.6f without long arithmetic.
func scaleAndRound(mantissa uint64, twos, tens int) (scaled uint64, fits bool) {
	scale := uint64(1)
	for range tens {
		scale *= 10
	}
	high, low := bits.Mul64(mantissa, scale)
	scaled = high<<(64-twos) | low>>twos
	if low<<(64-twos)|scaled&1 > 1<<63 {
		scaled++
	}
	return scaled, high>>(twos-1) == 0
}

// shortest returns the closest among the shortest numbers that round to d, the
// float with the given bits.
func shortest(d exactDecimal, pattern uint64, bitSize int) exactDecimal {
	const tieThatRoundsUp = 0x39800000 // float32(0x1p-12): the real package's one exception
	low, high, even := halfwayUp(pattern-1, bitSize), halfwayUp(pattern, bitSize), pattern&1 == 0
	n := 1 // the digits that both boundaries start with cannot be enough
	for n < len(low.digits) && low.point == high.point && low.digit(n-1) == high.digit(n-1) {
		n++
	}
	for ; n < len(d.digits); n++ {
		down, up := d.cut(n, false), d.cut(n, true)
		switch downFits, upFits := low.before(down, even), up.before(high, even); {
		case upFits && bitSize == 32 && pattern == tieThatRoundsUp:
			return up
		case downFits && upFits:
			return d.round(n)
		case downFits:
			return down
		case upFits:
			return up
		}
	}
	return d
}

// appendDecimal rounds d to a precision that is not negative, and lays it out.
func appendDecimal(dst []byte, d exactDecimal, format byte, precision int) []byte {
	scientific := format|32 == 'e'
	if format|32 == 'g' {
		limit := 6
		if precision >= 0 {
			limit = max(precision, 1)
			d = d.round(limit)
		}
		scientific = len(d.digits) > 0 && (d.point < -3 || d.point > limit)
		precision = -1
	}
	whole := d.point
	if scientific {
		whole = 1
	}
	if precision < 0 {
		precision = len(d.digits) - whole
	} else if d = d.round(whole + precision); !scientific {
		whole = d.point
	}
	for i := min(0, whole-1); i < whole+max(precision, 0); i++ {
		if i == whole {
			dst = append(dst, '.')
		}
		dst = append(dst, d.digit(i))
	}
	if !scientific {
		return dst
	}
	if len(d.digits) == 0 {
		d.point = 1
	}
	return appendExponent(dst, format&32|'E', d.point-1, 10)
}

// appendExponent writes a leading zero if the exponent's size is below padBelow.
func appendExponent(dst []byte, letter byte, exponent, padBelow int) []byte {
	sign := byte('+')
	if exponent < 0 {
		sign, exponent = '-', -exponent
	}
	dst = append(dst, letter, sign)
	if exponent < padBelow {
		dst = append(dst, '0')
	}
	return AppendUint(dst, uint64(exponent), 10)
}

func appendHexFloat(dst []byte, mantissa uint64, exponent int, format byte, precision int) []byte {
	const one = 1 << 60 // leaves fifteen hexadecimal digits after the point
	exponent += 60
	if mantissa == 0 {
		exponent = 0
	}
	for mantissa != 0 && mantissa < one {
		mantissa *= 2
		exponent--
	}
	if uint(precision) < 15 {
		dropped := 60 - 4*precision
		mantissa = (mantissa + 1<<(dropped-1) - 1 + mantissa>>dropped&1) >> dropped << dropped
		if mantissa == 2*one {
			mantissa = one
			exponent++
		}
	}
	dst = append(dst, '0', format)
	for i := 0; i == 0 || i <= precision || precision < 0 && mantissa != 0; i++ {
		if i == 1 {
			dst = append(dst, '.')
		}
		c := digitSymbols[mantissa/one]
		if c > '9' {
			c = c - 32 | format&32
		}
		dst = append(dst, c)
		mantissa = mantissa % one * 16
	}
	return appendExponent(dst, format-'x'+'p', exponent, 10)
}
