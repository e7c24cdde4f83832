// The clock, durations, dates and the collector's settings.
package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"time"
)

func main() {
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(1 << 30)
	debug.SetMaxStack(1 << 30)
	fmt.Println(debug.SetGCPercent(-1), debug.SetMemoryLimit(-1))
	runtime.GC()
	start := time.Now()
	deadline := start.Add(2 * time.Millisecond)
	for time.Now().Before(deadline) {
	}
	took := time.Since(start)
	fmt.Println(took >= 2*time.Millisecond, took.Hours() < 1, time.Until(deadline) <= 0, start.UnixNano() > 1e18)
	d := 90*time.Minute + 1500*time.Microsecond
	fmt.Println(d, d.Seconds(), d.Milliseconds(), d.Round(time.Hour))
	leap := time.Date(2024, time.February, 28, 23, 0, 0, 0, time.UTC).Add(d)
	fmt.Println(leap.Day(), leap.Weekday(), leap.YearDay(), leap.Unix())
}
