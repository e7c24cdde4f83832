package maphash

import "math/bits"

// Seed is the real type.
//
//oigo:original
type Seed struct{ s uint64 }

// Hash has the methods of the real type that the patch calls.
//
//oigo:original
type Hash struct {
	hasher
}

//oigo:original
type hasher interface {
	Seed() Seed
	WriteByte(byte) error
}

//oigo:original
func mix(a, b uint64) uint64 {
	high, low := bits.Mul64(a, b)
	return high ^ low
}

//oigo:original
var _ = randUint64 // the real package calls it
