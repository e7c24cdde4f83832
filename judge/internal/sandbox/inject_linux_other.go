//go:build linux && !amd64

package sandbox

import (
	"errors"
	"os"

	"golang.org/x/sys/unix"
)

const canInjectFilter = false

func sioFilterFile() (*os.File, error) { return nil, errors.ErrUnsupported }

func injectSIOFilter(_, _ int) error { return errors.ErrUnsupported }

func syscallArguments(int) ([4]uint64, error) { return [4]uint64{}, errors.ErrUnsupported }

func skipSyscall(int, unix.Errno) error { return errors.ErrUnsupported }
