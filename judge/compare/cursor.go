package compare

import (
	"errors"
	"io"
	"sync"
)

const (
	blockSize = 32 << 10
	// maxPiece bounds the part of a token held at once. Longer tokens are
	// compared piece by piece, and never as numbers.
	maxPiece = 4 << 10
)

var isSpace = [256]bool{' ': true, '\t': true, '\r': true, '\v': true, 0: true, '\n': true}

// A cursor reads a file forwards through a fixed buffer.
type cursor struct {
	file   io.ReaderAt
	offset int64  // of unread[0]
	unread []byte // a part of block
	atEnd  bool   // nothing follows unread
	err    error
	block  [blockSize]byte
}

var cursors = sync.Pool{New: func() any { return new(cursor) }}

func newCursor(file io.ReaderAt) *cursor {
	c := cursors.Get().(*cursor)
	c.file, c.err = file, nil
	c.seek(0)
	return c
}

func (c *cursor) release() {
	c.file = nil
	cursors.Put(c)
}

func (c *cursor) seek(offset int64) {
	c.offset, c.unread, c.atEnd = offset, nil, false
}

// peek returns at least n unread bytes, or all that remain.
func (c *cursor) peek(n int) []byte {
	if len(c.unread) < n && !c.atEnd {
		got, err := c.file.ReadAt(c.block[:], c.offset)
		c.unread, c.atEnd = c.block[:got], err != nil
		if err != nil && !errors.Is(err, io.EOF) {
			c.err = err
		}
	}
	return c.unread
}

func (c *cursor) skip(n int) {
	c.unread = c.unread[n:]
	c.offset += int64(n)
}

// skipBlanks moves to the next token or line break.
func (c *cursor) skipBlanks() {
	for b := c.peek(1); len(b) > 0 && isSpace[b[0]] && b[0] != '\n'; b = c.peek(1) {
		c.skip(1)
	}
}

// skipSpace moves to the next token, and reports whether there is one.
func (c *cursor) skipSpace() bool {
	for b := c.peek(1); len(b) > 0; b = c.peek(1) {
		if !isSpace[b[0]] {
			return true
		}
		c.skip(1)
	}
	return false
}

// next returns the byte under the cursor, or -1 at the end.
func (c *cursor) next() int {
	if b := c.peek(1); len(b) > 0 {
		return int(b[0])
	}
	return -1
}

// piece consumes up to maxPiece bytes of a token. It is valid until the next peek.
func (c *cursor) piece() []byte {
	b := c.peek(maxPiece)
	b = b[:min(len(b), maxPiece)]
	n := 0
	for n < len(b) && !isSpace[b[n]] {
		n++
	}
	c.skip(n)
	return b[:n]
}
