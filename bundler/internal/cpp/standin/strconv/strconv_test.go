package strconv_test

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	standin "github.com/oigo-cp/oigo/bundler/internal/cpp/standin/strconv"
)

func checkParse(t *testing.T, s string, base, bitSize int) {
	t.Helper()
	outcome := func(results ...any) string { return fmt.Sprintln(results...) }
	for _, pair := range [][2]string{
		{outcome(standin.ParseInt(s, base, bitSize)), outcome(strconv.ParseInt(s, base, bitSize))},
		{outcome(standin.ParseUint(s, base, bitSize)), outcome(strconv.ParseUint(s, base, bitSize))},
		{outcome(standin.Atoi(s)), outcome(strconv.Atoi(s))},
		{outcome(standin.ParseFloat(s, bitSize)), outcome(strconv.ParseFloat(s, bitSize))},
	} {
		if pair[0] != pair[1] {
			t.Errorf("%q, base %d, %d bits:\n got %swant %s", s, base, bitSize, pair[0], pair[1])
		}
	}
}

func TestParseMatchesRealPackage(t *testing.T) {
	pieces := strings.Fields("0 0 1 2 7 9 00 + - _ _ . . e E p P 0x 0X 0b 0o a f z inf inity NaN 127 128 255 256 308 324 " +
		"e- p- 1074 9223372036854775807 9223372036854775808 18446744073709551615 18446744073709551616 fffffffffffff8")
	bases, sizes := []int{0, 0, 0, 10, 10, 2, 16, 36, 1, 37}, []int{0, 64, 64, 32, 32, 8, 1, 2, 63, -1, 65}
	random := rand.New(rand.NewPCG(1, 1))
	for i := 0; i < 100_000 && !t.Failed(); i++ {
		var s string
		for range random.IntN(7) {
			s += pieces[random.IntN(len(pieces))]
		}
		checkParse(t, s, bases[random.IntN(len(bases))], sizes[random.IntN(len(sizes))])
	}
}

func TestFormatIntMatchesRealPackage(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 20_000 {
		i, base := int64(random.Uint64())>>random.IntN(64)<<random.IntN(64), 2+random.IntN(35)
		if standin.FormatInt(i, base) != strconv.FormatInt(i, base) || standin.Itoa(int(i)) != strconv.Itoa(int(i)) ||
			standin.FormatUint(uint64(i), base) != strconv.FormatUint(uint64(i), base) {
			t.Fatalf("%d in base %d differs", i, base)
		}
	}
}

func checkFloat(t *testing.T, f float64, format byte, precision int8, single bool) {
	t.Helper()
	bitSize := 64
	if single {
		bitSize = 32
	}
	want := strconv.FormatFloat(f, format, int(precision), bitSize)
	if got := standin.FormatFloat(f, format, int(precision), bitSize); got != want {
		t.Errorf("FormatFloat(%b, %q, %d, %d) = %s, want %s", f, format, precision, bitSize, got, want)
	}
	checkParse(t, want, 10, bitSize)
}

func randomFloat(random *rand.Rand) float64 {
	switch random.IntN(6) {
	case 4:
		return random.NormFloat64() * math.Pow10(random.IntN(20)-4)
	case 0:
		return math.Float64frombits(random.Uint64())
	case 1:
		return float64(math.Float32frombits(random.Uint32()))
	case 2:
		return math.Ldexp(float64(random.IntN(2000)-1000), -random.IntN(12)) // ties
	case 3:
		return math.Ldexp(float64(random.Int64N(1<<53)), random.IntN(20)-10) // boundaries with few digits
	}
	return float64(random.IntN(1000)) * math.Pow10(random.IntN(50)-25)
}

func TestFloatsMatchRealPackage(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for i := 0; i < 40_000 && !t.Failed(); i++ {
		checkFloat(t, randomFloat(random), "eEffggGxXbz"[random.IntN(11)], int8(random.IntN(36)-12), random.IntN(3) == 0)
	}
}

// At a power of two the gap below is half the gap above.
func TestPowersOfTwo(t *testing.T) {
	for exponent := -1075; exponent <= 1024; exponent++ {
		f := math.Ldexp(1, exponent)
		checkFloat(t, f, 'g', -1, false)
		checkFloat(t, f, 'g', -1, true)
		checkFloat(t, math.Nextafter(f, 0), 'e', -1, false)
	}
}

func TestParseFloatRoundsHalfwayCasesToEven(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for range 1000 {
		f := math.Abs(randomFloat(random))
		next, bitSize := math.Nextafter(f, math.Inf(1)), 64
		if single := float32(f); float64(single) == f {
			next, bitSize = float64(math.Nextafter32(single, float32(math.Inf(1)))), 32
		}
		if math.IsNaN(f) || math.IsInf(next, 0) {
			continue
		}
		middle := new(big.Float).SetPrec(64).Add(big.NewFloat(f), big.NewFloat(next))
		middle.SetMantExp(middle, -1)
		exact := middle.Text('e', 770)
		for _, s := range []string{exact, strings.Replace(exact, "e", "1e", 1), middle.Text('e', 25), middle.Text('x', -1)} {
			checkParse(t, s, 10, bitSize)
		}
	}
}

func TestFormatComplex(t *testing.T) {
	for _, c := range []complex128{0, 1.5 - 2i, complex(math.NaN(), math.NaN()), complex(0.1, math.Inf(1))} {
		if got, want := standin.FormatComplex(c, 'g', -1, 64), strconv.FormatComplex(c, 'g', -1, 64); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("-0x_1.8p+3", 0, 64)
	f.Add("1_000.5e-7", 10, 32)
	f.Fuzz(checkParse)
}

func FuzzFormatFloat(f *testing.F) {
	f.Add(0.1, byte('g'), int8(-1), false)
	f.Fuzz(checkFloat)
}
