package sandbox

import (
	"context"
	"errors"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// MeasuresAddressSpace reports whether [Command.SIO] changes what memory means.
const MeasuresAddressSpace = true

// A launcher is a confined thread that starts and traces programs.
type launcher struct {
	jobs chan func()
	// These say what the kernel granted.
	landlock, seccomp bool
	// untraced is set once ptrace has been refused.
	untraced bool
}

func newLauncher(writable []string) (*launcher, error) {
	l := &launcher{jobs: make(chan func())}
	ready := make(chan error)
	go onThrowawayThread(func() {
		err := l.confine(writable)
		if ready <- err; err != nil {
			return
		}
		for job := range l.jobs {
			job()
		}
	})
	if err := <-ready; err != nil {
		return nil, err
	}
	return l, nil
}

// onThrowawayThread calls f on a thread that ends with the goroutine, so that
// no other code ever runs under its confinement.
func onThrowawayThread(f func()) {
	runtime.LockOSThread()
	if unix.Gettid() != os.Getpid() && !threadHasChildren() {
		f()
		return
	}
	// The main thread cannot end, and on one that has started a program for other code, the tracer
	// would take that program's exit status. Holding the thread makes the next goroutine take another.
	defer runtime.UnlockOSThread()
	moved := make(chan struct{})
	go onThrowawayThread(func() {
		close(moved)
		f()
	})
	<-moved
}

func threadHasChildren() bool {
	err := unix.Waitid(unix.P_ALL, 0, new(unix.Siginfo), unix.WEXITED|unix.WNOHANG|unix.WNOWAIT|unix.WALL|unix.WNOTHREAD, nil)
	return err == nil
}

func (l *launcher) close() { close(l.jobs) }

func (l *launcher) run(ctx context.Context, r *run) error {
	injects := r.SIO && SIOShortfall() == ""
	if injects {
		filters, err := sioFilterFile()
		if err != nil {
			return err
		}
		r.Extra = append(slices.Clip(r.Extra), filters)
	}
	done := make(chan error, 1)
	l.jobs <- func() { done <- l.supervise(ctx, r, injects) }
	return <-done
}

func (l *launcher) supervise(ctx context.Context, r *run, injects bool) error {
	var pinned pin
	if injects { // SIO's rules leave a program one thread
		pinned = pinThread()
	}
	defer pinned.release(nil)
	if r.Counters != nil {
		defer fixAddresses()()
	}
	pid, err := l.start(r)
	if !l.untraced && (errors.Is(err, unix.EPERM) || errors.Is(err, unix.ENOSYS)) {
		l.untraced = true
		pid, err = l.start(r)
	}
	r.handOver()
	if err != nil {
		return err
	}
	t := newTracer(r, pid, !l.untraced, injects, &pinned)
	defer func() { t.counter.close() }()
	defer r.watch(ctx, t)()
	return t.follow()
}

func (l *launcher) start(r *run) (pid int, err error) {
	files := []uintptr{r.Stdin.Fd(), r.Stdout.Fd(), r.Stderr.Fd()}
	for _, file := range r.Extra {
		files = append(files, file.Fd())
	}
	defer unlimitStack()()
	attr := &syscall.ProcAttr{
		Dir: r.Dir, Env: r.Env, Files: files,
		// Its own process group keeps the terminal's Ctrl+C from looking like a crash.
		Sys: &syscall.SysProcAttr{Ptrace: !l.untraced, Setpgid: true, Pdeathsig: unix.SIGKILL},
	}
	for delay := time.Millisecond; ; delay *= 2 {
		// A file that was just written stays busy while any forked child still holds it open.
		if pid, err = syscall.ForkExec(r.Argv[0], r.Argv, attr); !errors.Is(err, unix.ETXTBSY) || delay > time.Second {
			return pid, err
		}
		time.Sleep(delay)
	}
}

// fixAddresses gives the programs that this thread starts the same addresses each
// time, until restore is called: the C library's copying takes other paths at other alignments.
func fixAddresses() (restore func()) {
	const query, noRandomAddresses = 0xffffffff, 0x0040000
	// Where a container refuses, counts only vary a little.
	usual, _, _ := unix.RawSyscall(unix.SYS_PERSONALITY, query, 0, 0)
	_, _, _ = unix.RawSyscall(unix.SYS_PERSONALITY, usual|noRandomAddresses, 0, 0)
	return func() { _, _, _ = unix.RawSyscall(unix.SYS_PERSONALITY, usual, 0, 0) }
}

var stackLimit struct {
	sync.Mutex
	holders int
	usual   unix.Rlimit
}

// unlimitStack lifts this process's stack limit until restore is called. The
// kernel lays out a program's memory by the limit at exec, and Go offers no way
// to set one between fork and exec.
func unlimitStack() (restore func()) {
	s := &stackLimit
	s.Lock()
	defer s.Unlock()
	if s.holders++; s.holders == 1 && unix.Getrlimit(unix.RLIMIT_STACK, &s.usual) == nil {
		_ = unix.Setrlimit(unix.RLIMIT_STACK, &unix.Rlimit{Cur: s.usual.Max, Max: s.usual.Max}) // up to the hard limit is always allowed
	}
	return func() {
		s.Lock()
		defer s.Unlock()
		if s.holders--; s.holders == 0 && s.usual.Max != 0 {
			_ = unix.Setrlimit(unix.RLIMIT_STACK, &s.usual)
		}
	}
}

type support struct{ landlock, seccomp, ptrace bool }

// supported finds out what the kernel grants by trying it.
var supported = sync.OnceValue(func() (s support) {
	l, err := newLauncher(nil)
	if err != nil {
		return s
	}
	defer l.close()
	done := make(chan error)
	l.jobs <- func() {
		// The child asks to be traced before it finds that there is nothing to run.
		_, err := syscall.ForkExec("", nil, &syscall.ProcAttr{Sys: &syscall.SysProcAttr{Ptrace: true}})
		done <- err
	}
	return support{l.landlock, l.seccomp, errors.Is(<-done, unix.ENOENT)}
})

// Shortfall returns one sentence on what this system cannot enforce or measure, or "".
func Shortfall() string {
	s := supported()
	var faults []string
	if !s.landlock {
		faults = append(faults, "Landlock, so programs can write outside their folder")
	}
	if !s.seccomp {
		faults = append(faults, "seccomp, so programs can use the network")
	}
	if !s.ptrace {
		faults = append(faults, "ptrace, so memory is sampled and a short peak may be missed")
	}
	var stack unix.Rlimit
	if unix.Getrlimit(unix.RLIMIT_STACK, &stack) == nil && stack.Max < 1<<30 {
		faults = append(faults, "a large stack (see ulimit -Hs), so deep recursion in C++ may crash")
	}
	if len(faults) == 0 {
		return ""
	}
	return "this system does not grant " + strings.Join(faults, "; nor ")
}

// SIOShortfall returns one sentence on which of sio2jail's rules go unchecked here, or "".
func SIOShortfall() string {
	switch s := supported(); {
	case !s.ptrace:
		return "without ptrace, system calls that SIO forbids go unnoticed"
	case !s.seccomp || !canInjectFilter:
		return "of what SIO forbids, only threads and processes are noticed on this system"
	}
	return ""
}
