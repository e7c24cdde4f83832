/// The one buffer of standard input, for os.Stdin or for the bufio.Reader around it (READER).
/// The functions that scan follow fmt to the letter, but tell only how many operands they have read.

//oigo:part scan
template <class... T> int scan(T*... x);

//oigo:part scanln
template <class... T> void scanln(T*... x);

//oigo:part scanf
template <class... T> void scanf(const char* format, T*... x);

//oigo:part readInput
i64 readInput(Slice<u8> to);

//oigo:part readAhead
inline Slice<u8> readAhead(long n);

//oigo:part skipInput
inline void skipInput(long n);

//oigo:part inputMark
inline i64 inputMark();

//oigo:late input cursor inputEnd refills readMore peek
#include <unistd.h>
#if LOOPS
u8 input[(1 << 14) + 8], *cursor = input, *inputEnd = input; /// a quick scan reads a word past the end
#else
u8 input[1 << 14], *cursor = input, *inputEnd = input;
#endif
#if USES(inputMark)
i64 refills;
#endif
#if LOOPS
[[gnu::noinline]] bool readMore() {
#else
bool readMore() {
#endif
#if USES(output) && !WRITER
	flush();
#endif
#if USES(inputMark)
	u8* before = cursor;
#endif
	long left = inputEnd - cursor;
	cursor = (u8*)__builtin_memmove(input, cursor, left);
#if USES(standAside)
	long n = readInTurn(input + left, (1 << 14) - 1 - left);
	cursor = input;
#else
	long n = ::read(0, input + left, (1 << 14) - 1 - left);
#endif
#if USES(inputMark)
	if (n <= 0 && !left) return cursor = inputEnd = before, false; /// the last byte can still be unread
	refills++;
#endif
	/// The zero stops a quick scan.
	*(inputEnd = input + left + (n > 0 ? n : 0)) = 0;
	return n > 0;
}
int peek(long ahead = 0) {
	while (cursor + ahead >= inputEnd)
		if (!readMore()) return -1;
	return cursor[ahead];
}

//oigo:late readAhead
inline Slice<u8> readAhead(long n) {
	if (n) peek(n - 1);
	return {cursor, long(inputEnd - cursor), long(inputEnd - cursor)};
}

//oigo:late skipInput
inline void skipInput(long n) { cursor += n; }

//oigo:late inputMark
inline i64 inputMark() { return refills << 32 | (cursor - input); }

//oigo:late readInput
/// Only one-byte reads, which are fmt's, read ahead.
i64 readInput(Slice<u8> to) {
	if (to.n == 1 && peek() < 0) return 0;
	long n = min<long>(to.n, inputEnd - cursor);
	if (n) __builtin_memcpy(to.p, cursor, n), cursor += n;
	/// After a full buffer more is probably waiting, which a direct read would have returned too.
	if (n == 0 || (n < to.n && inputEnd == input + (1 << 14) - 1)) {
#if USES(output) && !WRITER
		flush();
#endif
		*(cursor = inputEnd = input) = 0;
#if USES(standAside)
		n += max<long>(readInTurn(to.p + n, to.n - n), 0);
#else
		n += max<long>(::read(0, to.p + n, to.n - n), 0);
#endif
	}
	return n;
}

//oigo:late spaceWidth
// In bytes of UTF-8.
int spaceWidth() {
	int c = peek();
	if (c < 0xc2) return c == ' ' || (c >= '\t' && c <= '\r');
	if ((c = c << 8 | peek(1)) < 0xe100) return c == 0xc285 || c == 0xc2a0 ? 2 : 0;
	c = (c << 8 | peek(2)) - 0xe28080;
	return 3 * (u64(c) <= 10 || c / 2 == 20 || c == 47 || c == 287 || c == 65536 || c == -58880);
}

//oigo:late skipRune
/// On os.Stdin itself, fmt loses the rune that it looked at last.
inline void skipRune() {
	if (peek() >= 0 && *cursor++ >= 0xc0)
		while (peek() >> 6 == 2) cursor++;
}

//oigo:late scanningIntegers
#if LOOPS
template <class T> [[gnu::noinline]] bool scanAnyInteger(T* x, bool anyBase) {
#else
template <class T> bool scanOne(T* x, bool anyBase = true) {
#endif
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
#if LOOPS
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
#endif

//oigo:late scanningBytes scanningStrings
inline bool scanOne(Slice<u8>* x, bool = true) {
	u8* start = cursor;
	while (*start == ' ' || *start == '\n' || *start == '\r') start++;
	u8* end = start;
	while (i8(*end) > ' ') end++;
	if (long n = end - start; n && (*end == ' ' || *end == '\n' || *end == '\r')) { // the usual case: ASCII, all in the buffer
		*x = {(u8*)__builtin_memcpy(allocate<u8>(n), start, n), n, n};
		return cursor = end, true;
	}
	while (int n = spaceWidth()) cursor += n;
	if (peek() < 0) return false;
	Slice<u8> word{};
	while (peek() >= 0 && !spaceWidth()) {
		u8* p = cursor;
		while (i8(*p) > ' ') p++;
		int width = p - cursor;
		bool isBad = false;
		if (!width) { /// one rune, whose bytes are waited for only while they continue it
			for (long k = 1; k < 4 && *cursor >= 0x80 + (0x80 - (0x80 >> k)) && peek(k) >> 6 == 2;) k++;
			isBad = decodeRune(cursor, inputEnd - cursor, width) == 0xfffd;
		}
		long n = isBad ? 3 : width;
#if COLLECTOR
		reserve(word, word.n + n);
#else
#if TRACE
		traceAllocation(n);
#endif
		if (!(word.p = (u8*)__builtin_realloc(word.p, word.c += n))) fail("out of memory");
#endif
		__builtin_memcpy(word.p + word.n, isBad ? "\xef\xbf\xbd" : (char*)cursor, n);
		word.n += n, cursor += width;
	}
	return *x = word, true;
}

//oigo:late scanningStrings
inline bool scanOne(Str* x, bool = true) {
	Slice<u8> word;
	return scanOne(&word) && (*x = asString(word), true);
}

//oigo:late scan
template <class... T> int scan(T*... x) {
	int n = 0;
	(void)((scanOne(x) && ++n) && ...);
#if !READER
	skipRune();
#endif
	return n;
}

//oigo:late skipBlanks startOperand hasPeeked endScan
bool hasPeeked;
inline void skipBlanks() {
#if LOOPS
	if (*cursor == ' ') cursor++;
	if (i8(*cursor) > ' ' || *cursor == '\n') return;
#endif
	for (int n; peek() != '\n' && (n = spaceWidth());) cursor += n;
}
inline bool startOperand() {
#if LOOPS
	if (i8(*cursor) > ' ') return hasPeeked = true;
#endif
	skipBlanks();
	if (!(hasPeeked = peek() != '\n')) cursor++;
	return hasPeeked;
}
inline void endScan() {
#if !READER
	if (hasPeeked) skipRune(); // as Go does without bufio
#endif
}

//oigo:late scanln
template <class... T> void scanln(T*... x) {
	if (((startOperand() && scanOne(x)) && ...)) skipBlanks(), skipRune();
	else endScan();
}

//oigo:late scanf matchFormat
// matchFormat reads what the format spells out before its next verb, and moves to the verb's letter.
inline bool matchFormat(const char*& format) {
	for (bool afterNewline = false; *format && *format != '%'; format++) {
		hasPeeked = false;
#if LOOPS
		if (*format == *cursor && i8(cursor[1]) > ' ' && (format[1] == '%' || !format[1])) {
			hasPeeked = *cursor++ == ' ';
			continue;
		}
#endif
		if (*format > ' ') {
			if (peek() != *format) return hasPeeked = true, false;
			cursor++, afterNewline = false;
		} else if (*format == '\n') {
			skipBlanks();
			bool endsLine = peek() == '\n' || peek() < 0;
			skipRune(), afterNewline = true;
			if (!endsLine) return false;
		} else if (!format[1] || format[1] > ' ') {
			if (!afterNewline && peek() >= 0 && (peek() == '\n' || !spaceWidth())) return skipRune(), false;
			skipBlanks(), hasPeeked = true;
		}
	}
	return format += !!*format, true;
}
template <class... T> void scanf(const char* format, T*... x) {
	if (((matchFormat(format) && startOperand() && scanOne(x, *format++ == 'v')) && ...)) matchFormat(format);
	endScan();
}
