//go:build !linux && !darwin

package check

import "time"

var started = time.Now()

// threadTime falls back to the wall clock: Windows counts a thread's time in
// steps longer than the whole calibration.
func threadTime() time.Duration { return time.Since(started) }
