package fmt

import (
	"math"
	"strconv"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"
)

const floatVerbs = "vbgGxXfFeE"

func (p *printer) float(f float64, bitSize int, verb rune) bool {
	format, precision := byte('g'), -1
	if rt.UsesVerb('%') {
		switch verb {
		case 'v':
		case 'f', 'F':
			format, precision = 'f', 6
		case 'e', 'E':
			format, precision = byte(verb), 6
		case 'b', 'g', 'G', 'x', 'X':
			format = byte(verb)
		default:
			return false
		}
		if p.hasPrecision {
			precision = p.precision
		}
	}
	start := len(p.buf)
	// The sign comes first and apart, since zeros go between it and the digits.
	switch {
	case math.Signbit(f) && !math.IsNaN(f):
		p.putByte('-')
		f = -f
	case p.plus:
		p.putByte('+')
	case rt.UsesVerb(' ') && p.space:
		p.putByte(' ')
	case f > math.MaxFloat64:
		p.putByte('+')
	}
	digits, finite := len(p.buf), f <= math.MaxFloat64
	if f > math.MaxFloat64 {
		p.put("Inf")
	} else {
		p.buf = strconv.AppendFloat(p.buf, f, format, precision, bitSize)
	}
	if rt.UsesVerb('#') && p.sharp && finite && format != 'b' {
		p.keepPointAndZeros(digits, format, precision)
	}
	if rt.UsesVerb('0') {
		if p.zero && !p.minus && finite {
			p.insert(digits, '0', p.width-(len(p.buf)-start))
		}
		p.pad(start, false)
	}
	return true
}

// keepPointAndZeros gives the number printed since start the form of the # flag.
func (p *printer) keepPointAndZeros(start int, format byte, precision int) {
	missing := 0
	if oneOf("gGx", rune(format)) {
		if missing = precision; precision < 0 {
			missing = 6
		}
	}
	exponentLetter := byte('e')
	if format|32 == 'x' {
		exponentLetter = 'p'
	}
	end, hasPoint, significant := start, false, false
	for ; end < len(p.buf) && p.buf[end]|32 != exponentLetter; end++ {
		if c := p.buf[end]; c == '.' {
			hasPoint = true
		} else if significant = significant || c != '0'; significant {
			missing--
		}
	}
	if !hasPoint && !significant {
		missing--
	}
	p.insert(end, '0', missing)
	if !hasPoint {
		p.insert(end, '.', 1)
	}
}

func (p *printer) complex(c complex128, partSize int, verb rune) bool {
	if rt.UsesVerb('%') && !oneOf(floatVerbs, verb) {
		return false
	}
	plus := p.plus
	p.putByte('(')
	p.float(real(c), partSize, verb)
	p.plus = true
	p.float(imag(c), partSize, verb)
	p.plus = plus
	p.put("i)")
	return true
}
