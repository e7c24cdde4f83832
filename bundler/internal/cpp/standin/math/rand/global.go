// Package rand patches the real one's top-level generator, which comes from the Go runtime.
package rand

import (
	randv2 "math/rand/v2"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"
)

var global *Rand

func globalRand() *Rand {
	if global == nil {
		global = New(&runtimeSource{})
	}
	return global
}

func runtime_rand() uint64 { return randv2.Uint64() }

// Seed seeds the top-level generator in a module older than Go 1.24, and otherwise does nothing.
func Seed(seed int64) {
	if rt.GlobalSeedWorks() {
		global = New(NewSource(seed))
	}
}
