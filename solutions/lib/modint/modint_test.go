package modint

import (
	"math/big"
	"math/rand/v2"
	"testing"
)

var current uint32

type changing struct{}

func (changing) Modulus() uint32 { return current }

func checkAgainstBig[M Modulus](t *testing.T, m int64) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		x, y, n := int(rng.Uint64())>>rng.IntN(64), int(rng.Uint64())>>rng.IntN(64), rng.IntN(100)
		pair := Slice[M]([]int{x, y})
		a, b, bigX, bigY, z := pair[0], pair[1], big.NewInt(int64(x)), big.NewInt(int64(y)), new(big.Int)
		check := func(name string, got Int[M], want *big.Int) {
			if want.Mod(want, big.NewInt(m)); int64(got.Value()) != want.Int64() || got.String() != want.String() {
				t.Fatalf("%s of %d and %d modulo %d: got %v, want %v", name, x, y, m, got, want)
			}
		}
		check("Add", a.Add(b), z.Add(bigX, bigY))
		check("Sub", a.Sub(b), z.Sub(bigX, bigY))
		check("Neg", a.Neg(), z.Neg(bigX))
		check("Mul", a.Mul(b), z.Mul(bigX, bigY))
		check("Pow", a.Pow(n), z.Exp(bigX, big.NewInt(int64(n)), nil))
		if z.GCD(nil, nil, bigY, big.NewInt(m)).Int64() == 1 {
			check("Div", a.Div(b).Mul(b), z.Set(bigX))
			check("negative Pow", b.Pow(-n).Mul(b.Pow(n)), z.SetInt64(1))
		}
	}
}

func TestAgreesWithBigIntegers(t *testing.T) {
	checkAgainstBig[Mod998244353](t, 998244353)
	checkAgainstBig[Mod1000000007](t, 1000000007)
	for _, current = range []uint32{1, 2, 12, 1 << 30, 1<<31 - 1} {
		checkAgainstBig[changing](t, int64(current))
	}
}
