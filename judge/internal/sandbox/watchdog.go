package sandbox

import (
	"context"
	"fmt"
	"io/fs"
	"path/filepath"
	"sync"
	"time"
)

// A run is a Command under way.
type run struct {
	Command
	box       *Box
	inputSize int64 // of the file that it finds in its folder

	mu      sync.Mutex // guards what follows, and the process
	process process
	outcome Outcome
	killed  bool
	over    bool

	timer   *time.Timer
	started time.Time
	// The watchdog's slower checks come once in each window.
	windowStart time.Time
	windowBusy  time.Duration
	// The wall clock runs from the last change of progress.
	progress     int64
	progressedAt time.Time
	waitedBefore time.Duration
}

// A process is a running program with all that it has started.
type process interface {
	usage() usage
	// waiting returns how long it has been ready to run but given no
	// processor, and whether it is ready now.
	waiting() (time.Duration, bool)
	kill()
}

type usage struct {
	cpu                          time.Duration
	memory, instructions, output int64
}

const (
	firstLook = 8 * time.Millisecond
	maxLook   = 20 * time.Millisecond
	window    = 250 * time.Millisecond
	// fastestGrowth is about how many bytes a program can touch in a millisecond.
	fastestGrowth = 4 << 20
)

// watch polls the process until the returned function is called.
func (r *run) watch(ctx context.Context, p process) (stop func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.process, r.started = p, time.Now()
	r.windowStart, r.progressedAt = r.started, r.started
	r.timer = time.AfterFunc(firstLook, r.look)
	release := context.AfterFunc(ctx, func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.stop(Nothing)
	})
	return func() {
		release()
		r.mu.Lock()
		defer r.mu.Unlock()
		r.over = true
		r.timer.Stop()
	}
}

// stop kills the program. The first reason stands. The caller holds r.mu.
func (r *run) stop(reason Resource) {
	if r.over || r.killed {
		return
	}
	r.killed, r.outcome.Exceeded = true, reason
	r.process.kill()
}

// forbid stops a program that has broken a rule. The caller holds r.mu.
func (r *run) forbid(format string, args ...any) {
	if !r.killed {
		r.outcome.Violation = fmt.Sprintf(format, args...)
	}
	r.stop(Rules)
}

func (r *run) look() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.over || r.killed {
		return
	}
	u := r.process.usage()
	u.output, _ = r.box.stdout.currentSize()
	if r.Counters != nil {
		u.instructions, _ = r.Counters.Instructions(r.box.counters) // the last reading reports an error
	}
	r.outcome.Memory, r.outcome.CPU = max(r.outcome.Memory, u.memory), max(r.outcome.CPU, u.cpu)
	exceeded := r.exceededBy(u)
	if exceeded == Nothing && time.Since(r.windowStart) >= window {
		exceeded = r.closeWindow(u.cpu)
	}
	if exceeded != Nothing {
		r.stop(exceeded)
		return
	}
	untilFull := time.Duration((r.Limits.Memory-u.memory)/fastestGrowth) * time.Millisecond
	r.timer.Reset(min(max(untilFull, 2*time.Millisecond), maxLook))
}

func (r *run) exceededBy(u usage) Resource {
	switch l := r.Limits; {
	case u.memory > l.Memory:
		return Memory
	case u.output > l.Output:
		return Output
	case u.cpu > l.CPU, l.Instructions > 0 && u.instructions > l.Instructions:
		return Time
	}
	return Nothing
}

// closeWindow applies the wall clock. A busy machine must not turn a correct
// program into a slow one, so past its deadline a program lives on while it
// works or wants to. SIO's own deadline is the end in any case.
func (r *run) closeWindow(cpu time.Duration) Resource {
	now := time.Now()
	waited, ready := r.process.waiting()
	busy := cpu + waited
	idle := !ready && 10*(busy-r.windowBusy) < now.Sub(r.windowStart)
	r.windowStart, r.windowBusy = now, busy
	if r.Progress != nil && r.Progress() != r.progress {
		r.progress, r.progressedAt, r.waitedBefore = r.Progress(), now, waited
	}
	elapsed := now.Sub(r.progressedAt) - max(0, waited-r.waitedBefore)
	if idle && elapsed > r.Limits.Wall || now.Sub(r.started) > 64*r.Limits.CPU+r.Limits.Wall {
		return Wall
	}
	if r.folderOverflows() {
		return Output
	}
	return Nothing
}

func overflows(dir string, limit int64) bool {
	files := 0
	err := filepath.WalkDir(dir, func(_ string, entry fs.DirEntry, err error) error {
		if err != nil {
			return nil // the program may be removing it
		}
		if info, err := entry.Info(); err == nil && !entry.IsDir() {
			limit -= info.Size()
		}
		if files++; limit < 0 || files > maxFiles {
			return fs.ErrInvalid
		}
		return nil
	})
	return err != nil
}
