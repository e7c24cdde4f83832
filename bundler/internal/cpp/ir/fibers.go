package ir

// switches is the effect of letting other goroutines run.
const switches = Reads | Panics | Writes | Acts | Switches

// Goroutines. Package rt of the stand-ins describes those that it offers.
var (
	// NewFiber takes a lambda, and once closures are converted, a pointer to what that captures.
	NewFiber     = primitive("newFiber", Acts, 0, Stored)
	ResumeFiber  = primitive("resumeFiber", switches)
	SuspendFiber = primitive("suspendFiber", switches)
	EndFiber     = primitive("endFiber", switches|NeverReturns)
	RunDeferred  = primitive("runDeferred", switches)
	// PrintFrames exists only in a file that traces panics.
	PrintFrames = primitive("printFrames", Acts)
	Sleep       = primitive("sleepFor", Acts)
)
