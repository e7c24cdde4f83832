package compare

import (
	"bytes"
	"errors"
	"io"
	"math"
)

// Compare returns the first difference between the expected answer and the
// output that a program gave, or nil if the output is right.
func (m Mode) Compare(expected, got io.ReaderAt) (*Difference, error) {
	c := comparison{Mode: m, want: newCursor(expected), got: newCursor(got)}
	defer c.release()

	var d *Difference
	if found := c.search(); found != nil {
		d = c.describe(*found)
		d.Lines, d.MoreLines = c.differingLines(found)
		d.AcceptedBy = c.acceptedBy()
	}
	if err := errors.Join(c.want.err, c.got.err); err != nil {
		return nil, err
	}
	return d, nil
}

type comparison struct {
	Mode
	want, got *cursor
	// exactIntegers keeps the tolerance from two tokens that are both whole numbers.
	exactIntegers bool
}

func (c *comparison) release() {
	c.want.release()
	c.got.release()
}

// search returns the first mismatch of two files whose cursors are at their starts.
func (c *comparison) search() *mismatch {
	if identical := c.skipCommonPrefix(); identical {
		return nil
	}
	return c.firstMismatch()
}

// lenientModes are those that a problem may have meant, strictest first.
var lenientModes = []string{"lines", "tokens", "caseless", "float:1e-9", "float:1e-6", "float:1e-4"}

// acceptedBy names the strictest other mode that finds no mismatch, or is "".
func (c *comparison) acceptedBy() string {
	for _, name := range lenientModes {
		mode, _ := ParseMode(name)
		// A large integer that is off by one is no rounding error.
		other := comparison{Mode: mode, want: c.want, got: c.got, exactIntegers: true}
		c.want.seek(0)
		c.got.seek(0)
		if mode != c.Mode && other.search() == nil {
			return name
		}
	}
	return ""
}

type mismatchKind int

const (
	wrongToken mismatchKind = iota
	wrongLineBreak
	wrongSpace
	outputTooShort
	outputTooLong
)

type mismatch struct {
	kind      mismatchKind
	want, got int64 // offsets
}

func (c *comparison) here(kind mismatchKind) *mismatch {
	return &mismatch{kind, c.want.offset, c.got.offset}
}

// skipCommonPrefix moves both cursors to the start of the first token or blank
// in which the files differ. Most outputs are identical and get no further.
func (c *comparison) skipCommonPrefix() (identical bool) {
	var tokenStart int64
	for {
		want, got := c.want.peek(1), c.got.peek(1)
		if len(want) == 0 && len(got) == 0 {
			return true
		}
		n := commonPrefix(want, got)
		if n == 0 {
			c.want.seek(tokenStart)
			c.got.seek(tokenStart)
			return false
		}
		for i := n; i > 0; i-- {
			if isSpace[want[i-1]] {
				tokenStart = c.want.offset + int64(i)
				break
			}
		}
		c.want.skip(n)
		c.got.skip(n)
	}
}

func commonPrefix(a, b []byte) int {
	n := min(len(a), len(b))
	if bytes.Equal(a[:n], b[:n]) {
		return n
	}
	i := 0
	for a[i] == b[i] {
		i++
	}
	return i
}

func (c *comparison) firstMismatch() *mismatch {
	for {
		layoutFault := c.matchSpace()
		gotBefore := c.got.offset
		wantMore, gotMore := c.want.skipSpace(), c.got.skipSpace()
		switch {
		case !wantMore && !gotMore:
			if c.Layout == Exact {
				return layoutFault
			}
			return nil
		case !gotMore:
			return &mismatch{outputTooShort, c.want.offset, gotBefore}
		case !wantMore:
			return c.here(outputTooLong)
		case layoutFault != nil:
			return layoutFault
		}
		if wantStart, gotStart := c.want.offset, c.got.offset; !c.matchToken() {
			return &mismatch{wrongToken, wantStart, gotStart}
		}
	}
}

// matchSpace consumes white space for as long as the layout finds it the same.
func (c *comparison) matchSpace() *mismatch {
	if c.Layout == Tokens {
		return nil
	}
	for {
		if c.Layout == Lines {
			c.want.skipBlanks()
			c.got.skipBlanks()
		}
		want, got := c.want.next(), c.got.next()
		switch {
		case (want < 0 || !isSpace[want]) && (got < 0 || !isSpace[got]):
			return nil
		case want == got:
			c.want.skip(1)
			c.got.skip(1)
		case c.Layout == Lines:
			return c.here(wrongLineBreak)
		default:
			return c.here(wrongSpace)
		}
	}
}

func (c *comparison) matchToken() bool {
	for first := true; ; first = false {
		want, got := c.want.piece(), c.got.piece()
		if !bytes.Equal(want, got) && (!c.IgnoreCase || !equalFoldASCII(want, got)) {
			return first && max(len(want), len(got)) < maxPiece && c.closeEnough(want, got)
		}
		if len(want) < maxPiece {
			return true
		}
	}
}

func equalFoldASCII(a, b []byte) bool {
	if len(a) != len(b) {
		return false
	}
	for i, x := range a {
		if lower := x | 0x20; x != b[i] && (lower != b[i]|0x20 || lower < 'a' || lower > 'z') {
			return false
		}
	}
	return true
}

func (c *comparison) closeEnough(wantToken, gotToken []byte) bool {
	if c.Absolute == 0 && c.Relative == 0 ||
		c.exactIntegers && !bytes.ContainsAny(wantToken, ".eE") && !bytes.ContainsAny(gotToken, ".eE") {
		return false
	}
	want, wantOK := parseDecimal(wantToken)
	got, gotOK := parseDecimal(gotToken)
	// An error of exactly the tolerance must survive rounding to binary.
	const rounding = 1e-15
	allowed := max(c.Absolute, c.Relative*math.Abs(want))
	return wantOK && gotOK && math.Abs(want-got) <= allowed+rounding*max(allowed, math.Abs(want))
}
