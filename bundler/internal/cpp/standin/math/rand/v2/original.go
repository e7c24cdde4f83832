package rand

// Uint64 is the real package's use of the generator.
//
//oigo:original
func Uint64() uint64 { return runtime_rand() }
