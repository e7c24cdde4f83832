package os

import (
	"syscall"
	"unsafe"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"
)

// These are syscall.Read and syscall.Write. Like NewFile, the first names the stream whose buffer it shares.

func readDescriptor(fd int, p []byte) (int, error) {
	switch {
	case len(p) == 0:
		return 0, nil
	case fd == 0 && Stdin != nil:
		return rt.Read(p), nil
	}
	return counted(rt.ReadFile(fd, p))
}

func writeDescriptor(fd int, p []byte) (int, error) {
	switch text := unsafe.String(unsafe.SliceData(p), len(p)); fd {
	case 1:
		rt.WriteStdout(text)
	case 2:
		rt.WriteError(text)
	default:
		return counted(rt.WriteFile(fd, text))
	}
	return len(p), nil
}

func counted(n int) (int, error) {
	if n < 0 {
		return -1, syscall.Errno(-n)
	}
	return n, nil
}
