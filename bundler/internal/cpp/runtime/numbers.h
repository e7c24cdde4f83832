//oigo:part isOddDivisor
/// The least value over -1 traps in hardware and wraps in Go. One comparison finds both that and zero.
template <class T> bool isOddDivisor(T b) {
	if (__builtin_expect(u64(b) + (T(-1) < 0) > (T(-1) < 0), 1)) return false;
	if (!b) fail("runtime error: integer divide by zero");
	return true;
}

//oigo:part divide
template <class T> T divide(T a, Same<T> b) { return isOddDivisor(b) ? -a : a / b; }

//oigo:part modulo
template <class T> T modulo(T a, Same<T> b) { return isOddDivisor(b) ? 0 : a % b; }

//oigo:part shiftsOut
template <class T, class N> bool shiftsOut(N n) {
	if (__builtin_expect(u64(n) < sizeof(T) * 8, 1)) return false;
	if (n < 0) fail("runtime error: negative shift amount");
	return true;
}

//oigo:part shiftLeft
template <class T, class N> T shiftLeft(T a, N n) { return shiftsOut<T>(n) ? 0 : u64(a) << n; }

//oigo:part shiftRight
template <class T, class N> T shiftRight(T a, N n) { return shiftsOut<T>(n) ? T(-(a < 0)) : a >> n; }

//oigo:part min
template <class T> T min(T a, T b) { return b < a ? b : a; }

//oigo:part max
template <class T> T max(T a, T b) { return a < b ? b : a; }

//oigo:part minFloat
// NaN wins, and -0 is less than 0.
template <class T> T minFloat(T a, T b) {
	return a < b ? a : b < a ? b : a != b ? a + b : __builtin_signbit(a) ? a : b;
}

//oigo:part maxFloat
// NaN wins, and 0 is greater than -0.
template <class T> T maxFloat(T a, T b) {
	return a > b ? a : b > a ? b : a != b ? a + b : __builtin_signbit(a) ? b : a;
}

//oigo:part toInt64
/// Out of range, C++ is undefined; these give what Go gives on x86-64.
inline i64 toInt64(double x) { return __builtin_fabs(x) < 0x1p63 ? i64(x) : i64(1ull << 63); }

//oigo:part toInt32
inline i32 toInt32(double x) { return __builtin_fabs(x) < 0x1p31 ? i32(x) : i32(1u << 31); }

//oigo:part toUint64
inline u64 toUint64(double x) { return x < 0x1p63 ? toInt64(x) : toInt64(x - 0x1p63) | 1ull << 63; }

//oigo:part Complex real imag makeComplex
template <class T> struct Complex {
	T re, im;
	template <class U> Complex<U> to() const { return {U(re), U(im)}; }
	Complex operator-() const { return {-re, -im}; }
	Complex operator+(Complex b) const { return {re + b.re, im + b.im}; }
	Complex operator-(Complex b) const { return {re - b.re, im - b.im}; }
	Complex operator*(Complex b) const {
		return {T(double(re) * b.re - double(im) * b.im), T(double(re) * b.im + double(im) * b.re)};
	}
	bool operator==(Complex b) const { return re == b.re && im == b.im; }
};
template <class T> T real(Complex<T> x) { return x.re; }
template <class T> T imag(Complex<T> x) { return x.im; }
template <class T> Complex<T> makeComplex(T re, T im) { return {re, im}; }
#if USES(isPlain)
template <class T> constexpr bool isPlain<Complex<T>> = true;
#endif

//oigo:part divideComplex
// Smith's algorithm, with C99's results where it yields no number.
template <class T> Complex<T> divideComplex(Complex<T> x, Complex<T> y) {
	double a = x.re, b = x.im, c = y.re, d = y.im, re, im, infinity = __builtin_inf();
	if (__builtin_fabs(c) >= __builtin_fabs(d)) {
		double ratio = d / c, scale = c + ratio * d;
		re = (a + b * ratio) / scale, im = (b - a * ratio) / scale;
	} else {
		double ratio = c / d, scale = d + ratio * c;
		re = (a * ratio + b) / scale, im = (b * ratio - a) / scale;
	}
	auto toUnit = [](double& v) { v = __builtin_copysign(__builtin_isinf(v) ? 1 : 0, v); };
	if (re != re && im != im) {
		if (c == 0 && d == 0 && (a == a || b == b)) {
			re = __builtin_copysign(infinity, c) * a, im = __builtin_copysign(infinity, c) * b;
		} else if ((__builtin_isinf(a) || __builtin_isinf(b)) && __builtin_isfinite(c) && __builtin_isfinite(d)) {
			toUnit(a), toUnit(b);
			re = infinity * (a * c + b * d), im = infinity * (b * c - a * d);
		} else if ((__builtin_isinf(c) || __builtin_isinf(d)) && __builtin_isfinite(a) && __builtin_isfinite(b)) {
			toUnit(c), toUnit(d);
			re = 0 * (a * c + b * d), im = 0 * (b * c - a * d);
		}
	}
	return {T(re), T(im)};
}
