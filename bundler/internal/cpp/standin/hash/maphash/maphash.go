// Package maphash patches the real one's portable form where that uses reflection or the system's entropy.
package maphash

import (
	"math/rand/v2"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"
)

func randUint64() uint64 { return rand.Uint64() }

// Comparable returns the hash of v.
func Comparable[T comparable](seed Seed, v T) uint64 {
	return mix(rt.Hash(seed.s, v)^0xa0761d6478bd642f, 0xe7037ed1a0b428db)
}

// WriteComparable adds x to what h has hashed.
func WriteComparable[T comparable](h *Hash, x T) {
	for bits, i := Comparable(h.Seed(), x), 0; i < 64; i += 8 {
		_ = h.WriteByte(byte(bits >> i)) // it never fails
	}
}
