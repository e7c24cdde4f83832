// Package rand patches the real one's top-level generator, which comes from the Go runtime.
package rand

import "github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"

var splitMixState = uint64(rt.Now())

// runtime_rand is SplitMix64, seeded by the clock.
func runtime_rand() uint64 {
	splitMixState += 0x9e3779b97f4a7c15
	x := splitMixState
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
