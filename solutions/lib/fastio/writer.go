package fastio

import (
	"io"
	"strconv"
)

// A Writer buffers output; call [Writer.Flush] before the program ends. It adds
// no separators except where a method says so. Every method takes time linear
// in the bytes it writes.
type Writer struct {
	dst io.Writer
	buf []byte
	err error
}

// NewWriter returns a Writer that writes to dst through a 64 KB buffer, in O(1).
func NewWriter(dst io.Writer) *Writer {
	const longestNumber = 32
	return &Writer{dst: dst, buf: make([]byte, 0, bufferSize+longestNumber)}
}

// Int writes n in decimal.
func (w *Writer) Int(n int) { w.Int64(int64(n)) }

// Int64 writes n in decimal.
func (w *Writer) Int64(n int64) {
	if n < 0 {
		w.buf = append(w.buf, '-')
		n = -n
	}
	w.Uint64(uint64(n))
}

// Uint64 writes n in decimal.
func (w *Writer) Uint64(n uint64) {
	w.buf = appendDigits(w.buf, n)
	w.drainIfFull()
}

// Float writes x with the given number of decimals and no exponent.
func (w *Writer) Float(x float64, decimals int) {
	w.buf = strconv.AppendFloat(w.buf, x, 'f', decimals, 64)
	w.drainIfFull()
}

// Byte writes c.
func (w *Writer) Byte(c byte) {
	w.buf = append(w.buf, c)
	w.drainIfFull()
}

// String writes s.
func (w *Writer) String(s string) {
	for len(w.buf)+len(s) >= bufferSize {
		room := bufferSize - len(w.buf)
		w.buf = append(w.buf, s[:room]...)
		s = s[room:]
		w.drain()
	}
	w.buf = append(w.buf, s...)
}

// Line writes s and ends the line.
func (w *Writer) Line(s string) {
	w.String(s)
	w.Byte('\n')
}

// Ints writes the values with spaces between them, and ends the line.
func (w *Writer) Ints(values ...int) {
	for i, n := range values {
		if i > 0 {
			w.Byte(' ')
		}
		w.Int(n)
	}
	w.Byte('\n')
}

// Write implements [io.Writer], so that fmt.Fprintf can share the buffer.
func (w *Writer) Write(p []byte) (int, error) {
	w.buf = append(w.buf, p...)
	w.drainIfFull()
	if w.err != nil {
		return 0, w.err
	}
	return len(p), nil
}

// Flush sends what is buffered, and returns the first error of any write.
func (w *Writer) Flush() error {
	w.drain()
	return w.err
}

func (w *Writer) drainIfFull() {
	if len(w.buf) >= bufferSize {
		w.drain()
	}
}

func (w *Writer) drain() {
	if len(w.buf) > 0 && w.err == nil {
		_, w.err = w.dst.Write(w.buf)
	}
	w.buf = w.buf[:0]
}

// appendDigits stands in for strconv.AppendUint, whose tables and other bases
// would take up room in every C++ file.
func appendDigits(dst []byte, n uint64) []byte {
	var digits [20]byte
	i := len(digits) - 1
	for ; n >= 10; i-- {
		digits[i] = '0' + byte(n%10)
		n /= 10
	}
	digits[i] = '0' + byte(n)
	return append(dst, digits[i:]...)
}
