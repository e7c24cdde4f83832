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
