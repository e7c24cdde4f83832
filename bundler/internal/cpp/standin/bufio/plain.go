package bufio

import (
	"io"
	"unicode/utf8"
	"unsafe"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"
)

// These are the methods of a program's only Reader of standard input and only Writer of standard
// output, which need no buffer besides the runtime's. The optimiser calls plainX in place of the
// method X. If the program needs any other method, it keeps the real ones throughout.

var (
	theReader Reader
	theWriter Writer
	// lastRead is the input's mark after the last read, and lastRune the size of what that was if it was a rune.
	lastRead, lastRune = -1, 0
)

func plainReader() *Reader { return &theReader }

func consume(n, runeSize int) {
	rt.Skip(n)
	lastRead, lastRune = rt.InputMark(), runeSize
}

func plainUnread(*Reader) []byte { return rt.ReadAhead(0) }

func plainSkip(_ *Reader, n int) { rt.Skip(n) }

// plainRead goes on past the end of a full buffer, since the program may count on a larger one, or on one direct read.
func plainRead(_ *Reader, p []byte) (n int, err error) {
	for n < len(p) && (n == 0 || uint32(lastRead) == rt.InputSize) {
		copied := copy(p[n:], rt.ReadAhead(1))
		if copied == 0 {
			if n == 0 {
				lastRune, err = 0, io.EOF
			}
			break
		}
		consume(copied, 0)
		n += copied
	}
	return n, err
}

//oigo:unchecked
func plainReadByte(*Reader) (byte, error) {
	window := rt.ReadAhead(1)
	if len(window) == 0 {
		lastRune = 0
		return 0, io.EOF
	}
	consume(1, 0)
	return window[0], nil
}

func plainUnreadByte(*Reader) error {
	if lastRead != rt.InputMark() {
		return ErrInvalidUnreadByte
	}
	rt.Skip(-1)
	lastRead = -1
	return nil
}

func plainReadRune(*Reader) (rune, int, error) {
	window := rt.ReadAhead(1)
	if len(window) == 0 {
		lastRune = 0
		return 0, 0, io.EOF
	}
	for had := 0; had < len(window) && !utf8.FullRune(window); {
		had = len(window)
		window = rt.ReadAhead(had + 1)
	}
	r, size := utf8.DecodeRune(window)
	consume(size, size)
	return r, size, nil
}

func plainUnreadRune(*Reader) error {
	if lastRead != rt.InputMark() || lastRune == 0 {
		return ErrInvalidUnreadRune
	}
	rt.Skip(-lastRune)
	lastRead = -1
	return nil
}

//oigo:link internal/bytealg.IndexByte
func indexByte(b []byte, c byte) int { return hostIndexByte(b, c) }

func plainReadBytes(_ *Reader, delim byte) ([]byte, error) {
	line := []byte{}
	for {
		window := rt.ReadAhead(1)
		if len(window) == 0 {
			lastRune = 0
			return line, io.EOF
		}
		end := indexByte(window, delim) + 1
		if end > 0 {
			window = window[:end]
		}
		line = append(line, window...)
		if consume(len(window), 0); end > 0 {
			return line, nil
		}
	}
}

func plainReadString(b *Reader, delim byte) (string, error) {
	line, err := plainReadBytes(b, delim)
	return unsafe.String(unsafe.SliceData(line), len(line)), err
}

func plainWriter() *Writer { return &theWriter }

func plainWrite(_ *Writer, p []byte) (int, error) {
	rt.Write(p)
	return len(p), nil
}

func plainWriteString(_ *Writer, s string) (int, error) {
	rt.Write(s)
	return len(s), nil
}

func plainWriteByte(_ *Writer, c byte) error {
	rt.WriteByte(c)
	return nil
}

func plainWriteRune(_ *Writer, r rune) (int, error) {
	if uint32(r) < utf8.RuneSelf {
		rt.WriteByte(byte(r))
		return 1, nil
	}
	if rt.OutputRoom() < utf8.UTFMax {
		rt.Flush()
	}
	var encoded [utf8.UTFMax]byte
	size := utf8.EncodeRune(encoded[:], r)
	rt.Write(encoded[:size])
	return size, nil
}

func plainFlush(*Writer) error {
	rt.Flush()
	return nil
}
