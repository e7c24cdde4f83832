//go:build !unix

package ratio

import "time"

var started = time.Now()

// processCPU falls back to the wall clock: children's time is not summed here.
func processCPU() time.Duration { return time.Since(started) }
