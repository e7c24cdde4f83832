package sandbox

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// A pin keeps a launcher, and so the program that it starts, to one processor.
// The two take turns in a trivial test, and waking another processor for each
// turn costs more than the turn does. The zero pin holds nothing.
type pin struct {
	launcher int
	usual    unix.CPUSet
}

// pinThread keeps the calling thread to the processor that it is on, if it can.
func pinThread() (p pin) {
	var processor uint32
	_, _, errno := unix.RawSyscall(unix.SYS_GETCPU, uintptr(unsafe.Pointer(&processor)), 0, 0)
	var one unix.CPUSet
	one.Set(int(processor))
	if errno == 0 && unix.SchedGetaffinity(0, &p.usual) == nil && unix.SchedSetaffinity(0, &one) == nil {
		p.launcher = unix.Gettid()
	}
	return p
}

// release gives the launcher and the given tasks their usual processors back.
func (p *pin) release(tasks map[int]bool) {
	if p.launcher == 0 {
		return
	}
	// It fails only for a task that is gone, or if those processors are.
	_ = unix.SchedSetaffinity(p.launcher, &p.usual)
	for tid := range tasks {
		_ = unix.SchedSetaffinity(tid, &p.usual)
	}
	p.launcher = 0
}
