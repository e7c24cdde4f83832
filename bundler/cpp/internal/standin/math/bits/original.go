package bits

import "math/bits"

// What the patch takes from the real package, and what stands for the builtins in tests.
//
//oigo:original
var (
	Reverse32         = bits.Reverse32
	hostLeadingZeros  = bits.LeadingZeros64
	hostTrailingZeros = bits.TrailingZeros64
)

//oigo:original
var _, _ = overflowError, divideError // the real package panics with them
