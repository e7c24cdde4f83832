package compile

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"time"
)

// limits bound each process of a compilation.
type limits struct {
	cpu    time.Duration
	memory int64
	// heapOnly leaves out the address space that Go's tools reserve and never use.
	heapOnly bool
}

var (
	generous = limits{cpu: 3 * time.Minute, memory: 4 << 30}
	goLimits = limits{cpu: generous.cpu, memory: generous.memory, heapOnly: true}
)

// What a compiler gets for a problem's own program, which may come from anyone.
const (
	HelperTime   = time.Minute
	HelperMemory = 2 << 30
)

func (r CPPRules) limits() limits {
	return limits{cpu: cmp.Or(r.Time, generous.cpu), memory: cmp.Or(r.Memory, generous.memory)}
}

// wall ends a compiler that waits for ever, as on a pipe, but spares one on a busy machine.
func (l limits) wall() time.Duration { return min(4*l.cpu, 10*time.Minute) }

// fileSize is needed because one line of source can ask for gigabytes of data.
func (l limits) fileSize() int64 { return l.memory / 4 }

func (l limits) String() string {
	return fmt.Sprintf("Compiling may take %v and %d MB, and write files of %d MB.", l.cpu, l.memory>>20, l.fileSize()>>20)
}

// exhausted matches how g++ and Go's tools say that they met a limit.
var exhausted = regexp.MustCompile(`out of memory|memory exhausted|cannot allocate memory|(limit exceeded|Killed) signal|signal: killed|[Ff]ile too large|\[File size limit exceeded\]`)

// run is the package's run under the limits.
func (l limits) run(ctx context.Context, dir string, env []string, command ...string) (string, error) {
	return run(ctx, l.wall(), dir, env, underLimits(l, command)...)
}
