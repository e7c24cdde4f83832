package bytealg_test

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/standin/internals/bytealg"
)

func TestMatchesPackageBytes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	text := func(most int) []byte {
		b := make([]byte, random.IntN(most))
		for i := range b {
			b[i] = "ab\xff"[random.IntN(3)]
		}
		return b
	}
	for range 20_000 {
		a, b := text(30), text(5)
		if bytealg.Compare(a, b) != bytes.Compare(a, b) || bytealg.Count(a, 'b') != bytes.Count(a, []byte("b")) {
			t.Fatalf("%q and %q give different results", a, b)
		}
	}
}
