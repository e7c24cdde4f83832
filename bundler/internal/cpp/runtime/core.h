//oigo:part i8
using i8 = signed char;
//oigo:part i16
using i16 = short;
//oigo:part i32
using i32 = int;
//oigo:part i64
using i64 = long long;
//oigo:part u8
using u8 = unsigned char;
//oigo:part u16
using u16 = unsigned short;
//oigo:part u32
using u32 = unsigned;
//oigo:part u64
using u64 = unsigned long long;
//oigo:part usize
using usize = decltype(sizeof 0);

//oigo:part Same
/// Same<T> takes no part in deducing T, so a literal can be passed for it.
template <class T> using Same = decltype(T());

//oigo:part fail
#if RECOVERS
[[noreturn, gnu::cold]] void fail(const char* message);
#else
[[noreturn, gnu::cold]] void fail(const char* message) noexcept;
#endif

//oigo:part failWith
[[noreturn, gnu::cold]] void failWith(const char* format, i64 a, i64 b);

//oigo:part checked
/// Keeping the numbers at hand costs registers, so only a program that can read the message does.
inline long checked(i64 i, long n) {
#if MESSAGES
	if (u64(i) >= usize(n))
		failWith(i < 0 ? "runtime error: index out of range [%lld]"
			: "runtime error: index out of range [%lld] with length %lld", i, n);
#else
	if (u64(i) >= usize(n)) fail("runtime error: index out of range");
#endif
	return i;
}

//oigo:part inRange
inline bool inRange(u64 i, u64 n) { return i < n; }
inline bool inRange(u64 first, u64 last, u64 n) { return first <= last && last < n; }

//oigo:part notNil
template <class T> T* notNil(T* p) {
	if (!p) fail("runtime error: invalid memory address or nil pointer dereference");
	return p;
}

//oigo:part notNilOr
template <class T> T* notNilOr(T* p, const char* message) {
	if (!p) fail(message);
	return p;
}

//oigo:part isPlain
/// isPlain says that a type holds no pointers, so the collector need not read it.
template <class T> constexpr bool isPlain = !__is_class(T);
template <class T> constexpr bool isPlain<T*> = false;

//oigo:part Array
template <class T, long N> struct Array {
	T p[N ? N : 1];
#if USES(checked)
	T& operator[](i64 i) { return p[checked(i, N)]; }
	const T& operator[](i64 i) const { return p[checked(i, N)]; }
#endif
#if USES(arrayEquality)
	bool operator==(const Array& other) const {
		for (long i = 0; i < N; i++)
			if (!(p[i] == other.p[i])) return false;
		return true;
	}
#endif
};
#if USES(isPlain)
template <class T, long N> constexpr bool isPlain<Array<T, N>> = isPlain<T>;
#endif

//oigo:part zero
template <class T> void zero(T& x) { __builtin_memset((void*)&x, 0, sizeof x); }

//oigo:part swap
template <class T> void swap(T& a, T& b) {
	T old = a;
	a = b;
	b = old;
}

//oigo:part copyOf
template <class T> T copyOf(const T& x) { return x; }

//oigo:part reinterpret
/// A pointer is half a u64 in 32-bit code, so the rest is zero.
template <class To, class From> To reinterpret(From x) {
	To result{};
	__builtin_memcpy((void*)&result, &x, sizeof x < sizeof result ? sizeof x : sizeof result);
	return result;
}
