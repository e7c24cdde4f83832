// Package math patches the functions that the real one has in assembly or leaves
// to the Go compiler. Only those whose result IEEE 754 fixes go to the C library.
package math

// The portable versions of these give the same bits as the assembly.
const (
	haveArchMax   = false
	haveArchMin   = false
	haveArchHypot = false
)

// Sqrt returns the square root of x.
//
//oigo:native squareRoot
func Sqrt(x float64) float64 { return hostSqrt(x) }

// Abs returns the absolute value of x.
//
//oigo:native __builtin_fabs
func Abs(x float64) float64 { return hostAbs(x) }

// Floor rounds x down.
//
//oigo:native __builtin_floor
func Floor(x float64) float64 { return hostFloor(x) }

// Ceil rounds x up.
//
//oigo:native __builtin_ceil
func Ceil(x float64) float64 { return hostCeil(x) }

// Trunc rounds x toward zero.
//
//oigo:native __builtin_trunc
func Trunc(x float64) float64 { return hostTrunc(x) }

// Round rounds x to the nearest integer, a half away from zero.
//
//oigo:native __builtin_round
func Round(x float64) float64 { return hostRound(x) }

// RoundToEven rounds x to the nearest integer, a half to the even one.
//
//oigo:native __builtin_rint
func RoundToEven(x float64) float64 { return hostRoundToEven(x) }

// FMA returns x*y+z with one rounding.
//
//oigo:native fusedMultiplyAdd
func FMA(x, y, z float64) float64 { return hostFMA(x, y, z) }
