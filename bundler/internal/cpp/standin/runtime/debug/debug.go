//oigo:replace

// Package debug stands in for the real one's collector and stack settings, which
// are remembered and have no effect: the C++ collector goes by the memory limit.
package debug

import "github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"

var (
	gcPercent         = 100
	memoryLimit int64 = 1<<63 - 1
	maxStack          = 1_000_000_000
	maxThreads        = 10_000
)

// SetGCPercent returns the previous setting.
func SetGCPercent(percent int) int {
	previous := gcPercent
	gcPercent = max(int(int32(percent)), -1)
	return previous
}

// SetMemoryLimit returns the previous setting, which a negative limit leaves as it is.
func SetMemoryLimit(limit int64) int64 {
	previous := memoryLimit
	if limit >= 0 {
		memoryLimit = limit
	}
	return previous
}

// SetMaxStack returns the previous setting.
func SetMaxStack(bytes int) int {
	previous := maxStack
	maxStack = bytes
	return previous
}

// SetMaxThreads returns the previous setting.
func SetMaxThreads(threads int) int {
	previous := maxThreads
	maxThreads = threads
	return previous
}

// FreeOSMemory runs the garbage collector.
func FreeOSMemory() { rt.Collect() }
