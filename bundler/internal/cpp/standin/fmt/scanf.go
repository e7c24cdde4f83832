//oigo:operands scanned

package fmt

import (
	"bufio"
	"io"
	"unicode/utf8"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"
)

// Fscanf reads values as the format says.
func Fscanf(r io.Reader, format string, a ...any) (int, error) {
	s, n := newScanner(r), 0
	_, isBuffered := r.(*bufio.Reader)
	for format != "" && s.err == nil {
		if format = s.matchLiteral(format); format == "" || s.err != nil {
			break
		}
		// The format's last byte is the verb, whatever it is.
		width, ok, rest := leadingNumber(format[1 : len(format)-1])
		if s.width = width; !ok {
			s.width = unlimited
		}
		directive := format[len(format)-1-len(rest):]
		verb, size := utf8.DecodeRuneInString(directive)
		format = directive[size:]
		if verb != 'c' {
			s.skipSpace()
		}
		switch {
		case s.err != nil:
		case verb == '%':
			if s.expectMore(); !s.accept("%") {
				s.fail("missing literal %")
			}
		case n == len(a):
			s.fail("too few operands for format '%" + directive + "'")
		case !ok && isBuffered && isUsualVerb(verb, a[n]) && scanQuickly(r, a[n], a[n]):
			n++
		default:
			s.room = s.width
			if s.operand(a[n], verb) {
				n++
			}
			s.room = unlimited
		}
	}
	if n < len(a) {
		s.fail("too many operands")
	}
	return n, s.err
}

// isUsualVerb reports whether verb reads a plain token into target just as Fscan does.
func isUsualVerb(verb rune, target any) bool {
	return verb == 'd' && rt.PointsTo(target, rt.Int) || verb == 's' && rt.PointsTo(target, rt.String) ||
		verb == 'f' && rt.PointsTo(target, rt.Float)
}

// matchLiteral consumes the input that the start of a format spells out, and
// returns the format from its next directive on. If a literal that starts with %%
// does not match, that pair is tried again as a directive, which skips spaces.
func (s *scanner) matchLiteral(whole string) string {
	format := whole
	for format != "" && s.err == nil {
		want, size := utf8.DecodeRuneInString(format)
		switch {
		case isSpace(want):
			format = s.matchSpace(format)
			continue
		case format == "%":
			s.fail("missing verb: % at end of format string")
		case want == '%' && format[1] != '%':
			return format
		case want == '%':
			size++
		}
		if c := s.required(); c != want && c != eof {
			if s.back(c); whole[0] == '%' {
				return whole
			}
			s.fail("input does not match format")
		}
		format = format[size:]
	}
	return format
}

// matchSpace matches the white space that format starts with, and returns the rest.
func (s *scanner) matchSpace(format string) string {
	afterNewline, trailing := false, false
	for {
		want, size := utf8.DecodeRuneInString(format)
		if !isSpace(want) {
			break
		}
		format = format[size:]
		if trailing = want != '\n'; !trailing {
			afterNewline = true
			if c := s.nextAfterBlanks(s.next()); c != '\n' && c != eof {
				s.fail("newline in format does not match input")
			}
		}
	}
	if !trailing {
		return format
	}
	switch c := s.next(); {
	case !afterNewline && c == '\n':
		s.fail("newline in input does not match format")
	case !afterNewline && c != eof && !isSpace(c):
		s.fail("expected space in input to match format")
	default:
		s.back(s.nextAfterBlanks(c))
	}
	return format
}
