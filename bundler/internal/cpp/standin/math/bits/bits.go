// Package bits patches the real one with g++'s builtins in place of tables.
package bits

// fault is a runtime.Error, as the real package's panics are.
type fault string

func (f fault) Error() string { return "runtime error: " + string(f) }
func (fault) RuntimeError()   {}

var (
	overflowError error = fault("integer overflow")
	divideError   error = fault("integer divide by zero")
)

//oigo:native __builtin_clzll
func leadingZerosOfNonzero(x uint64) int { return hostLeadingZeros(x) }

//oigo:native __builtin_ctzll
func trailingZerosOfNonzero(x uint64) int { return hostTrailingZeros(x) }

// Len64 returns how many bits x needs.
func Len64(x uint64) int {
	if x == 0 {
		return 0
	}
	return 64 - leadingZerosOfNonzero(x)
}

// Len32 returns how many bits x needs.
func Len32(x uint32) int { return Len64(uint64(x)) }

// Len16 returns how many bits x needs.
func Len16(x uint16) int { return Len64(uint64(x)) }

// Len8 returns how many bits x needs.
func Len8(x uint8) int { return Len64(uint64(x)) }

// TrailingZeros64 counts the zero bits at the low end of x.
func TrailingZeros64(x uint64) int {
	if x == 0 {
		return 64
	}
	return trailingZerosOfNonzero(x)
}

// TrailingZeros32 counts the zero bits at the low end of x.
func TrailingZeros32(x uint32) int { return trailingZerosOfNonzero(uint64(x) | 1<<32) }

// TrailingZeros16 counts the zero bits at the low end of x.
func TrailingZeros16(x uint16) int { return trailingZerosOfNonzero(uint64(x) | 1<<16) }

// TrailingZeros8 counts the zero bits at the low end of x.
func TrailingZeros8(x uint8) int { return trailingZerosOfNonzero(uint64(x) | 1<<8) }

// OnesCount64 counts the one bits of x.
//
//oigo:native countOnes
func OnesCount64(x uint64) int { return hostOnesCount(x) }

// OnesCount32 counts the one bits of x.
func OnesCount32(x uint32) int { return OnesCount64(uint64(x)) }

// OnesCount16 counts the one bits of x.
func OnesCount16(x uint16) int { return OnesCount64(uint64(x)) }

// OnesCount8 counts the one bits of x.
func OnesCount8(x uint8) int { return OnesCount64(uint64(x)) }

// Reverse16 returns x with its bits in the opposite order.
func Reverse16(x uint16) uint16 { return uint16(Reverse32(uint32(x)) >> 16) }

// Reverse8 returns x with its bits in the opposite order.
func Reverse8(x uint8) uint8 { return uint8(Reverse32(uint32(x)) >> 24) }
