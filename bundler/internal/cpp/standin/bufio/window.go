// Package bufio adds to the real one what fmt's fast path is linked to: the
// cases of Peek and Discard that stay within the buffer.
package bufio

func unread(b *Reader) []byte { return b.buf[b.r:b.w] }

func skip(b *Reader, n int) {
	b.r += n
	b.lastByte, b.lastRuneSize = -1, -1
}
