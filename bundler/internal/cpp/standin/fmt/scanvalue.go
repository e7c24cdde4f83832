//oigo:operands scanned

package fmt

import (
	"io"
	"math"
	"strconv"
	"unicode/utf8"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"
)

const (
	decimalDigits = "0123456789_"
	hexDigits     = "0123456789abcdefABCDEF_"
)

// operand reads one value into target, and reports whether all is well.
func (s *scanner) operand(target any, verb rune) bool {
	s.token = s.token[:0]
	if custom, ok := target.(Scanner); ok {
		s.scanCustom(custom, verb)
		return s.err == nil
	}
	switch {
	case rt.PointsTo(target, rt.Int) || rt.PointsTo(target, rt.Uint):
		if i := s.integer(target, verb); s.err == nil {
			storeInteger(target, i)
		}
	case rt.PointsTo(target, rt.String) || rt.PointsTo(target, rt.Slice) && rt.BytesTarget(target):
		if s.text(verb); s.err == nil {
			storeText(target, s.token)
		}
	case rt.PointsTo(target, rt.Float):
		if rt.UsesVerb('%') {
			if name := rt.TypeName(target); name == "*float32" || name == "*float64" {
				s.checkVerb(verb, "beEfFgGv", name[1:])
			}
		}
		s.startValue()
		if f := s.parseFloat(s.floatToken(), 8*rt.ElemSize(target)); s.err == nil {
			rt.SetFloat(target, f)
		}
	case rt.PointsTo(target, rt.Complex):
		if c := s.complex(verb, 4*rt.ElemSize(target)); s.err == nil {
			rt.SetComplex(target, c)
		}
	case rt.PointsTo(target, rt.Bool):
		if b := s.boolean(verb); s.err == nil {
			rt.SetBool(target, b)
		}
	case !rt.ScanErrorsSeen():
		s.fail("")
	case rt.KindOf(target) == rt.Pointer:
		s.fail("can't scan type: " + rt.TypeName(target))
	default:
		s.fail("type not a pointer: " + rt.TypeName(target))
	}
	return s.err == nil
}

func storeText(target any, text []byte) {
	if rt.PointsTo(target, rt.Slice) {
		rt.SetBytes(target, append([]byte{}, text...))
	} else if rt.PointsTo(target, rt.String) {
		rt.SetString(target, string(text))
	}
}

func (s *scanner) startValue() {
	s.skipSpace()
	s.expectMore()
}

func (s *scanner) checkVerb(verb rune, allowed, what string) {
	if !oneOf(allowed, verb) {
		s.fail("bad verb '%" + string(verb) + "' for " + what)
	}
}

func (s *scanner) boolean(verb rune) bool {
	s.startValue()
	if rt.UsesVerb('%') {
		s.checkVerb(verb, "tv", "boolean")
	}
	c := s.next()
	if c|32 == 't' && s.accept("rR") && (!s.accept("uU") || !s.accept("eE")) ||
		c|32 == 'f' && s.accept("aA") && (!s.accept("lL") || !s.accept("sS") || !s.accept("eE")) {
		s.fail("syntax error scanning boolean")
	}
	return c == '1' || c|32 == 't'
}

// floatToken reads the longest text that may be a float.
func (s *scanner) floatToken() string {
	s.token = s.token[:0]
	if s.accept("nN") && s.accept("aA") && s.accept("nN") {
		return string(s.token)
	}
	s.accept("+-")
	if s.accept("iI") && s.accept("nN") && s.accept("fF") {
		return string(s.token)
	}
	digits, exponent := decimalDigits, "eEpP"
	if s.accept("0") && s.accept("xX") {
		digits, exponent = hexDigits, "pP"
	}
	s.acceptRun(digits)
	if s.accept(".") {
		s.acceptRun(digits)
	}
	if s.accept(exponent) {
		s.accept("+-")
		s.acceptRun(decimalDigits)
	}
	return string(s.token)
}

// parseFloat also takes a decimal number with a binary exponent, as in 1.5p3.
func (s *scanner) parseFloat(token string, bitSize int) float64 {
	split := 0
	for split < len(token) && token[split] != 'p' {
		split++
	}
	if split == len(token) || oneOf(token, 'x') || oneOf(token, 'X') {
		f, err := strconv.ParseFloat(token, bitSize)
		s.stop(err)
		return f
	}
	f, err := strconv.ParseFloat(token[:split], bitSize)
	twos := 0
	if err == nil {
		twos, err = strconv.Atoi(token[split+1:])
	}
	if failure, ok := err.(*strconv.NumError); rt.ScanErrorsSeen() && ok { //nolint:errorlint // strconv does not wrap it
		failure.Num = token
	}
	s.stop(err)
	return math.Ldexp(f, twos)
}

func (s *scanner) complex(verb rune, partSize int) complex128 {
	s.checkVerb(verb, "beEfFgGv", "complex")
	s.startValue()
	parenthesised := s.accept("(")
	realPart := s.floatToken()
	s.token = s.token[:0]
	ok := s.accept("+-")
	imaginaryPart := string(s.token)
	if ok {
		imaginaryPart += s.floatToken()
	}
	if !ok || !s.accept("i") || parenthesised && !s.accept(")") {
		s.fail("syntax error scanning complex number")
	}
	return complex(s.parseFloat(realPart, partSize), s.parseFloat(imaginaryPart, partSize))
}

// text leaves a string's value in the token.
func (s *scanner) text(verb rune) {
	if rt.UsesVerb('%') {
		s.checkVerb(verb, "svqxX", "string")
	}
	s.startValue()
	switch {
	case rt.UsesVerb('q') && verb == 'q':
		s.quotedText()
	case rt.UsesVerb('x') && verb == 'x' || rt.UsesVerb('X') && verb == 'X':
		s.hexText()
	default:
		c := s.next()
		for ; c != eof && !isSpace(c); c = s.next() {
			s.token = utf8.AppendRune(s.token, c)
		}
		s.back(c)
	}
}

// required reads a rune that must be there.
func (s *scanner) required() rune {
	c := s.next()
	if c == eof {
		s.stop(io.ErrUnexpectedEOF)
	}
	return c
}

func (s *scanner) quotedText() {
	quote := s.next()
	if quote != '"' && quote != '`' {
		s.fail("expected quoted string")
	}
	for c := s.required(); c != quote && c != eof; c = s.required() {
		s.token = utf8.AppendRune(s.token, c)
		if c == '\\' && quote == '"' {
			s.token = utf8.AppendRune(s.token, s.required())
		}
	}
	if quote == '"' {
		text, err := strconv.Unquote(`"` + string(s.token) + `"`)
		s.stop(err)
		s.token = []byte(text)
	}
}

func (s *scanner) hexText() {
	digits := hexDigits[:len(hexDigits)-1]
	for s.accept(digits) {
		last := len(s.token) - 1
		low := s.required()
		if !oneOf(digits, low) {
			s.fail("illegal hex digit")
		}
		s.token[last] = byte(digitValue(rune(s.token[last]))<<4 | digitValue(low))
	}
	if len(s.token) == 0 {
		s.fail("no hex data for %x string")
	}
}
