package sandbox

import (
	"encoding/binary"
	"fmt"
	"sync"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A counter sums performance events of a program and its threads, in user mode.
type counter []int

type event struct {
	kind   uint32
	config uint64
}

// instructionEvents returns one event for each kind of core, since Intel's
// hybrid processors count on each kind apart.
var instructionEvents = sync.OnceValue(func() []event {
	var events []event
	for _, unit := range []string{"cpu_core", "cpu_atom"} {
		var buffer [32]byte
		if id := firstNumber(readProc("/sys/bus/event_source/devices/"+unit+"/type", buffer[:])); id > 0 {
			events = append(events, event{unix.PERF_TYPE_HARDWARE, uint64(id)<<32 | unix.PERF_COUNT_HW_INSTRUCTIONS})
		}
	}
	if len(events) == 0 {
		return []event{{unix.PERF_TYPE_HARDWARE, unix.PERF_COUNT_HW_INSTRUCTIONS}}
	}
	return events
})

func openCounter(pid int, events []event) (counter, error) {
	var c counter
	for _, e := range events {
		attr := unix.PerfEventAttr{
			Type: e.kind, Config: e.config, Size: uint32(unsafe.Sizeof(unix.PerfEventAttr{})),
			// Pinned, it is never shared out with other events and so undercounted.
			Bits: unix.PerfBitExcludeKernel | unix.PerfBitExcludeHv | unix.PerfBitInherit | unix.PerfBitPinned,
		}
		fd, err := unix.PerfEventOpen(&attr, pid, -1, -1, unix.PERF_FLAG_FD_CLOEXEC)
		if err != nil {
			c.close()
			return nil, fmt.Errorf("opening the instruction counter: %w", err)
		}
		c = append(c, fd)
	}
	return c, nil
}

func (c counter) read() (total int64) {
	for _, fd := range c {
		var count [8]byte
		if n, _ := unix.Read(fd, count[:]); n == len(count) {
			total += int64(binary.NativeEndian.Uint64(count[:]))
		}
	}
	return total
}

func (c counter) close() {
	for _, fd := range c {
		unix.Close(fd)
	}
}

var counterWorks = sync.OnceValue(func() bool {
	if !supported().ptrace {
		return false
	}
	works := make(chan bool)
	go onThrowawayThread(func() {
		dropCapabilities() // as launchers do
		c, err := openCounter(0, instructionEvents())
		defer c.close()
		// Some virtual machines offer a counter that stays at zero.
		works <- err == nil && c.read() > 0
	})
	return <-works
})

// HasCounter reports whether [Limits.Instructions] can be used.
func HasCounter() bool { return counterWorks() }
