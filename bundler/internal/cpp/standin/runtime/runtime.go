//oigo:replace

// Package runtime stands in for the few parts of the real one that mean
// something in a C++ program.
package runtime

import "github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"

// The platform whose behaviour the C++ file has, wherever it runs.
const (
	GOOS   = "linux"
	GOARCH = "amd64"
)

// Error is the type of run-time panics.
type Error interface {
	error
	RuntimeError()
}

// Fault is the value of a run-time panic: its whole message.
type Fault string

func (f Fault) Error() string { return string(f) }

// RuntimeError marks Fault as an Error.
func (Fault) RuntimeError() {}

// GC runs the garbage collector.
func GC() { rt.Collect() }

// KeepAlive does nothing, since there are no finalizers.
func KeepAlive(any) {}
