package sandbox

import (
	"errors"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/elastic/go-seccomp-bpf/arch"
	"golang.org/x/sys/unix"
)

func TestAStubNamesItsFirstFailure(t *testing.T) {
	if !supported().ptrace {
		t.Skip("no ptrace here")
	}
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	pid, err := syscall.ForkExec("/bin/sh", []string{"sh"}, &syscall.ProcAttr{Sys: &syscall.SysProcAttr{Ptrace: true}})
	if err != nil {
		t.Fatal(err)
	}
	defer func() {
		err := unix.Kill(pid, unix.SIGKILL)
		if _, waitErr := wait(pid, nil, nil); err != nil || waitErr != nil {
			t.Error(err, waitErr)
		}
	}()
	var start unix.PtraceRegs
	if _, err := wait(pid, nil, nil); err != nil || ptraceInto(unix.PTRACE_GETREGS, pid, &start) != nil {
		t.Fatal("the shell did not stop: ", err)
	}

	const unopened = 999
	s := stub{arch: arch.X86_64}
	s.call("getpid")
	s.call("close", unopened)
	s.call("chdir", 0)
	if err := s.run(pid, start); !errors.Is(err, unix.EBADF) || !strings.HasPrefix(err.Error(), "close:") {
		t.Errorf("got %v", err)
	}
}
