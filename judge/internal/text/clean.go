// Package text turns files as editors save them, and whatever programs print,
// into plain text.
package text

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"sync"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/transform"
)

const blockSize = 32 << 10

var blocks = sync.Pool{New: func() any { return new([blockSize]byte) }}

// encodingOf recognises a file that is not plain UTF-8 by its first bytes.
func encodingOf(head []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(head, []byte("\xef\xbb\xbf")):
		return unicode.UTF8BOM
	case bytes.HasPrefix(head, []byte("\xff\xfe\x00\x00")), bytes.HasPrefix(head, []byte("\x00\x00\xfe\xff")):
		return utf32.UTF32(utf32.LittleEndian, utf32.ExpectBOM)
	case bytes.HasPrefix(head, []byte("\xff\xfe")), bytes.HasPrefix(head, []byte("\xfe\xff")):
		return unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM)
	case bytes.IndexByte(head, 0) < 0:
		return nil
	case looksLikeUTF16(head, 0):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case looksLikeUTF16(head, 1):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}

// looksLikeUTF16 reports whether head is mostly printable ASCII in two-byte
// units whose low byte is at index low, with no control characters.
func looksLikeUTF16(head []byte, low int) bool {
	if len(head)%2 != 0 {
		return false
	}
	ascii := 0
	for i := 0; i < len(head); i += 2 {
		if c := head[i+low]; head[i+1-low] == 0 {
			if c < ' ' && c != '\n' && c != '\r' && c != '\t' {
				return false
			}
			ascii++
		}
	}
	return ascii*4 > len(head)
}

// NeedsCleaning reports whether [Clean] could change the file. A file with a
// NUL in it that is not UTF-16 is binary, and needs none.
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
		if offset == 0 && encodingOf(b) != nil {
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
	in := bufio.NewReaderSize(src, blockSize)
	head, err := in.Peek(blockSize)
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	crEndsLines := bytes.IndexByte(head, '\n') < 0
	if enc := encodingOf(head); enc == unicode.UTF8BOM {
		in.Discard(len("\xef\xbb\xbf")) //nolint:errcheck // they were just peeked
	} else if enc != nil {
		in = bufio.NewReaderSize(transform.NewReader(in, enc.NewDecoder()), blockSize)
	}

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
