package fmt

import (
	"strconv"
	"unicode/utf8"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"
)

// insert puts n copies of c, if n is positive, at position at of the output.
func (p *printer) insert(at int, c byte, n int) {
	if n <= 0 {
		return
	}
	p.buf = append(p.buf, make([]byte, n)...)
	copy(p.buf[at+n:], p.buf[at:])
	for i := range n {
		p.buf[at+i] = c
	}
}

// pad widens what was printed since start. With zeros set, the 0 flag counts.
func (p *printer) pad(start int, zeros bool) {
	if p.width == 0 {
		return
	}
	missing := p.width - utf8.RuneCount(p.buf[start:])
	switch {
	case p.minus:
		p.insert(len(p.buf), ' ', missing)
	case p.zero && zeros:
		p.insert(start, '0', missing)
	default:
		p.insert(start, ' ', missing)
	}
}

func (p *printer) padded(s string) {
	p.put(s)
	if rt.UsesVerb('0') {
		p.pad(len(p.buf)-len(s), true)
	}
}

func (p *printer) boolean(b bool, verb rune) bool {
	if rt.UsesVerb('%') && verb != 'v' && verb != 't' {
		return false
	}
	p.padded(strconv.FormatBool(b))
	return true
}

func (p *printer) integer(u uint64, signed bool, verb rune) bool {
	switch {
	case rt.UsesVerb('#') && verb == 'v' && p.goSyntax && !signed:
		p.hexadecimal(u, true)
	case verb == 'v' || verb == 'd':
		if rt.UsesVerb('0') || rt.UsesVerb('+') || rt.UsesVerb(' ') {
			p.number(u, signed, 10, "")
		} else {
			p.decimal(u, signed)
		}
	case rt.UsesVerb('b') && verb == 'b':
		p.number(u, signed, 2, "0b")
	case rt.UsesVerb('o') && verb == 'o':
		p.number(u, signed, 8, "")
	case rt.UsesVerb('O') && verb == 'O':
		p.number(u, signed, 8, "0o")
	case rt.UsesVerb('x') && verb == 'x':
		p.number(u, signed, 16, "0x")
	case rt.UsesVerb('X') && verb == 'X':
		start := len(p.buf)
		p.number(u, signed, 16, "0x")
		p.upperCase(start)
	case rt.UsesVerb('c') && verb == 'c':
		start := len(p.buf)
		p.buf = utf8.AppendRune(p.buf, rune(min(u, utf8.MaxRune+1)))
		if rt.UsesVerb('0') {
			p.pad(start, true)
		}
	case rt.UsesVerb('q') && verb == 'q':
		if r := rune(min(u, utf8.MaxRune+1)); p.plus {
			p.padded(strconv.QuoteRuneToASCII(r))
		} else {
			p.padded(strconv.QuoteRune(r))
		}
	case rt.UsesVerb('U') && verb == 'U':
		p.codePoint(u)
	default:
		return false
	}
	return true
}

func (p *printer) decimal(u uint64, signed bool) {
	if signed && int64(u) < 0 {
		p.putByte('-')
		u = -u
	}
	var text [32]byte
	start := len(text)
	for more := true; more; more = u != 0 {
		start--
		text[start&31] = byte('0' + u%10)
		u /= 10
	}
	p.buf = append(p.buf, text[start:]...)
}

func (p *printer) hexadecimal(u uint64, prefixed bool) {
	if !rt.UsesVerb('%') {
		p.put("0x")
		p.buf = strconv.AppendUint(p.buf, u, 16)
		return
	}
	sharp := p.sharp
	p.sharp = prefixed
	p.number(u, false, 16, "0x")
	p.sharp = sharp
}

// number prints an integer's sign, its prefix if that is asked for, and its digits.
func (p *printer) number(u uint64, signed bool, base int, prefix string) {
	start := len(p.buf)
	if rt.UsesVerb('0') && p.hasPrecision && p.precision == 0 && u == 0 {
		p.pad(start, false)
		return
	}
	switch {
	case signed && int64(u) < 0:
		p.putByte('-')
		u = -u
	case rt.UsesVerb('+') && p.plus:
		p.putByte('+')
	case rt.UsesVerb(' ') && p.space:
		p.putByte(' ')
	}
	signSize := len(p.buf) - start
	if rt.UsesVerb('%') && (p.sharp || base == 8) {
		p.put(prefix)
	}
	digits := len(p.buf)
	p.buf = strconv.AppendUint(p.buf, u, base)
	if rt.UsesVerb('0') {
		if count := len(p.buf) - digits; p.hasPrecision {
			p.insert(digits, '0', p.precision-count)
		} else if p.zero && !p.minus {
			p.insert(digits, '0', p.width-signSize-count)
		}
	}
	if rt.UsesVerb('#') && p.sharp && base == 8 && p.buf[digits] != '0' {
		p.insert(digits, '0', 1)
	}
	if rt.UsesVerb('0') {
		p.pad(start, false)
	}
}

func (p *printer) upperCase(start int) {
	for i, c := range p.buf[start:] {
		if c >= 'a' {
			p.buf[start+i] -= 'a' - 'A'
		}
	}
}

func (p *printer) codePoint(u uint64) {
	start := len(p.buf)
	p.put("U+")
	p.buf = strconv.AppendUint(p.buf, u, 16)
	p.upperCase(start)
	p.insert(start+2, '0', max(p.precision, 4)-len(p.buf[start+2:]))
	if rt.UsesVerb('#') && p.sharp && u <= utf8.MaxRune && strconv.IsPrint(rune(u)) {
		p.put(" '" + string(rune(u)) + "'")
	}
	p.pad(start, false)
}

func (p *printer) text(s string, verb rune) bool {
	if rt.UsesVerb('x') && verb == 'x' || rt.UsesVerb('X') && verb == 'X' {
		p.hexText(s, verb)
		return true
	}
	if rt.UsesVerb('.') && p.hasPrecision {
		s = truncate(s, p.precision)
	}
	switch {
	case rt.UsesVerb('q') && verb == 'q' || rt.UsesVerb('#') && verb == 'v' && p.goSyntax:
		s = p.quote(s)
	case rt.UsesVerb('%') && verb != 'v' && verb != 's':
		return false
	}
	p.padded(s)
	return true
}

func truncate(s string, runes int) string {
	end := 0
	for ; runes > 0 && end < len(s); runes-- {
		_, size := utf8.DecodeRuneInString(s[end:])
		end += size
	}
	return s[:end]
}

func (p *printer) quote(s string) string {
	switch {
	case rt.UsesVerb('#') && p.sharp && strconv.CanBackquote(s):
		return "`" + s + "`"
	case rt.UsesVerb('+') && p.plus:
		return strconv.QuoteToASCII(s)
	}
	return strconv.Quote(s)
}

func (p *printer) hexText(s string, verb rune) {
	const digits = "0123456789abcdef"
	start := len(p.buf)
	if p.hasPrecision {
		s = s[:min(len(s), p.precision)]
	}
	for i := range len(s) {
		if p.space && i > 0 {
			p.putByte(' ')
		}
		if p.sharp && (p.space || i == 0) {
			p.put("0x")
		}
		p.buf = append(p.buf, digits[s[i]>>4], digits[s[i]&15])
	}
	if rt.UsesVerb('X') && verb == 'X' {
		p.upperCase(start)
	}
	if rt.UsesVerb('0') {
		p.pad(start, true)
	}
}
