package rand

import "math/rand"

// The real package's types.
//
//oigo:original
type (
	Rand          = rand.Rand
	runtimeSource struct{}
)

// The real package's constructors.
//
//oigo:original
var (
	New       = rand.New
	NewSource = rand.NewSource
)

//oigo:original
func (*runtimeSource) Int63() int64 { return int64(runtime_rand() >> 1) }

//oigo:original
func (*runtimeSource) Seed(int64) {}

// Int63 is the real package's use of the generator.
//
//oigo:original
func Int63() int64 { return globalRand().Int63() }
