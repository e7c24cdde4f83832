// Counting, rotating and wide arithmetic.
package main

import (
	"fmt"
	"math/bits"
)

func main() {
	x := uint64(0)
	for i := range 200 {
		y := x >> (i % 64) << (i % 7)
		fmt.Println(bits.Len(uint(y)), bits.Len32(uint32(y)), bits.Len8(uint8(y)), bits.LeadingZeros64(y), bits.LeadingZeros16(uint16(y)),
			bits.TrailingZeros(uint(y)), bits.TrailingZeros32(uint32(y)), bits.TrailingZeros8(uint8(y)), bits.OnesCount(uint(y)), bits.OnesCount16(uint16(y)),
			bits.Reverse64(y), bits.Reverse8(uint8(y)), bits.ReverseBytes32(uint32(y)), bits.RotateLeft64(y, i-100))
		high, low := bits.Mul64(x, y)
		sum, carry := bits.Add64(x, low, 1)
		difference, borrow := bits.Sub64(y, x, carry)
		quotient, remainder := bits.Div64(high, low, x|1)
		fmt.Println(high, low, sum, difference, borrow, quotient, remainder, bits.Rem64(x, y, 1e9+7))
		x = x*6364136223846793005 + 1442695040888963407
	}
	for _, divisor := range []uint64{0, 1} {
		func() {
			defer func() { fmt.Println(recover()) }()
			bits.Div64(1, 1, divisor)
		}()
	}
}
