package bits

import "math/bits"

// What the patch takes from the real package, and what stands for the builtins in tests.
//
//oigo:original
var (
	hostMul, hostDiv  = bits.Mul64, bits.Div64
	Reverse32         = bits.Reverse32
	hostLeadingZeros  = bits.LeadingZeros64
	hostOnesCount     = bits.OnesCount64
	hostTrailingZeros = bits.TrailingZeros64
)
