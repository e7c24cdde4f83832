package math_test

import (
	"math"
	"math/rand/v2"
	"runtime"
	"testing"

	"golang.org/x/sys/cpu"

	standin "github.com/oigo-cp/oigo/bundler/internal/cpp/standin/math"
)

func TestExpAndLogMatchGoOnAMD64(t *testing.T) {
	if runtime.GOARCH != "amd64" || !cpu.X86.HasFMA {
		t.Skip("the reference is Go on amd64 with fused multiply-add")
	}
	inputs := []float64{
		0, math.Copysign(0, -1), 1, -1, math.Inf(1), math.Inf(-1), math.NaN(), math.Sqrt2 / 2, math.Sqrt2,
		5e-324, math.MaxFloat64, -math.MaxFloat64, 709.4, 709.5, 709.78, 709.79, -708.5, -745.1, -745.2,
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range 100_000 {
		inputs = append(inputs, math.Float64frombits(random.Uint64()), random.NormFloat64(), 1600*random.Float64()-800)
	}
	for _, x := range inputs {
		if got, want := standin.Exp(x), math.Exp(x); math.Float64bits(got) != math.Float64bits(want) {
			t.Fatalf("Exp(%v) = %v, want %v", x, got, want)
		}
		if got, want := standin.Log(x), math.Log(x); math.Float64bits(got) != math.Float64bits(want) {
			t.Fatalf("Log(%v) = %v, want %v", x, got, want)
		}
	}
}
