package fastio

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"
)

// readers offers text whole, and split at every possible place.
func readers(text string) []*Reader {
	return []*Reader{
		NewReader(strings.NewReader(text)),
		NewReader(iotest.OneByteReader(strings.NewReader(text))),
		NewReader(iotest.DataErrReader(strings.NewReader(text))),
	}
}

func FuzzIntegersAgreeWithStrconv(f *testing.F) {
	for _, seed := range []string{
		"", "0", "-0 +7 007\r\n", "- 1", "+ 1", "--1 ", "1x ", "1.5 ", "1-2 ", "\xef\xbb\xbf12 ", "\xef\xbb", "\xef\xbb\xbf",
		"9223372036854775807 -9223372036854775808 9223372036854775808 ", "-9223372036854775809 ",
		"18446744073709551615 18446744073709551616 ", "999999999999999999 0000000000000000000000001 ",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		words := strings.FieldsFunc(strings.TrimPrefix(text, "\ufeff"), func(c rune) bool { return c <= ' ' })
		words = append(words, "")
		checkWords(t, text, words, (*Reader).Int64, strconv.ParseInt)
		checkWords(t, text, words, (*Reader).Uint64, strconv.ParseUint)
	})
}

func checkWords[T int64 | uint64](t *testing.T, text string, words []string, read func(*Reader) T, parse func(string, int, int) (T, error)) {
	for _, r := range readers(text) {
		failed := false
		for _, word := range words {
			want, err := parse(word, 10, 64)
			if failed = failed || err != nil; failed {
				want = 0
			}
			if got := read(r); got != want || (r.Err() != nil) != failed {
				t.Fatalf("%q in %q: got %d, %v; want %d, failure %t", word, text, got, r.Err(), want, failed)
			}
		}
	}
}

func TestLines(t *testing.T) {
	long := strings.Repeat("x", 3*bufferSize)
	for _, r := range readers("\ufeff2 \r\n a b \r\n\r\n7  rest\n" + long + " " + long + "\n#.\nlast") {
		got := fmt.Sprintf("%d %q %q %d %q %t %t %c%s %q %t %v", r.Int(), r.Line(), r.Line(), r.Int(), r.Line(),
			r.Word() == long, r.Line() == long, r.Byte(), r.Bytes(), r.Line(), r.More(), r.Err())
		if want := `2 " a b " "" 7 "rest" true true #. "last" false <nil>`; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestErrorsNameTheLine(t *testing.T) {
	for _, c := range []struct {
		text string
		read func(*Reader)
		want string
	}{
		{"", func(r *Reader) { r.Word() }, "line 1: expected a word, found the end of input"},
		{"\n", func(r *Reader) { r.Byte() }, "line 2: expected a character, found the end of input"},
		{"-2 1", func(r *Reader) { r.Ints(r.Int()) }, `line 1: expected a count, found "-2"`},
		{"a\n", func(r *Reader) { r.Line(); r.Line() }, "line 2: expected a line, found the end of input"},
		{"1\r\n\r\n1,5", func(r *Reader) { r.Float(); r.Float(); r.Int() }, `line 3: expected a number, found "1,5"`},
		{"x" + strings.Repeat("ż", 50), func(r *Reader) { r.Int() }, `line 1: expected an integer, found "x` + strings.Repeat("ż", 19) + `..."`},
	} {
		for _, r := range readers(c.text) {
			if c.read(r); r.Err() == nil || r.Err().Error() != c.want {
				t.Errorf("%q: got %v, want %s", c.text, r.Err(), c.want)
			}
		}
	}
}

func TestBrokenSourceYieldsNoHalfValue(t *testing.T) {
	r := NewReader(io.MultiReader(strings.NewReader("1 23"), iotest.ErrReader(io.ErrClosedPipe)))
	if a, b := r.Int(), r.Int(); a != 1 || b != 0 || !errors.Is(r.Err(), io.ErrClosedPipe) {
		t.Errorf("got %d, %d, %v", a, b, r.Err())
	}
}

// echo replies with what it was sent, and fails where a real interactor would hang.
type echo struct{ bytes.Buffer }

func (e *echo) Read(p []byte) (int, error) {
	if e.Len() == 0 {
		return 0, errors.New("deadlock")
	}
	return e.Buffer.Read(p)
}

func TestInteractiveUseNeverReadsAhead(t *testing.T) {
	var peer echo
	in, out := NewReader(&peer), NewWriter(&peer)
	in.Tie(out)
	for i := range 20 {
		out.Ints(i)
		n := in.Int()
		out.Line("a b")
		line := in.Line()
		out.Line("YES")
		if word := in.Word(); n != i || line != "a b" || word != "YES" || in.Err() != nil {
			t.Fatalf("round %d: got %d, %q, %q, %v", i, n, line, word, in.Err())
		}
	}
}

func TestWriterAgreesWithFmt(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	var got, want bytes.Buffer
	w := NewWriter(&got)
	w.Int64(math.MinInt64)
	w.Ints()
	fmt.Fprintln(&want, int64(math.MinInt64))
	for range 5000 {
		n, u, x := int(rng.Uint64())>>rng.IntN(64), rng.Uint64(), rng.NormFloat64()
		s := strings.Repeat("s", rng.IntN(200))
		w.Ints(n, -n)
		w.Uint64(u)
		w.Float(x, 3)
		w.Line(s)
		fmt.Fprint(w, u)
		fmt.Fprintf(&want, "%d %d\n%d%.3f%s\n%d", n, -n, u, x, s, u)
	}
	if err := w.Flush(); err != nil || !bytes.Equal(got.Bytes(), want.Bytes()) {
		t.Errorf("output differs from fmt's; error %v", err)
	}
}

func TestWriterKeepsItsError(t *testing.T) {
	pr, pw := io.Pipe()
	pr.Close()
	w := NewWriter(pw)
	w.Int(1)
	flushErr := w.Flush()
	if _, err := w.Write([]byte("2")); !errors.Is(err, io.ErrClosedPipe) || !errors.Is(flushErr, io.ErrClosedPipe) {
		t.Errorf("got %v, then %v", flushErr, err)
	}
}
