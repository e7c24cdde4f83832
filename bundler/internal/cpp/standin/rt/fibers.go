package rt

import (
	"reflect"
	"runtime/debug"
	"time"
	"unsafe"
)

// A fiber is the stack of a goroutine, which the compiler makes for each go statement.
// Go itself has no way to switch stacks, so those functions work only in C++.

const onlyInCPP = "rt: this works only in C++"

// Resume runs a fiber until it ends, or suspends itself, which it reports. It must be called on the main stack.
func Resume(_ unsafe.Pointer) bool { panic(onlyInCPP) }

// Suspend goes back to the main stack, and returns at the next Resume of this fiber.
func Suspend() { panic(onlyInCPP) }

// EndFiber goes back to the main stack for good.
func EndFiber() { panic(onlyInCPP) }

// RunDeferred makes all the deferred calls of this goroutine, which must not return afterwards.
func RunDeferred() { panic(onlyInCPP) }

// AsChannel returns the channel that c, a *sched.Chan[T], implements.
func AsChannel[T, C any](_ *C) chan T { panic(onlyInCPP) }

// Sleep stops the whole program for at most that many nanoseconds.
func Sleep(nanoseconds int64) { time.Sleep(time.Duration(nanoseconds)) }

// Recovers is the constant that tells whether the program ever calls recover.
func Recovers() bool { return true }

// HasGoroutines is the constant that tells whether the program has a go statement.
func HasGoroutines() bool { return true }

// Fail raises a run-time error with a constant text.
func Fail(text string) { panic(text) }

// IsEmpty is the constant that tells whether T has size 0.
func IsEmpty[T any]() bool { return reflect.TypeFor[T]().Size() == 0 }

// HasPointers is a constant that is false only if T holds no pointers.
func HasPointers[T any]() bool { return true }

// SameType reports whether x and y hold one type.
func SameType(x, y any) bool { return reflect.TypeOf(x) == reflect.TypeOf(y) }

// TracesPanics is the constant that tells whether this is the form of the file that traces panics.
func TracesPanics() bool { return false }

// PrintFrames writes the user's calls to standard error. Only that form has it.
func PrintFrames() { debug.PrintStack() }
