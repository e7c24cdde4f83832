//oigo:part multiplyHigh
inline u64 multiplyHigh(u64 a, u64 b) {
#ifdef __SIZEOF_INT128__
	return (unsigned __int128)a * b >> 64;
#else
	u64 middle = (a >> 32) * u32(b) + (u64(u32(a)) * u32(b) >> 32);
	return (a >> 32) * (b >> 32) + (middle >> 32) + ((u32(a) * (b >> 32) + u32(middle)) >> 32);
#endif
}

//oigo:part squareRoot
inline double squareRoot(double x) {
#ifdef _WIN32 // where the library's rounds twice
	[[gnu::vector_size(16)]] double pair = {x, x};
	return __builtin_ia32_sqrtsd(pair)[0];
#else
	return __builtin_sqrt(x);
#endif
}

//oigo:part fusedMultiplyAdd fmaInstruction
#ifdef _WIN32 // where the library's rounds twice
[[gnu::target("fma")]] inline double fmaInstruction(double x, double y, double z) { return __builtin_fma(x, y, z); }
#endif
inline double fusedMultiplyAdd(double x, double y, double z) {
#ifdef _WIN32
	if (__builtin_cpu_supports("fma")) return fmaInstruction(x, y, z);
#endif
	return __builtin_fma(x, y, z);
}

//oigo:part countOnes
#if POPCNT
inline int countOnes(u64 x) { return __builtin_popcountll(x); }
#else
/// Without the instruction, this is quicker than g++'s builtin, a library call.
inline int countOnes(u64 x) {
	x -= x >> 1 & 0x5555555555555555;
	x = (x & 0x3333333333333333) + (x >> 2 & 0x3333333333333333);
	return ((x + (x >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56;
}
#endif

//oigo:part divideWide
// The quotient of high:low by d, where high < d.
inline u64 divideWide(u64 high, u64 low, u64 d) {
#ifdef __SIZEOF_INT128__
	return ((unsigned __int128)high << 64 | low) / d;
#else
	// Long division in two 32-bit digits; with d's top bit set, a guess is at most 2 too large.
	int shift = __builtin_clzll(d);
	u64 quotient = 0;
	high = high << shift | low >> 1 >> (63 - shift), low <<= shift, d <<= shift;
	for (int i = 0; i < 2; i++, low <<= 32) {
		u64 digit = high / (d >> 32), rest = high % (d >> 32);
		while (!(rest >> 32) && (digit >> 32 || digit * u32(d) > (rest << 32 | low >> 32))) digit--, rest += d >> 32;
		high = (high << 32 | low >> 32) - digit * d, quotient = quotient << 32 | digit;
	}
	return quotient;
#endif
}

//oigo:part findByte
template <class Text> i64 findByte(Text s, u8 c) {
	auto found = s.n ? (const char*)__builtin_memchr(s.p, c, s.n) : nullptr;
	return found ? found - (const char*)s.p : -1;
}

//oigo:part findText
template <class Text> i64 findText(Text s, Text needle);

//oigo:late findText
template <class Text> i64 findText(Text s, Text needle) {
	if (needle.n <= 1) return needle.n ? findByte(s, *needle.p) : 0;
#ifdef _WIN32 // which has no memmem: a rolling hash
	u32 wanted = 0, window = 0, oldest = 1, base = 16777619;
	for (long i = 0; i < needle.n; i++) wanted = wanted * base + u8(needle.p[i]), oldest *= base;
	for (long i = 0, start = 1 - needle.n; i < s.n; i++, start++) {
		window = window * base + u8(s.p[i]) - (start > 0 ? oldest * u8(s.p[start - 1]) : 0);
		if (start >= 0 && window == wanted && !__builtin_memcmp(s.p + start, needle.p, needle.n)) return start;
	}
	return -1;
#else
#include <string.h>
	auto found = s.n ? (const char*)::memmem(s.p, s.n, needle.p, needle.n) : nullptr;
	return found ? found - (const char*)s.p : -1;
#endif
}
