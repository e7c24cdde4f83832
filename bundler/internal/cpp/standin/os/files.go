package os

import (
	"io"
	"io/fs"
	"syscall"
	"unsafe"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"
)

// The flags of OpenFile, as Linux has them.
const (
	O_RDONLY int = 0
	O_WRONLY int = 1
	O_RDWR   int = 2
	O_CREATE int = 0x40
	O_EXCL   int = 0x80
	O_TRUNC  int = 0x200
	O_APPEND int = 0x400
	O_SYNC   int = 0x101000
)

// The parts of a path.
const (
	PathSeparator     = '/'
	PathListSeparator = ':'
	DevNull           = "/dev/null"
)

// IsPathSeparator reports whether c is a slash.
func IsPathSeparator(c uint8) bool { return c == PathSeparator }

func (f *File) isStream(fd int) bool { return f != nil && f.fd == fd }

// Open opens a file for reading.
func Open(name string) (*File, error) { return OpenFile(name, O_RDONLY, 0) }

// Create makes or empties a file.
func Create(name string) (*File, error) { return OpenFile(name, O_RDWR|O_CREATE|O_TRUNC, 0o666) }

// OpenFile opens a file. A standard stream is not opened again, which a judge may forbid.
// The optimiser copies this package's functions for a constant name, so such a program has no code for files.
func OpenFile(name string, flag int, perm FileMode) (*File, error) {
	if name == "/dev/stdin" {
		return &File{fd: Stdin.fd}, nil
	}
	if name == "/dev/stdout" {
		return &File{fd: Stdout.fd}, nil
	}
	if name == "/dev/stderr" {
		return &File{fd: Stderr.fd}, nil
	}
	hasFiles = true
	fd := atPath(name, func(path string) int { return rt.OpenFile(path, flag, int(perm.Perm())) })
	if fd < 0 {
		return nil, failure("open", name, fd)
	}
	return &File{fd: fd, name: name}, nil
}

// NewFile returns a File for a descriptor that the program was started with.
func NewFile(fd uintptr, name string) *File {
	if hasFiles = true; int(fd) < 0 {
		return nil
	}
	if fd == 0 { // naming the stream tells the optimiser that a bufio.Reader is not its only user
		return &File{fd: Stdin.fd, name: name}
	}
	return &File{fd: int(fd), name: name}
}

// atPath calls the system with a name as C wants it.
func atPath(name string, call func(path string) int) int {
	for i := range len(name) {
		if name[i] == 0 {
			return -int(syscall.EINVAL)
		}
	}
	return call(name + "\x00")
}

func (f *File) readFile(p []byte) (int, error) {
	if err := f.unusable("read"); err != nil || len(p) == 0 {
		return 0, err
	}
	n := rt.ReadFile(f.fd, p)
	if n == 0 {
		return 0, io.EOF
	}
	return max(n, 0), failure("read", f.Name(), n)
}

func (f *File) writeFile(s string) (written int, err error) {
	for err = f.unusable("write"); err == nil && written < len(s); {
		n := rt.WriteFile(f.fd, s[written:])
		written, err = written+max(n, 0), failure("write", f.Name(), n)
	}
	return written, err
}

// Seek moves to an offset, and returns where that is.
func (f *File) Seek(offset int64, whence int) (int64, error) {
	if err := f.unusable("seek"); err != nil {
		return 0, err
	}
	waiting := len(readAhead(f))
	if whence == io.SeekCurrent {
		offset -= int64(waiting)
	}
	if f.fd == 1 {
		rt.FlushStdout()
	}
	if offset = rt.SeekFile(f.fd, offset, whence); offset < 0 {
		return 0, failure("seek", f.Name(), int(offset))
	}
	rt.Skip(waiting)
	return offset, nil
}

// ReadFile returns a whole file.
func ReadFile(name string) ([]byte, error) {
	f, err := Open(name)
	if err != nil {
		return nil, err
	}
	defer f.release()
	return io.ReadAll(f)
}

// WriteFile makes data the whole of a file.
func WriteFile(name string, data []byte, perm FileMode) error {
	f, err := OpenFile(name, O_WRONLY|O_CREATE|O_TRUNC, perm)
	if err == nil {
		_, err = f.WriteString(unsafe.String(unsafe.SliceData(data), len(data)))
		f.release()
	}
	return err
}

// release is Close for a File that nothing else has seen.
func (f *File) release() {
	if hasFiles && f.fd > 2 {
		rt.CloseFile(f.fd)
	}
}

// Remove removes a file or an empty folder.
func Remove(name string) error {
	return failure("remove", name, atPath(name, func(path string) int { return rt.RemoveFile(path) }))
}

// Mkdir makes a folder.
func Mkdir(name string, perm FileMode) error {
	return failure("mkdir", name, atPath(name, func(path string) int { return rt.MakeFolder(path, int(perm.Perm())) }))
}

// MkdirAll makes a folder, and those above it that are missing.
func MkdirAll(path string, perm FileMode) error {
	if info, err := Stat(path); err == nil && info.IsDir() {
		return nil
	} else if err == nil {
		return &fs.PathError{Op: "mkdir", Path: path, Err: syscall.ENOTDIR}
	}
	if parent, _ := splitPath(path); len(parent) > 1 {
		if err := MkdirAll(parent[:len(parent)-1], perm); err != nil {
			return err
		}
	}
	err := Mkdir(path, perm)
	if info, statErr := Stat(path); statErr == nil && info.IsDir() { // as for a path that ends in "/."
		return nil
	}
	return err
}

// splitPath returns the last element of a path, and what comes before it.
func splitPath(path string) (parent, last string) {
	for len(path) > 1 && path[len(path)-1] == '/' {
		path = path[:len(path)-1]
	}
	start := len(path) - 1
	for start > 0 && path[start-1] != '/' {
		start--
	}
	return path[:max(start, 0)], path[max(start, 0):]
}
