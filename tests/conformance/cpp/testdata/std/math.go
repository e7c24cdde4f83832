// The exact bits of each function, on special and on spread-out arguments.
package main

import (
	"fmt"
	"math"
	"math/cmplx"
)

func canonical(x float64) uint64 {
	if math.IsNaN(x) {
		return 1
	}
	return math.Float64bits(x)
}

func main() {
	arguments := []float64{0, math.Copysign(0, -1), 1, -1, 0.5, 2.5, -3.5, 8, 1e15 + 0.5, 1e300, 5e-324, math.Inf(1), math.Inf(-1), math.NaN()}
	for i := 1.0; i < 150; i++ {
		arguments = append(arguments, i/151, -i*i/7, 1.1/i/i, i*i*i*i*i*1.3)
	}
	for i, f := range []func(float64) float64{
		math.Abs, math.Sqrt, math.Cbrt, math.Floor, math.Ceil, math.Trunc, math.Round, math.RoundToEven, math.Exp, math.Exp2, math.Expm1,
		math.Log, math.Log2, math.Log10, math.Log1p, math.Logb, math.Sin, math.Cos, math.Tan, math.Asin, math.Acos, math.Atan, math.Sinh,
		math.Cosh, math.Tanh, math.Asinh, math.Erf, math.Gamma,
		func(x float64) float64 { y, _ := math.Lgamma(x); return y },
		func(x float64) float64 { whole, fraction := math.Modf(x); return whole - fraction },
		func(x float64) float64 { fraction, exponent := math.Frexp(x); return math.Ldexp(fraction, -exponent) },
		func(x float64) float64 { return float64(float32(math.Sqrt(float64(float32(x))))) },
	} {
		var sum uint64
		for _, x := range arguments {
			sum = sum*1000003 + canonical(f(x))
		}
		fmt.Println("unary", i, sum)
	}
	for i, f := range []func(x, y float64) float64{
		math.Pow, math.Hypot, math.Atan2, math.Mod, math.Remainder, math.Max, math.Min, math.Dim, math.Nextafter,
		func(x, y float64) float64 { return math.FMA(x, y, -x*y) },
		func(x, y float64) float64 { return imag(cmplx.Exp(complex(x, y)) * cmplx.Sqrt(complex(y, x))) },
	} {
		var sum uint64
		for _, x := range arguments[:60] {
			for _, y := range arguments[:60] {
				sum = sum*1000003 + canonical(f(x, y))
			}
		}
		fmt.Println("binary", i, sum)
	}
	fmt.Println(canonical(math.Pow10(22)), canonical(math.Pow10(-300)), canonical(math.Copysign(2, -1)), math.Float32bits(math.MaxFloat32))
}
