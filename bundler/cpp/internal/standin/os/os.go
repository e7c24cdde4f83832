//oigo:replace

// Package os stands in for the real one with the standard streams, Args and Exit.
//
// Both directions are buffered, so that fmt.Scan and fmt.Println cost no system
// call each. Output is flushed before anything that could observe the delay: a
// read from the system, a write to standard error, and the program's end.
package os

import (
	"errors"
	"io"

	"github.com/oigo-cp/oigo/bundler/cpp/internal/standin/rt"
)

const bufferSize = 1 << 14

// File is one of the three standard streams.
type File struct {
	fd int
	// Set by Close, so that a program which never closes carries no error text.
	readErr, writeErr error
}

// The standard streams.
var (
	Stdin  = &File{}
	Stdout = &File{fd: 1}
	Stderr = &File{fd: 2}
)

// Args holds the program's name and arguments.
var Args = rt.Args()

// ErrClosed is what using a closed stream gives.
var ErrClosed = errors.New("file already closed")

var (
	input, output [bufferSize]byte
	// The bytes read ahead are input[inputNext:inputEnd].
	inputNext, inputEnd int
	outputEnd           int
)

// flushAtExit is also called by the compiler wherever control leaves Go code.
func flushAtExit() {
	if outputEnd > 0 {
		rt.Write(1, output[:outputEnd])
		outputEnd = 0
	}
}

// Exit ends the program with the given status.
func Exit(code int) {
	flushAtExit()
	rt.Exit(code)
}

// Read reads from standard input. Only one-byte reads, which are fmt's, read ahead.
func (f *File) Read(p []byte) (int, error) {
	if f.readErr != nil || len(p) == 0 {
		return 0, f.readErr
	}
	n := copy(p, input[inputNext:inputEnd])
	inputNext += n
	// After a full buffer more is probably waiting, which a direct read would have returned too.
	if n == 0 || n < len(p) && inputEnd == bufferSize {
		flushAtExit()
		inputNext, inputEnd = 0, 0
		if len(p) > 1 {
			n += rt.Read(p[n:])
		} else if inputEnd = rt.Read(input[:]); inputEnd > 0 {
			p[0], inputNext, n = input[0], 1, 1
		}
	}
	if n == 0 {
		return 0, io.EOF
	}
	return n, nil
}

// readAhead returns the bytes of f that are waiting, and skip consumes n of them.
// They are linked to fmt's fast path.
func readAhead(f *File) []byte {
	if f.readErr != nil {
		return nil
	}
	return input[inputNext:inputEnd]
}

func skip(n int) { inputNext += n }

// Write writes all of p.
func (f *File) Write(p []byte) (int, error) {
	switch {
	case f.writeErr != nil:
		return 0, f.writeErr
	case f.fd == 1 && len(p) <= bufferSize-outputEnd:
		outputEnd += copy(output[outputEnd:], p)
	default:
		flushAtExit()
		rt.Write(f.fd, p)
	}
	return len(p), nil
}

// WriteString writes all of s.
func (f *File) WriteString(s string) (int, error) { return f.Write([]byte(s)) }

// Name returns the stream's path under /dev.
func (f *File) Name() string { return [...]string{"/dev/stdin", "/dev/stdout", "/dev/stderr"}[f.fd] }

// Fd returns the stream's descriptor.
func (f *File) Fd() uintptr {
	if f.readErr != nil {
		return ^uintptr(0)
	}
	return uintptr(f.fd)
}

// Sync sends buffered output on its way.
func (f *File) Sync() error {
	flushAtExit()
	if f.writeErr != nil {
		return &closedError{"sync", f}
	}
	return nil
}

// Close makes later reads and writes fail. The descriptor stays open, since SIO
// forbids closing it.
func (f *File) Close() error {
	if f.readErr != nil {
		return &closedError{"close", f}
	}
	flushAtExit()
	f.readErr, f.writeErr = &closedError{"read", f}, &closedError{"write", f}
	return nil
}

type closedError struct {
	operation string
	file      *File
}

func (e *closedError) Error() string {
	return e.operation + " " + e.file.Name() + ": " + ErrClosed.Error()
}

func (e *closedError) Unwrap() error { return ErrClosed }
