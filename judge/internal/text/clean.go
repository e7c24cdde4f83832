// Package text turns files as editors save them, and whatever programs print,
// into plain text.
package text

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"sync"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const blockSize = 32 << 10

var blocks = sync.Pool{New: func() any { return new([blockSize]byte) }}

// decoded reads text as UTF-8, going by its byte order mark if it has one.
func decoded(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

func hasByteOrderMark(head []byte) bool {
	return bytes.HasPrefix(head, []byte("\xef\xbb\xbf")) || bytes.HasPrefix(head, []byte("\xff\xfe")) || bytes.HasPrefix(head, []byte("\xfe\xff"))
}

// NeedsCleaning reports whether [Clean] could change the file. A file with a
// NUL in it and no byte order mark is binary, and needs none.
func NeedsCleaning(file io.ReaderAt) (bool, error) {
	block := blocks.Get().(*[blockSize]byte)
	defer blocks.Put(block)
	hasCR, last := false, byte('\n')
	for offset := int64(0); ; offset += blockSize {
		n, err := file.ReadAt(block[:], offset)
		if err != nil && !errors.Is(err, io.EOF) {
			return false, err
		}
		b := block[:n]
		if offset == 0 && hasByteOrderMark(b) {
			return true, nil
		}
		if bytes.IndexByte(b, 0) >= 0 {
			return false, nil
		}
		if n > 0 {
			hasCR, last = hasCR || bytes.IndexByte(b, '\r') >= 0, b[n-1]
		}
		if err != nil {
			return hasCR || last != '\n', nil
		}
	}
}

// Clean copies text as UTF-8 with no byte order mark, and with every line, the
// last included, ended by one LF. A lone CR ends a line only in a file that
// begins with no LF in sight, as classic Mac OS saved them.
func Clean(dst io.Writer, src io.Reader) error {
	in := bufio.NewReaderSize(decoded(src), blockSize)
	head, err := in.Peek(blockSize)
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	crEndsLines := bytes.IndexByte(head, '\n') < 0

	out := bufio.NewWriter(dst)
	put := func(c byte) { _ = out.WriteByte(c) } // Flush reports the error
	last, heldCRs := byte('\n'), 0
	for {
		c, err := in.ReadByte()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		if c == '\r' {
			heldCRs++
			continue
		}
		for ; heldCRs > 0; heldCRs-- {
			if c != '\n' && crEndsLines {
				put('\n')
			} else if c != '\n' {
				put('\r')
			}
		}
		put(c)
		last = c
	}
	if last != '\n' || heldCRs > 0 {
		put('\n')
	}
	return out.Flush()
}
