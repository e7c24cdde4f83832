package rt

import (
	"errors"
	"os"
	"syscall"
)

// The functions on files return a count or a descriptor, or else a negated errno. A path ends in a zero byte.

var descriptors = []*os.File{os.Stdin, os.Stdout, os.Stderr}

func outcome[N int | int64](n N, err error) N {
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		return -N(errno)
	}
	return n
}

func withoutZero(path string) string { return path[:len(path)-1] }

// OpenFile takes Linux's flags.
func OpenFile(path string, flags, permissions int) int {
	f, err := os.OpenFile(withoutZero(path), flags, os.FileMode(permissions))
	descriptors = append(descriptors, f)
	return outcome(len(descriptors)-1, err)
}

// ReadFile reads once, and returns 0 at the end.
func ReadFile(file int, p []byte) int { return outcome(descriptors[file].Read(p)) }

// WriteFile writes once.
func WriteFile(file int, text string) int { return outcome(descriptors[file].WriteString(text)) }

// SeekFile returns the new offset.
func SeekFile(file int, offset int64, whence int) int64 {
	return outcome(descriptors[file].Seek(offset, whence))
}

// CloseFile closes a descriptor.
func CloseFile(file int) int { return outcome(0, descriptors[file].Close()) }

// DescribeFile stores the mode as Linux has it, the size and the time of the last change in seconds.
// They are those of path or, if that is empty, of file.
func DescribeFile(file int, path string, facts []int64) int {
	stat := descriptors[file].Stat
	if path != "" {
		stat = func() (os.FileInfo, error) { return os.Stat(withoutZero(path)) }
	}
	info, err := stat()
	if err == nil {
		kinds := map[os.FileMode]int64{0: 8, os.ModeDir: 4, os.ModeNamedPipe: 1, os.ModeDevice | os.ModeCharDevice: 2, os.ModeSocket: 12}
		copy(facts, []int64{kinds[info.Mode().Type()]<<12 | int64(info.Mode().Perm()), info.Size(), info.ModTime().Unix()})
	}
	return outcome(0, err)
}

// RemoveFile removes a file or an empty folder.
func RemoveFile(path string) int { return outcome(0, os.Remove(withoutZero(path))) }

// MakeFolder makes one folder.
func MakeFolder(path string, permissions int) int {
	return outcome(0, os.Mkdir(withoutZero(path), os.FileMode(permissions)))
}
