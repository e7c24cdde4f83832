//oigo:operands scanned

package fmt

import (
	"strconv"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"
)

func storeInteger(target any, i int64) {
	if rt.PointsTo(target, rt.Uint) {
		rt.SetUint(target, uint64(i))
	} else if rt.PointsTo(target, rt.Int) {
		rt.SetInt(target, i)
	}
}

// largestSigned returns the greatest signed integer of the size that target points to.
func largestSigned(target any) uint64 { return 1<<(8*rt.ElemSize(target)-1) - 1 }

// digitValue returns 16 or more for what is no hexadecimal digit.
func digitValue(c rune) uint64 {
	if c >= 'A' && c <= 'F' || c >= 'a' && c <= 'f' {
		return uint64(c&7 + 9)
	}
	if c > '9' {
		return 16
	}
	return uint64(c - '0')
}

// integer reads a number, or with %c a rune, that fits in target.
func (s *scanner) integer(target any, verb rune) int64 {
	limit := largestSigned(target)
	if rt.UsesVerb('c') && verb == 'c' {
		s.expectMore()
		c := s.next()
		if c != eof && uint64(c) > limit {
			s.fail("overflow on character value " + string(c))
		}
		return int64(c)
	}
	s.startValue()
	base, sign := uint64(10), int64(1)
	if rt.UsesVerb('%') && verb != 'v' {
		base = s.baseOf(verb)
	}
	if rt.PointsTo(target, rt.Uint) {
		limit += limit + 1
	} else if (!rt.UsesVerb('U') || verb != 'U') && !s.accept("+") && s.accept("-") {
		limit, sign = limit+1, -1
	}
	// %v takes Go's syntax: a base prefix, and underscores between digits.
	afterDigit, valid := verb == 'v' && s.accept("0"), true
	if !afterDigit {
		s.expectMore()
	} else if base = 8; s.accept("bB") {
		base = 2
	} else if !s.accept("oO") && s.accept("xX") {
		base = 16
	}
	var u uint64
	for c := s.next(); ; c = s.next() {
		if digit := digitValue(c); digit < base {
			valid = valid && u <= (limit-digit)/base
			u = u*base + digit
		} else if c == '_' && verb == 'v' {
			valid = valid && afterDigit
		} else {
			s.back(c)
			break
		}
		s.token, afterDigit = append(s.token, byte(c)), c != '_'
	}
	if !valid || !afterDigit || digitValue(rune(s.token[len(s.token)-1])) >= base {
		if rt.ScanErrorsSeen() {
			s.explainInteger(target, verb, int(base))
		}
		s.fail("expected integer")
	}
	return sign * int64(u)
}

// baseOf also reads the U+ of %U.
func (s *scanner) baseOf(verb rune) uint64 {
	s.checkVerb(verb, "bdoUxX", "integer")
	if rt.UsesVerb('U') && verb == 'U' && (s.next() != 'U' || s.next() != '+') {
		s.fail("bad unicode format ")
	}
	switch verb {
	case 'b':
		return 2
	case 'o':
		return 8
	case 'd':
		return 10
	}
	return 16
}

// explainInteger gives the error for a token that is not a number that fits, if it is more than a sign.
func (s *scanner) explainInteger(target any, verb rune, base int) {
	token := string(s.token)
	if verb == 'v' {
		base = 0
	}
	switch {
	case token == "" || token == "+" || token == "-":
	case rt.PointsTo(target, rt.Uint):
		_, err := strconv.ParseUint(token, base, 64)
		s.stop(err)
		s.fail("unsigned integer overflow on token " + token)
	default:
		_, err := strconv.ParseInt(token, base, 64)
		s.stop(err)
		s.fail("integer overflow on token " + token)
	}
}
