package compare

import (
	"bytes"
	"cmp"
	"io"
)

// A LinePair is a line of the output that differs from its line of the answer.
// Both are raw bytes, cut down to the part around their first difference.
type LinePair struct {
	Line          int // in the output, from 1
	Expected, Got string
	// NoExpected and NoGot report a file that has ended before this line.
	NoExpected, NoGot bool
}

const maxLinePairs = 20

// differingLines pairs the lines of the two files from those that hold m.
func (c *comparison) differingLines(m *mismatch) (pairs []LinePair, more bool) {
	wantLine, wantStart := c.want.lineOf(m.want)
	line, gotStart := c.got.lineOf(m.got)
	// Where a file has ended, the two cursors may be on lines that are no counterparts.
	if m.kind == outputTooShort || m.kind == outputTooLong {
		line = min(line, wantLine)
		wantStart, gotStart = c.want.startOfLine(line), c.got.startOfLine(line)
	}
	c.want.seek(wantStart)
	c.got.seek(gotStart)
	for ; ; line++ {
		want, got := c.want.nextLine(), c.got.nextLine()
		if want.Size() == 0 && got.Size() == 0 {
			return pairs, false
		}
		pair, differs := c.pairOf(want, got)
		if !differs {
			continue
		} else if len(pairs) == maxLinePairs {
			return pairs, true
		}
		pair.Line = line
		pairs = append(pairs, pair)
	}
}

func (c *comparison) pairOf(want, got sizedReader) (pair LinePair, differs bool) {
	one := comparison{Mode: c.Mode, want: newCursor(want), got: newCursor(got)}
	defer one.release()
	m := one.search()
	if m != nil {
		if m.kind == wrongToken {
			skip := one.sharedTokenPrefix(m)
			m.want, m.got = m.want+skip, m.got+skip
		}
		// A line that merely stops has its cursor past the line break.
		pair = LinePair{
			Expected: one.want.lineAround(min(m.want, max(0, want.Size()-1))), NoExpected: want.Size() == 0,
			Got: one.got.lineAround(min(m.got, max(0, got.Size()-1))), NoGot: got.Size() == 0,
		}
	}
	c.want.err, c.got.err = cmp.Or(c.want.err, one.want.err), cmp.Or(c.got.err, one.got.err)
	return pair, m != nil
}

type sizedReader interface {
	io.ReaderAt
	Size() int64
}

// nextLine consumes a line and its line break. The result is empty at the end
// of the file, and is valid until the next peek.
func (c *cursor) nextLine() sizedReader {
	start := c.offset
	for b := c.peek(1); len(b) > 0; b = c.peek(1) {
		end := bytes.IndexByte(b, '\n') + 1
		if end == 0 {
			c.skip(len(b))
			continue
		}
		if c.skip(end); c.offset-start == int64(end) {
			return bytes.NewReader(b[:end])
		}
		break
	}
	return io.NewSectionReader(c.file, start, c.offset-start)
}

func (c *cursor) startOfLine(line int) int64 {
	for c.seek(0); line > 1; line-- {
		c.nextLine()
	}
	return c.offset
}
