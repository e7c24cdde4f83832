//oigo:operands scanned

package fmt

import (
	"errors"
	"io"
	"unicode/utf8"
)

// ScanState is what a Scanner reads through.
type ScanState interface {
	ReadRune() (r rune, size int, err error)
	UnreadRune() error
	SkipSpace()
	Token(skipSpace bool, f func(rune) bool) (token []byte, err error)
	Width() (wid int, ok bool)
	Read(buf []byte) (n int, err error)
}

// Scanner is a value that reads itself.
type Scanner interface {
	Scan(state ScanState, verb rune) error
}

// abandonScan is the panic with which SkipSpace, having no result, ends a Scan method.
type abandonScan struct{}

func (s *scanner) scanCustom(target Scanner, verb rune) {
	defer func() {
		if s.err != nil {
			if cause := recover(); cause != nil && cause != (abandonScan{}) {
				panic(cause)
			}
		}
	}()
	err := target.Scan(s, verb)
	if err == io.EOF { //nolint:errorlint // the real package does not unwrap here
		err = io.ErrUnexpectedEOF
	}
	s.stop(err)
}

func (s *scanner) SkipSpace() {
	if s.skipSpace(); s.err != nil {
		panic(abandonScan{})
	}
}

func (s *scanner) Token(skipSpace bool, belongs func(rune) bool) ([]byte, error) {
	if belongs == nil {
		belongs = func(c rune) bool { return !isSpace(c) }
	}
	if skipSpace {
		s.skipSpace()
	}
	s.token = s.token[:0]
	c := s.next()
	for ; c != eof && belongs(c); c = s.next() {
		s.token = utf8.AppendRune(s.token, c)
	}
	s.back(c)
	// Whether an error ends the whole call is for the Scan method to say.
	if err := s.err; err != nil {
		s.err = nil
		return nil, err
	}
	return s.token, nil
}

func (s *scanner) Width() (int, bool) {
	if s.width == unlimited {
		return 0, false
	}
	return s.width, true
}

func (s *scanner) Read([]byte) (int, error) {
	return 0, errors.New("ScanState's Read should not be called. Use ReadRune")
}
