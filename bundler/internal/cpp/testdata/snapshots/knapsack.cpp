// Generated from Go by oigo. Change the Go source, not this file.
#ifndef __clang__
#pragma GCC optimize("wrapv")
#ifdef __i386__
#pragma GCC target("sse2", "fpmath=sse")
#endif
#pragma GCC diagnostic ignored "-Warray-bounds"
#pragma GCC diagnostic ignored "-Wstringop-overflow"
#elif !OIGO_WRAPV
#pragma clang optimize off
#endif
namespace { namespace go {
using i64 = long long;
using u8 = unsigned char;
using u32 = unsigned;
using u64 = unsigned long long;
using usize = decltype(sizeof 0);
[[noreturn, gnu::cold]] void fail(const char* message) noexcept;
inline long checked(i64 i, long n) {
	if (u64(i) >= usize(n)) fail("runtime error: index out of range");
	return i;
}
inline bool inRange(u64 i, u64 n) { return i < n; }
inline bool inRange(u64 first, u64 last, u64 n) { return first <= last && last < n; }
[[gnu::malloc, gnu::returns_nonnull]] void* allocateBytes(usize bytes);
template <class T> T* allocate(usize n) { return (T*)allocateBytes(n * sizeof(T)); }
template <class T> struct Slice {
	T* p;
	long n, c; // length and capacity
	T& operator[](i64 i) const { return p[checked(i, n)]; }
};
template <class S> i64 len(const S& s) { return s.n; }
template <class T> Slice<T> make(i64 n) {
	if (u64(n) > (sizeof(long) > 4 ? 1ull << 48 : 0x7fffffff) / sizeof(T)) fail("runtime error: makeslice: len out of range");
	return {allocate<T>(n), long(n), long(n)};
}
template <class... T> void print(T... x);
template <class... T> int scan(T*... x);
[[noreturn]] void die(const char* text, long n);

// The number of ways to fill a knapsack exactly.

// a prime
constexpr i64 mod = 1000000007;

void main() {
	i64 n = 0;
	i64 capacity = 0;
	scan(&n, &capacity);

	// ways[c] counts the subsets so far that weigh c.
	Slice<i64> ways = make<i64>(capacity + 1);
	ways[0] = 1;
	for (i64 i = 0; i < n; i++) {
		i64 weight = 0;
		scan(&weight);
		if (inRange(weight, capacity, len(ways)) && inRange(capacity - weight, len(ways))) { // no check in this copy can fail
			for (long c = capacity; c >= long(weight); c--) ways.p[c] = (ways.p[c] + ways.p[c - weight]) %
				mod;
		} else {
			for (i64 c = capacity; c >= weight; c--) ways[c] = (ways[c] + ways[c - weight]) % mod;
		}
	}
	print(ways[capacity], " ways\n");
}

}}
#include <stdlib.h>
#include <unistd.h>
namespace { namespace go {
constexpr long outputSize = 16384;
void* allocateBytes(usize bytes) {
	void* start = __builtin_calloc(bytes + !bytes, 1);
	if (!start) fail("out of memory");
	return start;
}
void writeAll(int file, const char* p, long n) {
	for (long done; n > 0 && (done = ::write(file, p, n)) > 0; n -= done) p += done;
}
char output[outputSize];
long outputUsed;
void flush() { writeAll(1, output, outputUsed), outputUsed = 0; }
void put(char c) {
	if (outputUsed == outputSize) flush();
	output[outputUsed++] = c;
}
template <class T> void put(T x) {
	u64 rest = x < 0 ? -u64(x) : x;
	char digits[48], *end = digits + 24, *p = end;
	for (; rest >= 10000; rest /= 10000) { // four digits at once, each in a byte
		u32 low = rest % 10000, pairs = low / 100 | low % 100 << 16, tens = pairs * 103 >> 10 & 0xf000f;
		u32 four = (pairs - 10 * tens) << 8 | tens | 0x30303030;
		__builtin_memcpy(p -= 4, &four, 4);
	}
	do *--p = '0' + rest % 10;
	while (rest /= 10);
	if (x < 0) *--p = '-';
	if (outputUsed <= outputSize - 24) __builtin_memcpy(output + outputUsed, p, 24), outputUsed += end - p;
	else while (p < end) put(*p++);
}
inline void put(const char* text) {
	while (*text) put(*text++);
}
template <class... T> void print(T... x) { (put(x), ...); }
u8 input[(1 << 14) + 8], *cursor = input, *inputEnd = input;
[[gnu::noinline]] bool readMore() {
	flush();
	long left = inputEnd - cursor;
	cursor = (u8*)__builtin_memmove(input, cursor, left);
	long n = ::read(0, input + left, (1 << 14) - 1 - left);
	*(inputEnd = input + left + (n > 0 ? n : 0)) = 0;
	return n > 0;
}
int peek(long ahead = 0) {
	while (cursor + ahead >= inputEnd)
		if (!readMore()) return -1;
	return cursor[ahead];
}
// In bytes of UTF-8.
int spaceWidth() {
	int c = peek();
	if (c < 0xc2) return c == ' ' || (c >= '\t' && c <= '\r');
	if ((c = c << 8 | peek(1)) < 0xe100) return c == 0xc285 || c == 0xc2a0 ? 2 : 0;
	c = (c << 8 | peek(2)) - 0xe28080;
	return 3 * (u64(c) <= 10 || c / 2 == 20 || c == 47 || c == 287 || c == 65536 || c == -58880);
}
template <class T> [[gnu::noinline]] bool scanAnyInteger(T* x, bool anyBase) {
	while (int n = spaceWidth()) cursor += n;
	bool minus = peek() == '-', ok = true;
	if (T(-1) < 0 && (minus || peek() == '+')) cursor++;
	u64 value = 0, base = 10;
	int last = '_';
	if (anyBase && peek() == '0') {
		last = *cursor++;
		int c = peek() | 32;
		base = c == 'x' ? 16 : c == 'b' ? 2 : 8;
		if (base != 8 || c == 'o') cursor++, last = 0;
	}
	for (int c; (c = peek()) > ' '; last = *cursor++) {
		u64 digit = c <= '9' ? c - '0' : (c | 32) >= 'a' ? (c | 32) - 87 : 99;
		if (c == '_' && anyBase) ok &= last != '_';
		else if (digit >= base) break;
		else ok &= value <= ~digit / base, value = value * base + digit;
	}
	T n = minus ? -value : value;
	ok &= minus ? n <= 0 && -u64(n) == value : n >= 0 && u64(n) == value;
	return ok && last && last != '_' && (*x = n, true);
}
// The usual case, quickly: a short decimal number that is all in the buffer.
template <class T> [[gnu::noinline]] bool scanOne(T* x, bool anyBase = true) {
	u8* p = cursor;
	while (*p == ' ' || *p == '\n' || *p == '\r') p++;
	bool minus = T(-1) < 0 && *p == '-';
	u8* first = p += minus;
	i64 value = 0;
#ifdef __x86_64__ // up to eight digits at once
	u64 digits;
	__builtin_memcpy(&digits, p, 8);
	digits ^= 0x3030303030303030;
	if (u64 others = (digits | (digits + 0x0606060606060606)) & 0xf0f0f0f0f0f0f0f0) {
		int bits = __builtin_ctzll(others) & 56;
		digits = digits << 1 << (63 - bits), p += bits / 8;
	} else p += 8;
	digits = (digits * 2561 >> 8 & 0xff00ff00ff00ff) * 6553601 >> 16 & 0xffff0000ffff;
	value = digits * 42949672960001 >> 32;
#endif
	for (usize digit; (digit = *p - usize('0')) < 10; p++) value = value * 10 + digit;
	if (minus) value = -value;
	if (u8(*p - 1) >= ' ' || usize(p - first - 1) > 17 || (*first == '0' && p > first + 1) || i64(T(value)) != value)
		return scanAnyInteger(x, anyBase);
	return cursor = p, *x = value, true;
}
template <class... T> int scan(T*... x) {
	int n = 0;
	(void)((scanOne(x) && ++n) && ...);
	return n;
}
void die(const char* text, long n) {
	flush();
	writeAll(2, "panic: ", 7), writeAll(2, text, n), writeAll(2, "\n", 1);
	::exit(2);
}
void fail(const char* message) noexcept { die(message, __builtin_strlen(message)); }
}}
int main() {
#ifdef _WIN32
	for (int i = 0; i < 3; i++) _setmode(i, 0x8000);
#endif
	go::main();
	go::flush();
}
