//oigo:part i8 i16 i32 i64 u8 u16 u32 u64 usize
using i8 = signed char;
using i16 = short;
using i32 = int;
using i64 = long long;
using u8 = unsigned char;
using u16 = unsigned short;
using u32 = unsigned;
using u64 = unsigned long long;
using usize = unsigned long;

//oigo:part goFail
// goFail raises a run-time error. The format takes up to two %lld.
[[noreturn, gnu::cold, gnu::noinline]] void goFail(const char* format, i64 a = 0, i64 b = 0);

//oigo:part goNilFail
[[noreturn, gnu::cold, gnu::noinline]] void goNilFail() {
  goFail("runtime error: invalid memory address or nil pointer dereference");
}

//oigo:part goIndex goIndexFail goRangeFail
[[noreturn, gnu::cold, gnu::noinline]] void goIndexFail(i64 i, i64 n) {
  goFail(i < 0 ? "runtime error: index out of range [%lld]" : "runtime error: index out of range [%lld] with length %lld", i, n);
}
[[noreturn, gnu::cold, gnu::noinline]] void goRangeFail() { goFail("runtime error: index out of range"); }
// Keeping the numbers at hand costs registers, so only a program that can read the message does.
inline long goIndex(i64 i, long n) {
  if (u64(i) >= usize(n)) goRecovers ? goIndexFail(i, n) : goRangeFail();
  return i;
}

//oigo:part goBounds
inline void goBounds(i64 low, i64 high, long limit, bool isString = false) {
  if (u64(high) > usize(limit))
    goFail(high < 0   ? "runtime error: slice bounds out of range [:%lld]"
           : isString ? "runtime error: slice bounds out of range [:%lld] with length %lld"
                      : "runtime error: slice bounds out of range [:%lld] with capacity %lld", high, limit);
  if (u64(low) > u64(high))
    goFail(low < 0 ? "runtime error: slice bounds out of range [%lld:]" : "runtime error: slice bounds out of range [%lld:%lld]", low, high);
}

//oigo:part goPlain
// goPlain says that a type holds no pointers, so the collector need not read it.
template <class T> constexpr bool goPlain = !__is_class(T);

//oigo:part Ptr
template <class T> struct Ptr {
  T* p;
  Ptr() = default;
  constexpr Ptr(T* to) : p(to) {}
  constexpr operator T*() const { return p; }
  T* operator->() const {
    if (!p) goNilFail();
    return p;
  }
  T& operator*() const { return *operator->(); }
};

//oigo:part Array
template <class T, long N> struct Array {
  T p[N ? N : 1];
  T& operator[](i64 i) { return p[goIndex(i, N)]; }
  const T& operator[](i64 i) const { return p[goIndex(i, N)]; }
};
template <class T, long N> constexpr bool goPlain<Array<T, N>> = goPlain<T>;

//oigo:part goArrayEqual
template <class T, long N> bool goArrayEqual(const Array<T, N>& a, const Array<T, N>& b) {
  for (long i = 0; i < N; i++)
    if (!(a.p[i] == b.p[i])) return false;
  return true;
}
template <class T, long N> bool operator==(const Array<T, N>& a, const Array<T, N>& b) { return goArrayEqual(a, b); }

//oigo:part goZero
template <class T> void goZero(T& x) { __builtin_memset((void*)&x, 0, sizeof x); }

//oigo:part goSwap
template <class T> void goSwap(T& a, T& b) {
  T t = a;
  a = b;
  b = t;
}

//oigo:part goBits
template <class To, class From> To goBits(From x) {
  To to;
  __builtin_memcpy(&to, &x, sizeof to);
  return to;
}
