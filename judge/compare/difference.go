package compare

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A Difference is the first place where an output departs from the answer.
// Its excerpts are raw bytes of the files: escape them before showing them.
type Difference struct {
	// Message explains it in one printable line, such as
	// `line 3: expected "5", got "4"`.
	Message string
	// Line and Column are its place in the output, from 1; columns count bytes.
	Line, Column int
	// Expected and Got are the two lines, cut down to the part around the
	// difference. A file that has ended gives an empty one.
	Expected, Got string
	// Before holds up to two lines of the output that precede Line.
	Before []string
	// Lines holds the first 20 lines that differ, for a side-by-side view, and
	// MoreLines reports that later ones differ too.
	Lines     []LinePair
	MoreLines bool
	// AcceptedBy is the strictest other mode under which the output is right,
	// as [ParseMode] reads it, or "".
	AcceptedBy string
}

const (
	excerptRadius = 40
	contextLines  = 2
	ellipsis      = "…"
)

func (c *comparison) describe(m mismatch) *Difference {
	d := &Difference{Expected: c.want.lineAround(m.want), Got: c.got.lineAround(m.got)}
	var lineStart int64
	d.Line, lineStart = c.got.lineOf(m.got)
	d.Column = int(m.got-lineStart) + 1
	d.Before = c.got.linesBefore(lineStart)
	if m.kind == outputTooShort && d.Column > 1 {
		// The output's last line is no counterpart of a later line of the answer.
		if wantLine, _ := c.want.lineOf(m.want); wantLine > d.Line {
			d.Before = append(d.Before, d.Got)
			d.Before = d.Before[max(0, len(d.Before)-contextLines):]
			d.Line, d.Column, d.Got = d.Line+1, 1, ""
		}
	}

	want, got := c.want.quoteAt(m.want), c.got.quoteAt(m.got)
	switch m.kind {
	case wrongToken:
		if skip := c.sharedTokenPrefix(&m); skip > excerptRadius/2 {
			skip -= excerptRadius / 4
			m.want, m.got = m.want+skip, m.got+skip
			want, got = ellipsis+c.want.quoteAt(m.want), ellipsis+c.got.quoteAt(m.got)
			d.Expected, d.Got = c.want.lineAround(m.want), c.got.lineAround(m.got)
		}
	case outputTooLong:
		if c.want.seek(0); !c.want.skipSpace() {
			want = "no output (the answer is empty)"
		}
	case outputTooShort:
		got = "the end of the output"
		if c.got.seek(0); !c.got.skipSpace() {
			got = "no output"
		}
	}
	d.Message = fmt.Sprintf("line %d: expected %s, got %s", d.Line, want, got)
	switch {
	case m.kind == wrongLineBreak && c.sameTokensFrom(&m):
		d.Message += "; only line breaks differ"
	case m.kind == wrongSpace && c.sameTokensFrom(&m):
		d.Message += "; only white space differs"
	}
	return d
}

func (c *comparison) sameTokensFrom(m *mismatch) bool {
	rest := *c
	rest.Layout = Tokens
	rest.want.seek(m.want)
	rest.got.seek(m.got)
	return rest.firstMismatch() == nil
}

// sharedTokenPrefix counts the bytes with which the two tokens at m both begin.
func (c *comparison) sharedTokenPrefix(m *mismatch) int64 {
	c.want.seek(m.want)
	c.got.seek(m.got)
	var shared int64
	for {
		n := commonPrefix(c.want.piece(), c.got.piece())
		if shared += int64(n); n < maxPiece {
			return shared
		}
	}
}

// quoteAt names the token, blank or end at offset.
func (c *cursor) quoteAt(offset int64) string {
	c.seek(offset)
	switch next := c.next(); {
	case next < 0:
		return "the end of the output"
	case next == '\n':
		return "a line break"
	case isSpace[next]:
		return strconv.Quote(string(rune(next)))
	}
	token := c.piece()
	if len(token) > excerptRadius {
		return strconv.Quote(string(wholeRunes(token[:excerptRadius]))) + ellipsis
	}
	return strconv.Quote(string(token))
}

// lineOf returns the number and the offset of the line that holds offset.
func (c *cursor) lineOf(offset int64) (line int, start int64) {
	line = 1
	for c.seek(0); c.offset < offset && len(c.peek(1)) > 0; {
		b := c.unread[:min(int64(len(c.unread)), offset-c.offset)]
		if i := bytes.LastIndexByte(b, '\n'); i >= 0 {
			line += bytes.Count(b, []byte{'\n'})
			start = c.offset + int64(i) + 1
		}
		c.skip(len(b))
	}
	return line, start
}

// lineAround returns the part of a line within excerptRadius of offset.
func (c *cursor) lineAround(offset int64) string {
	from := max(0, offset-excerptRadius-1)
	c.seek(from)
	window := c.peek(blockSize)
	at := min(int(offset-from), len(window))
	left := window[bytes.LastIndexByte(window[:at], '\n')+1 : at]
	right, _, _ := bytes.Cut(window[at:], []byte{'\n'})

	var prefix, suffix string
	if len(left) > excerptRadius {
		prefix = ellipsis
		for left = left[1:]; len(left) > 0 && !utf8.RuneStart(left[0]); {
			left = left[1:]
		}
	}
	if len(right) > excerptRadius {
		right, suffix = wholeRunes(right[:excerptRadius]), ellipsis
	}
	return strings.TrimSuffix(prefix+string(left)+string(right)+suffix, "\r")
}

// linesBefore returns the short lines that end just before lineStart.
func (c *cursor) linesBefore(lineStart int64) []string {
	if lineStart == 0 {
		return nil
	}
	from := max(0, lineStart-maxPiece)
	c.seek(from)
	window := c.peek(blockSize)
	lines := bytes.Split(window[:min(int(lineStart-1-from), len(window))], []byte{'\n'})
	if from > 0 {
		lines = lines[1:] // its beginning lies outside the window
	}
	var before []string
	for _, line := range lines[max(0, len(lines)-contextLines):] {
		if len(line) > 2*excerptRadius {
			before = append(before, string(wholeRunes(line[:2*excerptRadius]))+ellipsis)
		} else {
			before = append(before, strings.TrimSuffix(string(line), "\r"))
		}
	}
	return before
}

// wholeRunes drops a character that the end of b cuts in two.
func wholeRunes(b []byte) []byte {
	for i := len(b) - 1; i >= max(0, len(b)-utf8.UTFMax); i-- {
		if utf8.RuneStart(b[i]) {
			if !utf8.FullRune(b[i:]) {
				return b[:i]
			}
			break
		}
	}
	return b
}
