//oigo:replace

// Package syscall stands in for reading and writing by descriptor, and for the errors of files, as on Linux.
package syscall

import (
	"strconv"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"
)

// The descriptors of the standard streams.
var (
	Stdin  = 0
	Stdout = 1
	Stderr = 2
)

// Read reads once.
//
//oigo:link os.readDescriptor
func Read(fd int, p []byte) (int, error) { return rt.ReadFile(fd, p), nil }

// Write writes once.
//
//oigo:link os.writeDescriptor
func Write(fd int, p []byte) (int, error) { return rt.WriteFile(fd, string(p)), nil }

// Exit ends the program with the given status.
func Exit(code int) { rt.Exit(code) }

// Errno is the number of an error of the system.
type Errno uintptr

// The errors that files can give.
const (
	EPERM        Errno = 1
	ENOENT       Errno = 2
	EINTR        Errno = 4
	EIO          Errno = 5
	EBADF        Errno = 9
	EAGAIN       Errno = 11
	EACCES       Errno = 13
	EEXIST       Errno = 17
	ENOTDIR      Errno = 20
	EISDIR       Errno = 21
	EINVAL       Errno = 22
	EMFILE       Errno = 24
	ENOSPC       Errno = 28
	ESPIPE       Errno = 29
	EROFS        Errno = 30
	EPIPE        Errno = 32
	ENAMETOOLONG Errno = 36
	ENOTEMPTY    Errno = 39
)

var errorTexts = [...]struct {
	errno Errno
	text  string
}{
	{EPERM, "operation not permitted"}, {ENOENT, "no such file or directory"}, {EINTR, "interrupted system call"},
	{EIO, "input/output error"}, {EBADF, "bad file descriptor"}, {EAGAIN, "resource temporarily unavailable"},
	{EACCES, "permission denied"}, {EEXIST, "file exists"}, {ENOTDIR, "not a directory"}, {EISDIR, "is a directory"},
	{EINVAL, "invalid argument"}, {EMFILE, "too many open files"}, {ENOSPC, "no space left on device"}, {ESPIPE, "illegal seek"},
	{EROFS, "read-only file system"}, {EPIPE, "broken pipe"}, {ENAMETOOLONG, "file name too long"}, {ENOTEMPTY, "directory not empty"},
}

func (e Errno) Error() string {
	for _, known := range &errorTexts {
		if known.errno == e {
			return known.text
		}
	}
	return "errno " + strconv.Itoa(int(e))
}

// Is matches the errors of package io/fs.
func (e Errno) Is(target error) bool { return errnoIs(e, target) }

// A link, since io/fs imports this package by way of time.
//
//oigo:link os.errnoIs
func errnoIs(e Errno, target error) bool { return hostIs(e, target) }
