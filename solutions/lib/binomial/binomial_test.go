package binomial

import (
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/oigo-cp/oigo/solutions/lib/modint"
)

type mod7 struct{}

func (mod7) Modulus() uint32 { return 7 }

func checkAgainstBig[M modint.Modulus](t *testing.T, m int) {
	rng := rand.New(rand.NewPCG(1, 1))
	var table Table[M]
	for round := range 2000 {
		if round%20 == 0 {
			table = Table[M]{}
		}
		n := rng.IntN(2 + round/20)
		k := rng.IntN(n+3) - 1
		z, choices := new(big.Int), new(big.Int)
		if k >= 0 {
			choices.Binomial(int64(n), int64(k))
		}
		check := func(name string, got modint.Int[M], want *big.Int) {
			if new(big.Int).Mod(want, big.NewInt(int64(m))).Int64() != int64(got.Value()) {
				t.Fatalf("%s with n = %d, k = %d modulo %d: got %v", name, n, k, m, got)
			}
		}
		if 0 < n && n < m {
			check("Inv", table.Inv(n).Mul(modint.New[M](n)), big.NewInt(1))
		}
		if n < m {
			check("Factorial", table.Factorial(n), z.MulRange(1, int64(n)))
			check("InvFactorial", table.InvFactorial(n).Inv(), z)
			check("Arrange", table.Arrange(n, k), z.Mul(choices, z.MulRange(1, int64(k))))
		}
		check("Choose", table.Choose(n, k), choices)
		check("Catalan", table.Catalan(n), z.Div(z.Binomial(int64(2*n), int64(n)), big.NewInt(int64(n+1))))
	}
}

func TestAgreesWithBigIntegers(t *testing.T) {
	checkAgainstBig[modint.Mod998244353](t, 998244353)
	checkAgainstBig[mod7](t, 7)
}
