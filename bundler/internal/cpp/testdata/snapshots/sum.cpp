// Generated from Go by oigo. Change the Go source, not this file.
#ifndef __clang__
#pragma GCC optimize("wrapv")
#else
#pragma clang optimize off
#endif
namespace { namespace go {
using i64 = long long;
using u8 = unsigned char;
using u64 = unsigned long long;
template <class... T> void print(T... x);
template <class... T> int scan(T*... x);

void main() {
	i64 a = 0;
	i64 b = 0;
	scan(&a, &b);
	print(a + b, '\n');
}

}}
#include <unistd.h>
namespace { namespace go {
constexpr long outputSize = 16384;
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
	if (x < 0) put('-');
	if (rest > 9) put(rest / 10);
	put(char('0' + rest % 10));
}
template <class... T> void print(T... x) { (put(x), ...); }
u8 input[1 << 14], *cursor = input, *inputEnd = input;
bool readMore() {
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
inline void skipRune() {
	if (peek() >= 0 && *cursor++ >= 0xc0)
		while (peek() >> 6 == 2) cursor++;
}
template <class T> bool scanOne(T* x, bool anyBase = true) {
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
template <class... T> int scan(T*... x) {
	int n = 0;
	(void)((scanOne(x) && ++n) && ...);
	skipRune();
	return n;
}
}}
int main() {
#ifdef _WIN32
	for (int i = 0; i < 3; i++) _setmode(i, 0x8000);
#endif
	go::main();
	go::flush();
}
