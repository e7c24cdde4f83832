package math

// Exp returns e**x, rounding at each step as Go does on an amd64 processor with
// fused multiply-add; Go's portable version differs in the last bit.
func Exp(x float64) float64 {
	const (
		log2E    = 1.4426950408889634073599246810018920
		ln2High  = 0.69314718055966295651160180568695068359375
		ln2Low   = 0.28235290563031577122588448175013436025525412068e-12
		overflow = 7.09782712893384e+02
	)
	switch {
	case IsNaN(x):
		return x
	case x > overflow:
		return Inf(1)
	case x < -800:
		return 0
	}
	twos := RoundToEven(x * log2E)
	x = FMA(-twos, ln2Low, FMA(-twos, ln2High, x)) / 16

	// The Taylor series of e**x-1, then four squarings to undo the division.
	series := 1.0 / 40320
	for _, factorial := range [...]float64{5040, 720, 120, 24, 6, 2, 1} {
		series = FMA(series, x, 1/factorial)
	}
	x *= series
	for range 3 {
		x *= x + 2
	}
	x = FMA(x, x+2, 1)

	switch exponent := int(twos) + 1023; {
	case exponent >= 2047:
		return Inf(1)
	case exponent < -52:
		return 0
	case exponent <= 0:
		return x * Float64frombits(uint64(exponent+1022)<<52) * 0x1p-1022
	default:
		return x * Float64frombits(uint64(exponent)<<52)
	}
}

// Log returns the natural logarithm of x as Go does on amd64, where subnormal
// numbers are not normalised first.
func Log(x float64) float64 {
	const (
		halfSqrt2 = 7.07106781186547524401e-01
		ln2High   = 6.93147180369123816490e-01
		ln2Low    = 1.90821492927058770002e-10
	)
	bits := Float64bits(x)
	switch {
	case x == 0:
		return Inf(-1)
	case bits>>63 != 0:
		return NaN()
	case bits>>52 == 2047:
		return x
	}
	fraction, twos := Float64frombits(bits&(1<<52-1)|1022<<52), float64(int(bits>>52)-1022)
	if fraction <= halfSqrt2 {
		fraction *= 2
		twos--
	}
	f := fraction - 1
	s := f / (2 + f)
	s2 := s * s
	s4 := s2 * s2
	odd := s2 * (6.666666666666735130e-01 + s4*(2.857142874366239149e-01+s4*(1.818357216161805012e-01+s4*1.479819860511658591e-01)))
	even := s4 * (3.999999999940941908e-01 + s4*(2.222219843214978396e-01+s4*1.531383769920937332e-01))
	halfSquare := 0.5 * f * f
	return twos*ln2High - ((halfSquare - (s*(halfSquare+(odd+even)) + twos*ln2Low)) - f)
}
