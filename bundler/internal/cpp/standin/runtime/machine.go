package runtime

import "github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"

var processors = 1

// NumCPU returns 1, since the C++ file has one thread.
func NumCPU() int { return 1 }

// GOMAXPROCS returns the previous setting, which has no effect.
func GOMAXPROCS(n int) int {
	previous := processors
	if n > 0 {
		processors = n
	}
	return previous
}

// MemStats has the real type's figures. Those that the C++ collector does not keep stay zero.
type MemStats struct {
	Alloc, TotalAlloc, Sys, Lookups, Mallocs, Frees                    uint64
	HeapAlloc, HeapSys, HeapIdle, HeapInuse, HeapReleased, HeapObjects uint64
	StackInuse, StackSys, GCSys, OtherSys, NextGC, LastGC              uint64
	PauseTotalNs                                                       uint64
	PauseNs, PauseEnd                                                  [256]uint64
	NumGC, NumForcedGC                                                 uint32
	GCCPUFraction                                                      float64
}

// ReadMemStats gives the address space that the heap takes, for each figure of its size.
func ReadMemStats(m *MemStats) {
	size := rt.HeapFigure(rt.MappedBytes)
	*m = MemStats{
		Alloc: size, Sys: size, HeapAlloc: size, HeapSys: size, HeapInuse: size,
		TotalAlloc: rt.HeapFigure(rt.AllocatedBytes), Mallocs: rt.HeapFigure(rt.Allocations), NumGC: uint32(rt.HeapFigure(rt.Collections)),
	}
}
