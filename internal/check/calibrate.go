package check

import (
	"runtime"
	"time"
)

// Baselines hold times in units of this workload, so changing it needs a new
// version of their format.
const (
	chainSteps  = 1_200_000
	branchSteps = 800_000
	// referenceTime is what the workload takes on the machine that times are scaled to.
	referenceTime = 10 * time.Millisecond
)

// calibrate returns how many times slower than the reference this machine is now.
func calibrate() float64 {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	start := threadTime()
	workload()
	return float64(max(threadTime()-start, time.Microsecond)) / float64(referenceTime)
}

// workload has two halves. A chain of arithmetic feels only the clock speed,
// while unpredictable branches also feel a neighbour on the same core. Solutions
// lie between the two, and so must their yardstick.
//
//go:noinline
func workload() uint64 {
	const modulus = 1_000_000_007
	sum := uint64(1)
	for i := range uint64(chainSteps) {
		sum = (sum*31 + i) % modulus
	}
	var table [1024]uint64
	random := uint64(1)
	for range branchSteps {
		random = random*6364136223846793005 + 1442695040888963407
		if slot := &table[random>>32%uint64(len(table))]; random>>63 == 0 {
			sum = (sum*31 + *slot) % modulus
		} else {
			*slot += sum
		}
	}
	return sum
}
