//oigo:part goDiv goDivFail goMod
[[noreturn, gnu::cold, gnu::noinline]] void goDivFail() { goFail("runtime error: integer divide by zero"); }
// The least value over -1 traps in hardware and wraps in Go.
template <class T> T goDiv(T a, T b) {
  if (!b) goDivFail();
  return T(-1) < 0 && b == T(-1) ? -a : a / b;
}
template <class T> T goMod(T a, T b) {
  if (!b) goDivFail();
  return T(-1) < 0 && b == T(-1) ? 0 : a % b;
}

//oigo:part goShl goShr goShiftsOut
template <class T, class N> bool goShiftsOut(N n) {
  if (u64(n) < sizeof(T) * 8) return false;
  if (n < 0) goFail("runtime error: negative shift amount");
  return true;
}
template <class T, class N> T goShl(T a, N n) { return goShiftsOut<T>(n) ? 0 : u64(a) << n; }
template <class T, class N> T goShr(T a, N n) { return goShiftsOut<T>(n) ? -(a < 0) : a >> n; }

//oigo:part goMin goMax
template <class T> T goMin(T a, T b) { return b < a ? b : a; }
template <class T> T goMax(T a, T b) { return a < b ? b : a; }

//oigo:part goMinFloat goMaxFloat
// NaN wins, and -0 is less than 0.
template <class T> T goMinFloat(T a, T b) { return a < b ? a : b < a ? b : a != b ? a + b : __builtin_signbit(a) ? a : b; }
template <class T> T goMaxFloat(T a, T b) { return a > b ? a : b > a ? b : a != b ? a + b : __builtin_signbit(a) ? b : a; }

//oigo:part goInt64 goInt32 goUint64
// Out of range, C++ is undefined; these give what Go gives on x86-64.
inline i64 goInt64(double x) { return __builtin_fabs(x) < 0x1p63 ? i64(x) : i64(1ull << 63); }
inline i32 goInt32(double x) { return __builtin_fabs(x) < 0x1p31 ? i32(x) : i32(1u << 31); }
inline u64 goUint64(double x) { return x < 0x1p63 ? goInt64(x) : goInt64(x - 0x1p63) | 1ull << 63; }

//oigo:part Complex
template <class T> struct Complex {
  T re, im;
  template <class U> Complex<U> to() const { return {U(re), U(im)}; }
  Complex operator-() const { return {-re, -im}; }
  Complex operator+(Complex b) const { return {re + b.re, im + b.im}; }
  Complex operator-(Complex b) const { return {re - b.re, im - b.im}; }
  Complex operator*(Complex b) const { return {T(double(re) * b.re - double(im) * b.im), T(double(re) * b.im + double(im) * b.re)}; }
  bool operator==(Complex b) const { return re == b.re && im == b.im; }
};
template <class T> constexpr bool goPlain<Complex<T>> = true;

//oigo:part goComplexDiv
// Smith's algorithm, with C99's results where it yields no number.
template <class T> Complex<T> goComplexDiv(Complex<T> x, Complex<T> y) {
  double a = x.re, b = x.im, c = y.re, d = y.im, e, f, inf = __builtin_inf();
  if (__builtin_fabs(c) >= __builtin_fabs(d)) {
    double r = d / c, s = c + r * d;
    e = (a + b * r) / s, f = (b - a * r) / s;
  } else {
    double r = c / d, s = d + r * c;
    e = (a * r + b) / s, f = (b * r - a) / s;
  }
  auto unit = [](double& v) { v = __builtin_copysign(__builtin_isinf(v) ? 1 : 0, v); };
  if (e != e && f != f) {
    if (c == 0 && d == 0 && (a == a || b == b)) {
      e = __builtin_copysign(inf, c) * a, f = __builtin_copysign(inf, c) * b;
    } else if ((__builtin_isinf(a) || __builtin_isinf(b)) && __builtin_isfinite(c) && __builtin_isfinite(d)) {
      unit(a), unit(b);
      e = inf * (a * c + b * d), f = inf * (b * c - a * d);
    } else if ((__builtin_isinf(c) || __builtin_isinf(d)) && __builtin_isfinite(a) && __builtin_isfinite(b)) {
      unit(c), unit(d);
      e = 0 * (a * c + b * d), f = 0 * (b * c - a * d);
    }
  }
  return {T(e), T(f)};
}
