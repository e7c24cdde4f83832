package os

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
)

// redirect gives the real standard streams to files, and returns a way to read the output so far.
func redirect(t *testing.T, text []byte) (written func() string) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "in"), text, 0o666); err != nil {
		t.Fatal(err)
	}
	in, inErr := os.Open(filepath.Join(dir, "in"))
	out, outErr := os.Create(filepath.Join(dir, "out"))
	if err := errors.Join(inErr, outErr); err != nil {
		t.Fatal(err)
	}
	stdin, stdout, stderr := os.Stdin, os.Stdout, os.Stderr
	os.Stdin, os.Stdout, os.Stderr = in, out, out
	inputNext, inputEnd, outputEnd = 0, 0, 0
	t.Cleanup(func() {
		os.Stdin, os.Stdout, os.Stderr = stdin, stdout, stderr
		in.Close()
		out.Close()
	})
	return func() string {
		data, _ := os.ReadFile(out.Name())
		return string(data)
	}
}

// Solutions often read a header with Scan and then the whole rest with one Read.
func TestReadingAheadDoesNotShortenALaterRead(t *testing.T) {
	for _, size := range []int{2, bufferSize - 1, bufferSize, bufferSize + 1, 3 * bufferSize} {
		text := bytes.Repeat([]byte("0123456"), size)[:size]
		redirect(t, text)
		got := make([]byte, size+10)
		first, _ := Stdin.Read(got[:1])
		rest, _ := Stdin.Read(got[1:])
		_, err := Stdin.Read(make([]byte, 1))
		if !bytes.Equal(got[:first+rest], text) || !errors.Is(err, io.EOF) {
			t.Errorf("of %d bytes, read %d and %d, then %v", size, first, rest, err)
		}
	}
}

func TestSkippingWhatWasReadAhead(t *testing.T) {
	redirect(t, []byte("abcde"))
	next := make([]byte, 1)
	_, _ = Stdin.Read(next)
	waiting := string(readAhead(Stdin))
	skip(2)
	if _, _ = Stdin.Read(next); waiting != "bcde" || next[0] != 'd' {
		t.Errorf("%q was waiting, and %q came after the skip", waiting, next)
	}
}

func TestOutputIsFlushedBeforeItCouldBeMissed(t *testing.T) {
	written := redirect(t, []byte("answer"))
	_, _ = Stdout.WriteString("question ")
	held := written()
	_, _ = Stdin.Read(make([]byte, 1))
	beforeRead := written()
	_, _ = Stdout.WriteString("out ")
	_, _ = Stderr.WriteString("err")
	if held != "" || beforeRead != "question " || written() != "question out err" {
		t.Errorf("written: %q, then %q, then %q", held, beforeRead, written())
	}
}
