package fastio

import (
	"io"
	"math"
	"strconv"
)

// A Reader reads values separated by blanks: spaces, tabs, line breaks and
// other control characters. It skips a leading UTF-8 byte order mark.
// Every method takes time linear in the bytes it consumes.
type Reader struct {
	src     io.Reader
	buf     []byte // buf[pos:] is not consumed yet
	pos     int
	line    int
	midLine bool // a value has been read from the current line
	started bool
	flush   func()
	srcErr  error
	err     error
}

// NewReader returns a Reader that reads from src through a 64 KB buffer, in O(1).
func NewReader(src io.Reader) *Reader {
	return &Reader{src: src, buf: make([]byte, 0, bufferSize), line: 1}
}

// Tie makes r flush w whenever it is about to wait for input, so an
// interactive solution cannot forget to send its question.
func (r *Reader) Tie(w *Writer) { r.flush = w.drain }

// Err returns the first failure: a [*SyntaxError], or the source's own error.
func (r *Reader) Err() error { return r.err }

// More skips blanks and reports whether another value follows.
func (r *Reader) More() bool {
	for r.pos < len(r.buf) || r.fill() {
		c := r.buf[r.pos]
		if c > ' ' {
			return true
		}
		if c == '\n' {
			r.line++
			r.midLine = false
		}
		r.pos++
	}
	return false
}

// Int reads a decimal integer, with an optional sign, that fits an int.
func (r *Reader) Int() int { return int(r.signed(math.MaxInt)) }

// Int64 reads a decimal integer, with an optional sign, that fits an int64.
func (r *Reader) Int64() int64 { return r.signed(math.MaxInt64) }

// Uint64 reads a decimal integer, with no sign, that fits a uint64.
func (r *Reader) Uint64() uint64 {
	const want = "an unsigned integer"
	word := r.word(want)
	n, ok := parseDigits(word, math.MaxUint64)
	if !ok {
		r.fail(want, word)
	}
	return n
}

// Ints reads n integers into a new slice. As n mostly comes from the input too,
// a negative one counts as malformed input.
func (r *Reader) Ints(n int) []int {
	if n < 0 {
		r.fail("a count", appendDigits([]byte{'-'}, -uint64(n)))
		return nil
	}
	values := make([]int, n)
	for i := range values {
		values[i] = r.Int()
	}
	return values
}

// Float reads a number in any form that [strconv.ParseFloat] accepts.
func (r *Reader) Float() float64 {
	const want = "a number"
	word := r.word(want)
	x, err := strconv.ParseFloat(string(word), 64)
	if err != nil {
		r.fail(want, word)
		return 0
	}
	return x
}

// Word reads up to the next blank.
func (r *Reader) Word() string { return string(r.word("a word")) }

// Bytes reads a word into a new slice.
func (r *Reader) Bytes() []byte { return append([]byte(nil), r.word("a word")...) }

// Byte reads the next byte that is not a blank.
func (r *Reader) Byte() byte {
	if !r.More() {
		r.fail("a character", nil)
		return 0
	}
	r.midLine = true
	r.pos++
	return r.buf[r.pos-1]
}

// Line reads a line and returns it without its "\n" or "\r\n". After another
// value it returns what is left of that value's line, less the leading blanks;
// if nothing is left, it returns the next line instead.
func (r *Reader) Line() string {
	for r.midLine && (r.pos < len(r.buf) || r.fill()) && r.buf[r.pos] <= ' ' {
		if r.buf[r.pos] == '\n' {
			r.line++
			r.midLine = false
		}
		r.pos++
	}
	n := 0
	for (r.pos+n < len(r.buf) || r.fill()) && r.buf[r.pos+n] != '\n' {
		n++
	}
	if r.pos == len(r.buf) {
		r.fail("a line", nil)
		return ""
	}
	text := r.buf[r.pos : r.pos+n]
	r.pos += n
	if r.pos < len(r.buf) {
		r.pos++
		r.line++
	}
	r.midLine = false
	if n > 0 && text[n-1] == '\r' {
		text = text[:n-1]
	}
	return string(text)
}

// signed reads an integer in [-limit-1, limit].
func (r *Reader) signed(limit uint64) int64 {
	const want = "an integer"
	if r.More() {
		// Nearly every number is short and lies whole in the buffer.
		rest := r.buf[r.pos:]
		first := 0
		if rest[0] == '-' {
			first = 1
		}
		var n int64
		end := first
		for ; end < len(rest) && rest[end]-'0' <= 9; end++ {
			n = n*10 + int64(rest[end]-'0')
		}
		if first < end && end <= 18 && end < len(rest) && rest[end] <= ' ' && uint64(n) <= limit {
			r.pos += end
			r.midLine = true
			return n * int64(1-2*first)
		}
	}
	word := r.word(want)
	digits, sign := word, int64(1)
	if len(word) > 0 && word[0] == '-' {
		digits, sign = word[1:], -1
		limit++
	} else if len(word) > 0 && word[0] == '+' {
		digits = word[1:]
	}
	n, ok := parseDigits(digits, limit)
	if !ok {
		r.fail(want, word)
	}
	return sign * int64(n)
}

func parseDigits(digits []byte, limit uint64) (n uint64, ok bool) {
	for _, c := range digits {
		d := uint64(c - '0')
		if d > 9 || n > (limit-d)/10 {
			return 0, false
		}
		n = n*10 + d
	}
	return n, len(digits) > 0
}

// word returns the next word as a view of the buffer, valid until the next read.
func (r *Reader) word(want string) []byte {
	n := 0
	if r.More() {
		for (r.pos+n < len(r.buf) || r.fill()) && r.buf[r.pos+n] > ' ' {
			n++
		}
	}
	if r.pos == len(r.buf) {
		r.fail(want, nil)
		return nil
	}
	r.midLine = true
	r.pos += n
	return r.buf[r.pos-n : r.pos]
}

// fill makes buf[pos:] longer, and reports whether it could.
func (r *Reader) fill() bool {
	if !r.started {
		r.started = true
		// Byte by byte, so that a short first message is not waited on.
		const byteOrderMark = "\xef\xbb\xbf"
		for i := 0; i < len(byteOrderMark); i++ {
			if i == len(r.buf) && !r.fill() || r.buf[i] != byteOrderMark[i] {
				return len(r.buf) > 0
			}
		}
		r.pos = len(byteOrderMark)
		if r.pos < len(r.buf) {
			return true
		}
	}
	if r.pos > 0 {
		r.buf = r.buf[:copy(r.buf, r.buf[r.pos:])]
		r.pos = 0
	}
	have := len(r.buf)
	if have == cap(r.buf) {
		r.buf = append(r.buf, 0)[:have]
	}
	for r.err == nil && r.srcErr == nil {
		if r.flush != nil {
			r.flush()
		}
		var n int
		n, r.srcErr = r.src.Read(r.buf[have:cap(r.buf)])
		if n > 0 {
			r.buf = r.buf[:have+n]
			return true
		}
	}
	if r.srcErr != io.EOF { //nolint:errorlint // an io.Reader may not wrap EOF, and errors.Is would enlarge every bundle
		r.stop(r.srcErr)
	}
	return false
}

func (r *Reader) fail(want string, got []byte) {
	r.stop(&SyntaxError{Line: r.line, Want: want, Got: string(got)})
}

// stop keeps the first error and drops the input, so every later read fails.
func (r *Reader) stop(err error) {
	if r.err == nil {
		r.err = err
	}
	r.buf, r.pos = r.buf[:0], 0
}
