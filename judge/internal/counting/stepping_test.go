//go:build conformance && linux && amd64

package counting

import (
	"errors"
	"os"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

// step counts as the processor would, by running one instruction at a time.
func step(t *testing.T, exe string, args ...string) (instructions int64, output string, status int) {
	original, err := load(exe)
	check(t, err)
	stdout, err := os.CreateTemp(t.TempDir(), "")
	check(t, err)
	defer stdout.Close()
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	pid, err := syscall.ForkExec(exe, append([]string{exe}, args...), &syscall.ProcAttr{Files: []uintptr{0, stdout.Fd()}, Sys: &syscall.SysProcAttr{Ptrace: true}})
	if errors.Is(err, syscall.EPERM) {
		t.Skip("ptrace is not granted")
	}
	check(t, err)
	for last := uint64(0); ; {
		var state syscall.WaitStatus
		_, err := syscall.Wait4(pid, &state, 0, nil)
		if check(t, err); !state.Stopped() {
			printed, err := os.ReadFile(stdout.Name())
			check(t, err)
			return instructions, string(printed), state.ExitStatus()
		}
		const ripOffset = 16 * 8
		var rip [8]byte
		_, err = unix.PtracePeekUser(pid, ripOffset, rip[:])
		check(t, err)
		// Each turn of a rep prefix is a step of its own.
		if at := uint64(counters(rip[:]).at(0)); at != last && original.inText(at) {
			instructions, last = instructions+1, at
		}
		signal := state.StopSignal()
		if signal == syscall.SIGTRAP {
			signal = 0
		}
		_, _, _ = syscall.Syscall6(syscall.SYS_PTRACE, syscall.PTRACE_SINGLESTEP, uintptr(pid), 0, uintptr(signal), 0, 0) // the wait tells
	}
}

func TestConformanceCountsAsTheProcessor(t *testing.T) {
	forEachWordSize(t, "tour.cpp", func(t *testing.T, exe string) {
		p, err := Rewrite(exe, copyOf(exe))
		check(t, err)
		for scene := range strings.FieldsSeq(scenes) {
			if scene == "exception" { // the first throw sorts the unwinding tables, in too many steps
				continue
			}
			counters, output, status := runCopy(t, p, exe, scene)
			got, err := p.Instructions(counters)
			check(t, err)
			want, wantOutput, wantStatus := step(t, exe, scene)
			if output != wantOutput || status != wantStatus {
				t.Errorf("%s: the copy printed %q and gave %d; the original %q and %d", scene, output, status, wantOutput, wantStatus)
			}
			// Random addresses change a few paths in the C library.
			if gap := max(got-want, want-got); gap > 300 {
				t.Errorf("%s: counted %d instructions of %d", scene, got, want)
			}
			t.Logf("%s: counted %d instructions of %d", scene, got, want)
		}
	})
}
