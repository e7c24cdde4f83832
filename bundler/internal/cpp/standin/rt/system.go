// Package rt is what the stand-ins may ask of the compiler and its C++ runtime.
// The compiler implements each function by name; the Go bodies here define the
// behaviour and let the stand-ins be tested as ordinary Go.
package rt

import (
	"os"
	"runtime"
	"time"
)

// Exit ends the program, once what os.Stdout has been given is written.
func Exit(code int) { os.Exit(code) }

// Args returns the program's name and arguments.
func Args() []string { return os.Args }

// Now returns the time in nanoseconds since 1970.
func Now() int64 { return time.Now().UnixNano() }

// Collect runs the garbage collector.
func Collect() { runtime.GC() }

// GlobalSeedWorks is the constant that tells whether math/rand.Seed has an
// effect, as it has under GODEBUG=randseednop=0.
func GlobalSeedWorks() bool { return false }

// Environment returns the program's environment, each entry as NAME=value.
func Environment() []string { return os.Environ() }

// The figures of HeapFigure.
const (
	MappedBytes = iota
	AllocatedBytes
	Allocations
	Collections
)

// HeapFigure returns one of the collector's figures. A program that asks has a collector.
func HeapFigure(which int) uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return []uint64{stats.HeapSys, stats.TotalAlloc, stats.Mallocs, uint64(stats.NumGC)}[which]
}

// LogShowsFiles is false at compile time when no logger of the user's can have the flag Lshortfile or Llongfile.
func LogShowsFiles() bool { return true }

// HasLiteralWith is false at compile time when no string literal of the user's contains the constant text.
func HasLiteralWith(_ string) bool { return true }
