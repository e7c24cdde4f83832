//go:build !linux

package sandbox

import (
	"context"
	"errors"
	"os/exec"
	"runtime"
	"syscall"
	"time"
)

// MeasuresAddressSpace reports whether [Command.SIO] changes what memory means.
const MeasuresAddressSpace = false

// HasCounter reports whether [Limits.Instructions] can be used.
func HasCounter() bool { return false }

// AvailableMemory returns how many bytes programs can take without swapping, or 0 if unknown.
func AvailableMemory() int64 { return 0 }

// SIOShortfall returns one sentence on which of sio2jail's rules go unchecked here, or "".
func SIOShortfall() string {
	return "on " + runtime.GOOS + ", memory is resident memory and not SIO's address space, and forbidden system calls go unnoticed"
}

type launcher struct{ writable []string }

func newLauncher(writable []string) (*launcher, error) { return &launcher{writable}, nil }

func (l *launcher) close() {}

func (l *launcher) run(ctx context.Context, r *run) error {
	argv := l.wrap(r)
	cmd := &exec.Cmd{
		Path: argv[0], Args: argv, Env: r.Env, Dir: r.Dir,
		Stdin: r.Stdin, Stdout: r.Stdout, Stderr: r.Stderr, ExtraFiles: r.Extra,
	}
	g, err := startGroup(cmd)
	r.handOver()
	if err != nil {
		return err
	}
	defer g.close()
	stop := r.watch(ctx, g)
	err = cmd.Wait()
	stop()
	if _, exited := errors.AsType[*exec.ExitError](err); err != nil && !exited {
		return err
	}

	state := cmd.ProcessState
	if status := state.Sys().(syscall.WaitStatus); status.Signaled() {
		r.outcome.Signal = status.Signal()
	} else {
		r.outcome.ExitCode = state.ExitCode()
	}
	r.outcome.CPU = max(r.outcome.CPU, state.UserTime()+state.SystemTime())
	r.outcome.Memory = max(r.outcome.Memory, g.finalPeak(state))
	return nil
}

func (*group) waiting() (time.Duration, bool) { return 0, false }
