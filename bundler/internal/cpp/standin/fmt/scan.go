//oigo:operands scanned

package fmt

import (
	"errors"
	"io"
	"os"
	"unicode/utf8"
)

// Fscan reads values that are separated by white space, newlines included.
func Fscan(r io.Reader, a ...any) (int, error) {
	n := 0
	for n < len(a) && scanQuickly(r, a[n], a[min(n+1, len(a)-1)]) {
		n++
	}
	if n == len(a) {
		return n, nil
	}
	s := newScanner(r)
	s.skipsNewlines = true
	for n < len(a) && s.operand(a[n], 'v') {
		n++
	}
	return n, s.err
}

// Fscanln reads values that are separated by spaces, and then the end of their line.
func Fscanln(r io.Reader, a ...any) (int, error) {
	s, n := newScanner(r), 0
	s.endsAtNewline = true
	for n < len(a) && s.operand(a[n], 'v') {
		n++
	}
	if c := s.nextAfterBlanks(s.next()); c != '\n' && c != eof {
		s.fail("expected newline")
	}
	return n, s.err
}

// Scan is Fscan from standard input.
func Scan(a ...any) (int, error) { return Fscan(os.Stdin, a...) }

// Scanln is Fscanln from standard input.
func Scanln(a ...any) (int, error) { return Fscanln(os.Stdin, a...) }

// Scanf is Fscanf from standard input.
func Scanf(format string, a ...any) (int, error) { return Fscanf(os.Stdin, format, a...) }

// Sscan is Fscan from a string.
func Sscan(text string, a ...any) (int, error) { return Fscan(&textReader{text}, a...) }

// Sscanln is Fscanln from a string.
func Sscanln(text string, a ...any) (int, error) { return Fscanln(&textReader{text}, a...) }

// Sscanf is Fscanf from a string.
func Sscanf(text, format string, a ...any) (int, error) {
	return Fscanf(&textReader{text}, format, a...)
}

type textReader struct{ rest string }

func (r *textReader) Read(p []byte) (int, error) {
	n := copy(p, r.rest)
	if n == 0 {
		return 0, io.EOF
	}
	r.rest = r.rest[n:]
	return n, nil
}

const (
	eof       = -1
	unlimited = 1 << 30
)

// scanner reads the input of one call. After the first error it acts as at the
// end of the input, which saves the real package's panic and recover.
type scanner struct {
	in    io.RuneScanner
	token []byte
	err   error
	atEnd bool
	// Fscan skips newlines, Fscanln ends at one, and Fscanf does neither.
	skipsNewlines, endsAtNewline bool
	// width is the directive's, or unlimited; room is how many runes are left of it.
	width, room int
}

func newScanner(r io.Reader) *scanner {
	in, ok := r.(io.RuneScanner)
	if !ok {
		in = &runeReader{from: r}
	}
	return &scanner{in: in, width: unlimited, room: unlimited}
}

func (s *scanner) stop(err error) {
	if s.err == nil {
		s.err = err
	}
}

func (s *scanner) fail(reason string) { s.stop(errors.New(reason)) }

// ReadRune reads the next rune of the current operand.
func (s *scanner) ReadRune() (rune, int, error) {
	if s.atEnd || s.err != nil || s.room <= 0 {
		return 0, 0, io.EOF
	}
	c, size, err := s.in.ReadRune()
	if err == nil {
		s.room--
		s.atEnd = s.endsAtNewline && c == '\n'
	} else {
		s.atEnd = err == io.EOF //nolint:errorlint // the real package does not unwrap here
	}
	return c, size, err
}

// UnreadRune puts the last rune back.
func (s *scanner) UnreadRune() error {
	_ = s.in.UnreadRune()
	s.atEnd = false
	s.room++
	return nil
}

func (s *scanner) next() rune {
	c, _, err := s.ReadRune()
	if err == nil {
		return c
	}
	if err != io.EOF { //nolint:errorlint // the real package does not unwrap here
		s.stop(err)
	}
	return eof
}

// back puts c, the last result of next, back.
func (s *scanner) back(c rune) {
	if c != eof {
		_ = s.UnreadRune()
	}
}

// accept moves the next rune to the token if it is one of set.
func (s *scanner) accept(set string) bool {
	c := s.next()
	if !oneOf(set, c) {
		s.back(c)
		return false
	}
	s.token = append(s.token, byte(c))
	return true
}

func (s *scanner) acceptRun(set string) {
	for s.accept(set) {
		continue
	}
}

// expectMore fails with io.EOF at the end of the input.
func (s *scanner) expectMore() {
	c := s.next()
	if c == eof {
		s.stop(io.EOF)
	}
	s.back(c)
}

func isSpace(c rune) bool {
	if c < 0x80 {
		return c == ' ' || c >= '\t' && c <= '\r'
	}
	return c == 0x85 || c == 0xA0 || c == 0x1680 || c >= 0x2000 && c <= 0x200A ||
		c == 0x2028 || c == 0x2029 || c == 0x202F || c == 0x205F || c == 0x3000
}

func (s *scanner) skipSpace() {
	c := s.next()
	for ; isSpace(c); c = s.next() {
		if c == '\n' && !s.skipsNewlines {
			s.fail("unexpected newline")
		}
	}
	s.back(c)
}

// nextAfterBlanks returns the first rune from c on that is a newline or no space.
func (s *scanner) nextAfterBlanks(c rune) rune {
	for isSpace(c) && c != '\n' {
		c = s.next()
	}
	return c
}

// runeReader reads no further ahead than it must. As in the real package, what a
// call has looked at in a plain reader is lost when the call ends.
type runeReader struct {
	from io.Reader
	// ahead[:waiting] has been read and not yet decoded.
	ahead    [utf8.UTFMax]byte
	waiting  int
	last     rune
	size     int
	isUnread bool
}

func (r *runeReader) ReadRune() (rune, int, error) {
	if r.isUnread {
		r.isUnread = false
		return r.last, r.size, nil
	}
	for !utf8.FullRune(r.ahead[:r.waiting]) {
		n, err := r.from.Read(r.ahead[r.waiting:][:1])
		if r.waiting += n; r.waiting == 0 && err != nil {
			return 0, 0, err
		} else if n == 0 && err != nil {
			break
		}
	}
	r.last, r.size = utf8.DecodeRune(r.ahead[:r.waiting])
	r.waiting = copy(r.ahead[:], r.ahead[r.size:r.waiting])
	return r.last, r.size, nil
}

func (r *runeReader) UnreadRune() error {
	r.isUnread = r.size > 0
	return nil
}
