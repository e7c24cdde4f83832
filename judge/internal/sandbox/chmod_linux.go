package sandbox

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"

	"golang.org/x/sys/unix"
)

// emulateChmod does a program's chmod for it, if the file is in a folder where
// it may write. Landlock does not see modes, so the call cannot be let through;
// but a generator that compiles a helper needs it.
func (t *tracer) emulateChmod(tid int, kind uint) {
	args, err := syscallArguments(tid)
	if err != nil {
		_ = unix.Kill(tid, unix.SIGKILL) // the call must not go ahead
		return
	}
	base, address, mode := "cwd", args[0], args[1]
	if kind == chmodAt {
		if address, mode = args[1], args[2]; int32(args[0]) != unix.AT_FDCWD {
			base = "fd/" + strconv.Itoa(int(int32(args[0])))
		}
	}
	path, err := peekString(tid, uintptr(address))
	if err == nil && !filepath.IsAbs(path) {
		base, err = os.Readlink("/proc/" + strconv.Itoa(tid) + "/" + base)
		path = filepath.Join(base, path)
	}
	if err == nil {
		// This thread is under the same filter.
		done := make(chan error)
		go func() { done <- chmodWithin(t.box.writable, path, fs.FileMode(mode).Perm()) }()
		err = <-done
	}
	var errno unix.Errno
	if err != nil && !errors.As(err, &errno) {
		errno = unix.EPERM
	}
	if skipSyscall(tid, errno) != nil {
		_ = unix.Kill(tid, unix.SIGKILL) // the call must not go ahead
	}
}

func chmodWithin(dirs []string, path string, mode fs.FileMode) error {
	for _, dir := range dirs {
		if name, err := filepath.Rel(dir, path); err == nil && name != "." && filepath.IsLocal(name) {
			root, err := os.OpenRoot(dir)
			if err != nil {
				return err
			}
			defer root.Close()
			return root.Chmod(name, mode)
		}
	}
	return unix.EPERM
}

func peekString(tid int, address uintptr) (string, error) {
	var text []byte
	for len(text) < unix.PathMax {
		// Aligned words never cross into a page that is not mapped.
		word := make([]byte, 8-(address+uintptr(len(text)))%8)
		if _, err := unix.PtracePeekData(tid, address+uintptr(len(text)), word); err != nil {
			return "", err
		}
		part, _, ended := bytes.Cut(word, []byte{0})
		if text = append(text, part...); ended {
			return string(text), nil
		}
	}
	return "", unix.ENAMETOOLONG
}
