package math

import "math"

// What the patch takes from the real package, and what stands for the builtins in tests.
//
//oigo:original
var (
	Inf, NaN, IsNaN              = math.Inf, math.NaN, math.IsNaN
	Float64bits, Float64frombits = math.Float64bits, math.Float64frombits

	hostSqrt, hostAbs, hostFMA     = math.Sqrt, math.Abs, math.FMA
	hostFloor, hostCeil, hostTrunc = math.Floor, math.Ceil, math.Trunc
	hostRound, hostRoundToEven     = math.Round, math.RoundToEven
)

//oigo:original
const _ = haveArchMax || haveArchMin || haveArchHypot // the real package tests them
