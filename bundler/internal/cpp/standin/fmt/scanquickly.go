//oigo:operands scanned

package fmt

import (
	"bufio"
	"io"
	"os"
	"strconv"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"
)

//oigo:link bufio.unread
func buffered(r *bufio.Reader) []byte {
	window, _ := r.Peek(r.Buffered())
	return window
}

//oigo:link bufio.skip
func skipBuffered(r *bufio.Reader, n int) { _, _ = r.Discard(n) }

//oigo:link os.readAhead
func readAhead(*os.File) []byte { return nil }

// scanQuickly is Fscan's fast path, for one operand. If it fails it consumes nothing.
func scanQuickly(r io.Reader, target, following any) bool {
	if _, custom := target.(Scanner); custom {
		return false
	}
	if _, custom := following.(Scanner); custom {
		return false // it may want the blank after target
	}
	size := 0
	switch r := r.(type) {
	case *bufio.Reader:
		if size = scanWindow(buffered(r), target); size > 0 {
			skipBuffered(r, size)
		}
	case *os.File:
		// The blank that a call loses at its end is one that the next operand would skip.
		if size = scanWindow(readAhead(r), target); size > 0 {
			rt.Skip(size + 1)
		}
	}
	return size > 0
}

// scanWindow reads a plain decimal number or an ASCII word that lies in window
// with the blank after it, and returns where it ends; for anything else, 0.
func scanWindow(window []byte, target any) int {
	start, end := 0, 0
	for start < len(window) && isBlank(window[start]) {
		start++
	}
	switch {
	case rt.PointsTo(target, rt.Int) || rt.PointsTo(target, rt.Uint):
		sign, value := int64(1), int64(0)
		if rt.PointsTo(target, rt.Int) && start < len(window) && window[start] == '-' {
			sign = -1
			start++
		}
		for end = start; end < len(window) && window[end]-'0' < 10; end++ {
			value = value*10 + int64(window[end]-'0')
		}
		if uint(end-start-1) >= 18 || end == len(window) || !isBlank(window[end]) ||
			window[start] == '0' && end > start+1 || uint64(value) > largestSigned(target) {
			return 0
		}
		storeInteger(target, sign*value)
	case rt.PointsTo(target, rt.String) || rt.PointsTo(target, rt.Slice) && rt.BytesTarget(target):
		for end = start; end < len(window) && int8(window[end]) > ' '; {
			end++
		}
		if end == len(window) || !isBlank(window[end]) {
			return 0
		}
		storeText(target, window[start:end])
	case rt.PointsTo(target, rt.Float):
		for end = start; end < len(window) && (window[end]-'0' < 10 || window[end] == '.' || window[end] == '-'); {
			end++
		}
		f, err := strconv.ParseFloat(string(window[start:end]), 8*rt.ElemSize(target))
		if err != nil || end == len(window) || !isBlank(window[end]) {
			return 0
		}
		rt.SetFloat(target, f)
	}
	return end
}

func isBlank(c byte) bool { return c == ' ' || c-'\t' < 5 }
