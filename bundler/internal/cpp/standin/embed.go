// Package standin holds the Go source that the C++ back end compiles in place of
// parts of the standard library: those that need reflection, assembly or the Go
// runtime, and those too large for a judge's source limit.
//
// A folder is named for its import path, with "internal" spelled "internals". If
// one of its files has the line //oigo:replace, the folder is the whole package.
// Otherwise it is a patch: each declaration replaces the installed Go's
// declaration of that name, and the rest of the real package stays. A file named
// original.go is not compiled to C++; it repeats what a patch needs from the
// real package, so that every folder is also an ordinary Go package, which its
// tests compare with the real one.
//
// A function marked //oigo:native NAME becomes a call of the C++ function NAME,
// and one marked //oigo:link PATH.NAME a call of another stand-in's function,
// exported or not. Their Go bodies serve only the tests. Package rt lists what
// else a stand-in may ask of the compiler.
//
// With //oigo:keep NAME, the function that it replaces stays under that name.
// One marked //oigo:intrinsic is, where it is called by name, rt's function of that name.
// One marked //oigo:unchecked has no index checks. In fmt, //oigo:operands says
// which operands the empty interfaces of a file or function hold: "scanned", "any",
// or by default those that are printed.
//
// A stand-in behaves exactly as the real package does. What it leaves out is
// refused at bundle time.
package standin

import "embed"

// Files holds the stand-ins' folders.
//
//go:embed bufio bytes container encoding errors flag fmt hash internals iter log maps math os reflect regexp rt runtime sched
//go:embed slices sort strconv strings sync syscall time unicode
var Files embed.FS
