//oigo:replace

// Package os stands in for the real one with the standard streams, Args and Exit.
//
// The runtime buffers both directions, so that fmt.Scan and fmt.Println cost no system
// call each. Output is flushed before anything that could observe the delay: a
// read from the system, a write to standard error, and the program's end.
package os

import (
	"errors"
	"io"
	"unsafe"

	"github.com/oigo-cp/oigo/bundler/cpp/internal/standin/rt"
)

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

// Exit ends the program with the given status.
func Exit(code int) { rt.Exit(code) }

// Read reads from standard input.
func (f *File) Read(p []byte) (int, error) {
	if f.readErr != nil || len(p) == 0 {
		return 0, f.readErr
	}
	if n := rt.Read(p); n > 0 {
		return n, nil
	}
	return 0, io.EOF
}

// readAhead returns the bytes of f that are waiting. It is linked to fmt's fast path.
func readAhead(f *File) []byte {
	if f.readErr != nil {
		return nil
	}
	return rt.ReadAhead(0)
}

// Write writes all of p.
func (f *File) Write(p []byte) (int, error) {
	return f.WriteString(unsafe.String(unsafe.SliceData(p), len(p)))
}

// WriteString writes all of s.
func (f *File) WriteString(s string) (int, error) {
	switch {
	case f.writeErr != nil:
		return 0, f.writeErr
	case f.fd == 1:
		rt.Write(s)
	default:
		rt.WriteError(s)
	}
	return len(s), nil
}

// Name returns the stream's path under /dev.
func (f *File) Name() string { return [...]string{"/dev/stdin", "/dev/stdout", "/dev/stderr"}[f.fd] }

// Fd returns the stream's descriptor.
func (f *File) Fd() uintptr {
	if f.readErr != nil {
		return ^uintptr(0)
	}
	return uintptr(f.fd)
}

func (f *File) flush() {
	if f.fd == 1 {
		rt.Flush()
	}
}

// Sync sends buffered output on its way.
func (f *File) Sync() error {
	f.flush()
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
	f.flush()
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
