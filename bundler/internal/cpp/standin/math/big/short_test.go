package big

import (
	"math/big"
	"math/rand"
	"strings"
	"testing"
)

func TestShortFormsAgreeWithTheRealOnes(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	below := func(bits int) *big.Int {
		limit := new(big.Int).Lsh(big.NewInt(1), uint(random.Intn(bits)))
		return new(big.Int).Rand(random, limit.Add(limit, big.NewInt(1)))
	}
	for range 2000 {
		x, base := below(1200), 2+random.Intn(MaxBase-1)
		if random.Intn(4) == 0 { // at and around a power of the base
			x.Exp(big.NewInt(int64(base)), big.NewInt(int64(random.Intn(170))), nil).Sub(x, below(2)).Abs(x)
		}
		if got, want := string(nat(x.Bits()).itoa(true, base)), new(big.Int).Neg(x).Text(base); got != want {
			t.Fatalf("-%v in base %d is %s, want %s", x, base, got, want)
		}
		if got := nat(x.Bits()).bitLen(); got != x.BitLen() {
			t.Fatalf("%v has %d bits, want %d", x, got, x.BitLen())
		}
		y, m := below(100), below(100)
		if m.Sign() == 0 {
			y = below(4)
		}
		if got, want := nat(nil).expNN(nil, x.Bits(), y.Bits(), m.Bits(), false).asInt(), new(big.Int).Exp(x, y, m); got.Cmp(want) != 0 {
			t.Fatalf("%v**%v mod %v is %v, want %v", x, y, m, got, want)
		}
	}
}

func TestEverydayFormsAgreeWithTheRealOnes(t *testing.T) {
	for _, text := range []string{"", "-", "+", "0", "-0", "+7", "-007", "1_0", "0x1", " 1", "1 ", "--1", "9999999999999999999", "-18446744073709551616", strings.Repeat("90", 40)} {
		want, isNumber := new(big.Int).SetString(text, 10)
		got, ok := (&Int{true, nat{5}}).SetString(text, 10)
		if ok != isNumber || ok && (got.asReal().Cmp(want) != 0 || got.neg != (want.Sign() < 0)) || !ok && got != nil {
			t.Fatalf("%q gives %v, %t; want %v", text, got, ok, want)
		}
		for y := int64(-2); ok && y < 4; y++ {
			if power := new(Int).Exp(got, new(Int).setReal(big.NewInt(y)), nil).asReal(); power.Cmp(new(big.Int).Exp(want, big.NewInt(y), nil)) != 0 {
				t.Errorf("%s**%d gives %v", text, y, power)
			}
		}
	}
}
