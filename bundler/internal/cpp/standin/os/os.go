//oigo:replace

// Package os stands in for the real one with the standard streams, plain files, the environment, Args and Exit.
//
// The runtime buffers both standard streams, so that fmt.Scan and fmt.Println cost no system
// call each. Output is flushed before anything that could observe the delay: a
// read from the system, a write to standard error or a file, and the program's end.
package os

import (
	"io"
	"io/fs"
	"unsafe"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"
)

// File is one of the three standard streams, or a file with a descriptor of its own.
type File struct {
	fd   int
	name string
	// Set by Close, so that a program which never closes carries no error text.
	readErr, writeErr error
}

// The standard streams.
var (
	Stdin  = &File{}
	Stdout = &File{fd: 1}
	Stderr = &File{fd: 2}
)

// hasFiles is set by whatever opens one. A program that cannot set it has none of the code behind it.
var hasFiles bool

// Args holds the program's name and arguments.
var Args = rt.Args()

// Exit ends the program with the given status.
func Exit(code int) { rt.Exit(code) }

// Read reads once.
func (f *File) Read(p []byte) (int, error) {
	if hasFiles && !f.isStream(0) {
		return f.readFile(p)
	}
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
	if hasFiles && !f.isStream(0) || f.readErr != nil {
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
	case hasFiles && !f.isStream(1) && !f.isStream(2):
		return f.writeFile(s)
	case f.writeErr != nil:
		return 0, f.writeErr
	case f.fd == 1:
		rt.WriteStdout(s)
	default:
		rt.WriteError(s)
	}
	return len(s), nil
}

// Name returns the name that f was opened by.
func (f *File) Name() string {
	if hasFiles && f.name != "" {
		return f.name
	}
	return [...]string{"/dev/stdin", "/dev/stdout", "/dev/stderr"}[f.fd]
}

// Fd returns the descriptor.
func (f *File) Fd() uintptr {
	if hasFiles && f == nil || f.readErr != nil {
		return ^uintptr(0)
	}
	return uintptr(f.fd)
}

// unusable returns the error of an operation on a file that is nil or closed.
func (f *File) unusable(operation string) error {
	switch {
	case hasFiles && f == nil:
		return fs.ErrInvalid
	case f.readErr != nil:
		return &fs.PathError{Op: operation, Path: f.Name(), Err: fs.ErrClosed}
	}
	return nil
}

// Sync sends buffered output on its way.
func (f *File) Sync() error {
	err := f.unusable("sync")
	if err == nil && f.fd == 1 {
		rt.FlushStdout()
	}
	return err
}

// Close makes later reads and writes fail. A standard stream's descriptor stays open, since SIO forbids closing it.
func (f *File) Close() error {
	if err := f.unusable("close"); err != nil {
		return err
	}
	_ = f.Sync() // it fails only as unusable does
	f.readErr = &fs.PathError{Op: "read", Path: f.Name(), Err: fs.ErrClosed}
	f.writeErr = f.unusable("write")
	if hasFiles && f.fd > 2 {
		return failure("close", f.name, rt.CloseFile(f.fd))
	}
	return nil
}
