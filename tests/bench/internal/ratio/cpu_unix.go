//go:build unix

package ratio

import (
	"syscall"
	"time"
)

// processCPU is the CPU time of this process and its finished children.
func processCPU() time.Duration {
	var total time.Duration
	for _, who := range []int{syscall.RUSAGE_SELF, syscall.RUSAGE_CHILDREN} {
		var usage syscall.Rusage
		_ = syscall.Getrusage(who, &usage) // fails only for an unknown who
		total += time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	return total
}
