package check

import (
	"runtime"
	"sync"
	"time"
)

// Baselines hold times in units of this workload, so changing it needs a new
// version of their format.
const (
	calibrationSteps = 1 << 20
	calibrationWords = 1 << 16
	// referenceTime is what the workload takes on the machine that times are scaled to.
	referenceTime = 10 * time.Millisecond
)

var calibrationTable = sync.OnceValue(func() *[calibrationWords]uint32 { return new([calibrationWords]uint32) })

// calibrate returns how many times slower than the reference this machine is now.
func calibrate() float64 {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	table := calibrationTable()
	clear(table[:])
	start := threadTime()
	workload(table)
	return float64(max(threadTime()-start, time.Microsecond)) / float64(referenceTime)
}

// workload mixes what solutions spend their time on: arithmetic, branches that
// cannot be predicted, and scattered memory.
//
//go:noinline
func workload(table *[calibrationWords]uint32) {
	x, sum := uint64(1), uint32(0)
	for range calibrationSteps {
		x = x*6364136223846793005 + 1442695040888963407
		i := x >> 40 % calibrationWords
		if x>>62 == 0 {
			table[i] += sum % 1_000_003
		} else {
			sum += table[(uint32(i)^sum)%calibrationWords] + uint32(x>>32)
		}
	}
}
