// Package lib checks that the contest library behaves the same once bundled.
//
// Every example must print its stated output, and every property test must
// pass, as a main.go, as a main.go for Go 1.18, and as C++ in 64 and 32 bits.
// OIGO_OLD_GO lists the GOROOTs of older toolchains, in the manner of PATH.
// Each is one more target. Without a real Go 1.18 the installed Go stands in.
package lib
