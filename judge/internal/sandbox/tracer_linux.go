package sandbox

import (
	"errors"
	"fmt"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A tracer follows a program and every thread and process that it starts. Its
// fields are guarded by the run's mutex.
type tracer struct {
	*run
	pid    int
	traced bool
	// injects is set if the last of the Extra files holds SIO's rules, to be put on the program.
	injects bool
	// tasks holds the live threads, and children the live processes, by id.
	tasks    map[int]bool
	children map[int]*child
	counter  counter
	// pin lasts until the watchdog first asks for the usage.
	pin *pin
	// endedCPU is the time of the processes that have ended.
	endedCPU time.Duration
	sawExit  bool
}

type child struct {
	born time.Time
	cpu  time.Duration
}

const threadOptions = unix.PTRACE_O_EXITKILL | unix.PTRACE_O_TRACEEXEC | unix.PTRACE_O_TRACESECCOMP |
	unix.PTRACE_O_TRACECLONE | unix.PTRACE_O_TRACEFORK | unix.PTRACE_O_TRACEVFORK

// A process also stops as it exits, the last moment at which its peak can be read.
const processOptions = threadOptions | unix.PTRACE_O_TRACEEXIT

func newTracer(r *run, pid int, traced, injects bool, pinned *pin) *tracer {
	return &tracer{run: r, pid: pid, traced: traced, injects: injects, pin: pinned, tasks: map[int]bool{pid: true}, children: map[int]*child{pid: {}}}
}

// follow returns when the program and all that it started are gone.
func (t *tracer) follow() error {
	var failure error
	prepared := !t.traced
	if prepared {
		t.limitResources()
	}
	for {
		var status unix.WaitStatus
		var rusage unix.Rusage
		tid, err := wait(-1, &status, &rusage)
		if errors.Is(err, unix.ECHILD) {
			return failure
		}

		t.mu.Lock()
		switch {
		case err != nil:
			t.stop(Nothing)
			t.mu.Unlock()
			return err
		case !status.Stopped():
			t.ended(tid, status, &rusage)
		case !prepared && status.StopSignal() == unix.SIGTRAP:
			prepared = true
			if err := t.prepare(); err != nil && !t.killed {
				failure = err
				t.stop(Nothing)
			}
			t.resume(tid, 0)
		default:
			t.resume(tid, t.stopped(tid, status))
		}
		t.mu.Unlock()
	}
}

// wait waits for this thread's own children, and leaves other threads' alone.
func wait(pid int, status *unix.WaitStatus, rusage *unix.Rusage) (int, error) {
	for {
		if tid, err := unix.Wait4(pid, status, unix.WALL|unix.WNOTHREAD, rusage); !errors.Is(err, unix.EINTR) {
			return tid, err
		}
	}
}

func (t *tracer) resume(tid int, signal unix.Signal) {
	_ = unix.PtraceCont(tid, int(signal)) // it may have been killed meanwhile
}

// prepare sets up a program that is stopped before its first instruction.
func (t *tracer) prepare() (err error) {
	t.limitResources()
	if err := unix.PtraceSetOptions(t.pid, processOptions); err != nil {
		return fmt.Errorf("ptrace: %w", err)
	}
	if t.injects {
		if err := injectSIOFilter(t.pid, 2+len(t.Extra)); err != nil {
			return fmt.Errorf("applying SIO's rules: %w", err)
		}
		t.limit(unix.RLIMIT_AS, t.Limits.Memory+sioMargin)
	}
	if t.Limits.Instructions > 0 && t.Counters == nil {
		t.counter, err = openCounter(t.pid, instructionEvents())
	}
	return err
}

func (t *tracer) limitResources() {
	t.limit(unix.RLIMIT_CORE, 0)
	t.limit(unix.RLIMIT_FSIZE, t.Limits.Output+1)
	// This one only matters while oigo itself is suspended.
	t.limit(unix.RLIMIT_CPU, int64(t.Limits.CPU/time.Second)+5)
}

func (t *tracer) limit(resource int, value int64) {
	// It fails only if the limit is lower already, or the program is gone.
	_ = unix.Prlimit(t.pid, resource, &unix.Rlimit{Cur: uint64(value), Max: uint64(value)}, nil)
}

// stopped deals with a stop, and returns the signal to deliver.
func (t *tracer) stopped(tid int, status unix.WaitStatus) unix.Signal {
	if !t.tasks[tid] {
		t.admit(tid)
	}
	switch event := int(status >> 16); event {
	case 0:
		return t.signalled(tid, status.StopSignal())
	case unix.PTRACE_EVENT_EXIT:
		if c := t.children[tid]; c != nil {
			c.cpu = max(c.cpu, processCPU(tid))
			t.outcome.Memory = max(t.outcome.Memory, t.peak(readStatus(tid)))
			t.sawExit = t.sawExit || tid == t.pid
		}
	case unix.PTRACE_EVENT_SECCOMP:
		if kind, _ := unix.PtraceGetEventMsg(tid); kind == chmod || kind == chmodAt {
			t.emulateChmod(tid, kind)
		} else if t.injects {
			t.vetAllocation(tid)
		} else {
			// A filter of the program's own must not get a call past the base filter.
			_ = unix.Kill(tid, unix.SIGKILL)
		}
	case unix.PTRACE_EVENT_EXEC:
		// A thread that calls exec takes its leader's id, and gives up its own unannounced.
		if former, err := unix.PtraceGetEventMsg(tid); err == nil && int(former) != tid {
			delete(t.tasks, int(former))
			_ = unix.PtraceSetOptions(tid, processOptions)
		}
		fallthrough
	default:
		if t.SIO {
			t.forbid("started a thread or a process, which SIO forbids")
		}
	}
	return 0
}

// admit takes note of a new thread or process, at its first stop.
func (t *tracer) admit(tid int) {
	t.tasks[tid] = true
	options := threadOptions
	if leadsItsProcess := !errors.Is(unix.Tgkill(tid, tid, 0), unix.ESRCH); leadsItsProcess {
		t.children[tid], options = &child{born: time.Now()}, processOptions
	}
	_ = unix.PtraceSetOptions(tid, options) // it may have been killed meanwhile
	switch {
	case t.killed || t.children[t.pid] == nil:
		_ = unix.Kill(tid, unix.SIGKILL)
	case len(t.children) > maxProcesses:
		t.forbid("ran more than %d processes at once", maxProcesses)
	case len(t.tasks) > maxThreads:
		t.forbid("ran more than %d threads at once", maxThreads)
	}
}

func (t *tracer) signalled(tid int, signal unix.Signal) unix.Signal {
	switch signal {
	case unix.SIGSTOP, unix.SIGTSTP, unix.SIGTTIN, unix.SIGTTOU:
		return 0 // a new task begins with one, and no program may pause itself
	case unix.SIGXFSZ:
		// A flood on standard error loses its middle, but is no fault.
		t.box.stderr.dropMiddle(t.Limits.Output)
		if size, _ := t.box.stdout.currentSize(); size > t.Limits.Output || t.folderOverflows() {
			t.stop(Output)
		}
		return 0
	case unix.SIGSYS:
		if name, ok := forbiddenCall(tid); ok && t.SIO {
			t.forbid("called %s, which SIO forbids%s", name, sioHints[name])
		}
	}
	return signal
}

var sioHints = map[string]string{
	"clone": " (no threads or processes)", "clone3": " (no threads or processes)",
	"fork": " (no processes)", "vfork": " (no processes)", "execve": " (no other programs)",
	"socket": " (no network)", "socketcall": " (no network)",
	"close": " on the standard streams", "rt_sigreturn": " (a signal handler must not return)",
}

// forbiddenCall names the system call for which seccomp raised a SIGSYS.
func forbiddenCall(tid int) (string, bool) {
	const fromSeccomp = 1
	var info struct {
		_, _, code int32
		_          uintptr // the address of the call
		number     int32
		arch       uint32
		_          [128]byte
	}
	if ptraceInto(unix.PTRACE_GETSIGINFO, tid, &info) != nil || info.code != fromSeccomp {
		return "", false
	}
	return syscallName(info.arch, int(info.number)), true
}

func ptraceInto[T any](request, tid int, data *T) error {
	if _, _, errno := unix.Syscall6(unix.SYS_PTRACE, uintptr(request), uintptr(tid), 0, uintptr(unsafe.Pointer(data)), 0, 0); errno != 0 {
		return errno
	}
	return nil
}

// vetAllocation counts a large request as granted, as sio2jail does, so that
// asking for too much is MLE and not a crash on the refusal.
func (t *tracer) vetAllocation(tid int) {
	args, err := syscallArguments(tid)
	if err != nil {
		return
	}
	t.outcome.Memory = max(t.outcome.Memory, readStatus(tid).size+int64(min(args[1], 1<<60))&^1023)
	if t.outcome.Memory > t.Limits.Memory {
		t.stop(Memory)
	}
}

func (t *tracer) ended(tid int, status unix.WaitStatus, rusage *unix.Rusage) {
	delete(t.tasks, tid)
	if c := t.children[tid]; c != nil {
		t.endedCPU += c.cpu
		delete(t.children, tid)
	}
	t.outcome.CPU = max(t.outcome.CPU, t.endedCPU)
	if tid != t.pid {
		return
	}
	if status.Signaled() {
		t.outcome.Signal = status.Signal()
	} else {
		t.outcome.ExitCode = status.ExitStatus()
	}
	t.outcome.CPU = max(t.outcome.CPU, time.Duration(rusage.Utime.Nano()+rusage.Stime.Nano()))
	t.outcome.Instructions = t.counter.read()
	// ru_maxrss starts from this process's own peak, so it only tells of a greater one.
	peak := int64(rusage.Maxrss) << 10 //nolint:unconvert // it is narrower on 32-bit machines
	if !t.sawExit && peak > readStatus(unix.Getpid()).residentPeak+1<<20 {
		t.outcome.Memory = max(t.outcome.Memory, peak)
	}
	if t.outcome.Signal == unix.SIGXFSZ && !t.traced {
		t.stop(Output)
	}
	t.kill()
}

// peak returns a process's memory as the run counts it, and notes its stack.
func (t *tracer) peak(s status) int64 {
	if t.SIO {
		t.outcome.Stack = max(t.outcome.Stack, s.stack)
		return s.sizePeak
	}
	return s.residentPeak
}

func (t *tracer) usage() usage {
	t.pin.release(t.tasks)
	// Until it calls exec, a young process may show its parent's memory as its own.
	const infancy = 50 * time.Millisecond
	// On a busy machine even a trivial test is looked at, and /proc is slow.
	const tooBriefToGrow = 2 * time.Millisecond
	u := usage{cpu: t.endedCPU, instructions: t.counter.read()}
	var together int64
	for pid, c := range t.children {
		c.cpu = max(c.cpu, processCPU(pid))
		if u.cpu += c.cpu; c.cpu < tooBriefToGrow {
			continue
		}
		s := readStatus(pid)
		if s.size == 0 {
			s = statusByThread(pid)
		}
		u.memory = max(u.memory, t.peak(s))
		if time.Since(c.born) > infancy {
			together += s.resident
		}
	}
	u.memory = max(u.memory, together)
	return u
}

func (t *tracer) waiting() (longest time.Duration, ready bool) {
	for tid := range t.tasks {
		longest = max(longest, runQueueTime(tid))
		ready = ready || readStatus(tid).wantsToRun
	}
	return longest, ready
}

func (t *tracer) kill() {
	// Errors only say that a process is gone already.
	for pid := range t.children {
		// A process that is killed while it is already dying skips its last stop.
		t.outcome.Memory = max(t.outcome.Memory, t.peak(readStatus(pid)))
		_ = unix.Kill(pid, unix.SIGKILL)
	}
	if !t.traced {
		_ = unix.Kill(-t.pid, unix.SIGKILL)
	}
}
