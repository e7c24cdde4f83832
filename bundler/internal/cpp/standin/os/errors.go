package os

import (
	"io/fs"
	"syscall"
)

// PathError is the error of an operation on a file.
type PathError = fs.PathError

// The causes of a PathError.
var (
	ErrInvalid    = fs.ErrInvalid
	ErrPermission = fs.ErrPermission
	ErrExist      = fs.ErrExist
	ErrNotExist   = fs.ErrNotExist
	ErrClosed     = fs.ErrClosed
)

// failure returns the error for the result of a call of the system, or nil.
func failure(operation, path string, result int) error {
	if result >= 0 {
		return nil
	}
	return &PathError{Op: operation, Path: path, Err: syscall.Errno(-result)}
}

//nolint:errorlint // this serves errors.Is
func errnoIs(errno syscall.Errno, target error) bool {
	switch errno {
	case syscall.EACCES, syscall.EPERM:
		return target == ErrPermission
	case syscall.EEXIST, syscall.ENOTEMPTY:
		return target == ErrExist
	}
	return errno == syscall.ENOENT && target == ErrNotExist
}

//nolint:errorlint // the real functions unwrap no further
func hasCause(err, cause error) bool {
	if wrapper, ok := err.(*PathError); ok {
		err = wrapper.Err
	}
	errno, ok := err.(syscall.Errno)
	return err == cause || ok && errnoIs(errno, cause)
}

// IsNotExist reports whether err says that a file is missing.
func IsNotExist(err error) bool { return hasCause(err, ErrNotExist) }

// IsExist reports whether err says that a file is there already.
func IsExist(err error) bool { return hasCause(err, ErrExist) }

// IsPermission reports whether err says that permission is denied.
func IsPermission(err error) bool { return hasCause(err, ErrPermission) }
