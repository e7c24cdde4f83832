package bits_test

import (
	"math/bits"
	"math/rand/v2"
	"testing"

	standin "github.com/oigo-cp/oigo/bundler/internal/cpp/standin/math/bits"
)

func TestMatchesRealPackage(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 20_000 {
		x := random.Uint64() >> random.IntN(65) << random.IntN(40)
		x32, x16, x8 := uint32(x), uint16(x), uint8(x)
		got := [...]int{
			standin.Len64(x), standin.Len32(x32), standin.Len16(x16), standin.Len8(x8),
			standin.TrailingZeros64(x), standin.TrailingZeros32(x32), standin.TrailingZeros16(x16), standin.TrailingZeros8(x8),
			standin.OnesCount64(x), standin.OnesCount32(x32), standin.OnesCount16(x16), standin.OnesCount8(x8),
			int(standin.Reverse16(x16)), int(standin.Reverse8(x8)),
		}
		want := [...]int{
			bits.Len64(x), bits.Len32(x32), bits.Len16(x16), bits.Len8(x8),
			bits.TrailingZeros64(x), bits.TrailingZeros32(x32), bits.TrailingZeros16(x16), bits.TrailingZeros8(x8),
			bits.OnesCount64(x), bits.OnesCount32(x32), bits.OnesCount16(x16), bits.OnesCount8(x8),
			int(bits.Reverse16(x16)), int(bits.Reverse8(x8)),
		}
		if got != want {
			t.Fatalf("%#x:\n got %v\nwant %v", x, got, want)
		}
	}
}
