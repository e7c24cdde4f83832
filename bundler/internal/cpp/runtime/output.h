/// The one buffer of standard output. For os.Stdout it is flushed before anything that could notice the
/// delay. For a bufio.Writer (WRITER) it has that writer's size, and is flushed exactly when Go's would be.

//oigo:part flushing
void flush();

//oigo:part print
template <class... T> void print(T... x);

//oigo:part writeOutput
template <class Text> void writeOutput(Text text) { print(Str{(const char*)text.p, text.n}); }

//oigo:part writeByte
inline void writeByte(char c) { print(c); }

//oigo:part outputRoom
inline i64 outputRoom();

//oigo:part writeError
void writeError(Str text);

//oigo:part writeStdout
#if WRITER
void writeStdout(Str text);
#else
inline void writeStdout(Str text) { writeOutput(text); }
#endif

//oigo:part flushStdout
void flushStdout();

//oigo:part Rune
struct Rune {
	i64 value;
};

//oigo:part Fixed
struct Fixed {
	double value;
	int decimals;
};

//oigo:part Padded
struct Padded {
	i64 value;
	int width;
	bool withZeros;
};

//oigo:late output outputUsed flush
char output[outputSize];
long outputUsed;
void flush() { writeAll(1, output, outputUsed), outputUsed = 0; }

//oigo:late outputRoom
inline i64 outputRoom() { return outputSize - outputUsed; }

//oigo:late writeError
void writeError(Str text) {
#if USES(output) && !WRITER
	flush();
#endif
	writeAll(2, text.p, text.n);
}

//oigo:late writeStdout
#if WRITER
void writeStdout(Str text) { writeAll(1, text.p, text.n); }
#endif

//oigo:late flushStdout
void flushStdout() {
#if USES(output) && !WRITER
	flush();
#endif
}

//oigo:late put overflows
#if WRITER
long overflows;
inline void put(char c) {
	if (outputUsed == outputSize) flush(), overflows++;
#else
void put(char c) {
	if (outputUsed == outputSize) flush();
#endif
	output[outputUsed++] = c;
}

//oigo:late printingIntegers Padded
template <class T> void put(T x) {
	u64 rest = x < 0 ? -u64(x) : x;
#if LOOPS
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
#else
	if (x < 0) put('-');
	if (rest > 9) put(rest / 10);
	put(char('0' + rest % 10));
#endif
}

//oigo:late printingLiterals
inline void put(const char* text) {
	while (*text) put(*text++);
}

//oigo:late printingBools
inline void put(bool b) {
	for (const char* p = b ? "true" : "false"; *p; p++) put(*p);
}

//oigo:late printingStrings writeOutput
inline void put(Str s) {
	while (s.n > 0) {
		put(*s.p++);
		long n = min(--s.n, outputSize - outputUsed);
		__builtin_memcpy(output + outputUsed, s.p, n);
		outputUsed += n, s.p += n, s.n -= n;
	}
}

//oigo:late Rune
inline void put(Rune r) {
	char bytes[4];
	for (long i = 0, n = encodeRune(bytes, r.value); i < n; i++) put(bytes[i]);
}

//oigo:late Fixed
#include <stdio.h>
inline void put(Fixed x) {
	char text[420];
	const char* p = x.value != x.value ? "NaN" : x.value > 0 ? "+Inf" : "-Inf";
#ifdef __SIZEOF_INT128__
	// A number of everyday size is rounded exactly in 128 bits, to even on a tie.
	int exponent;
	unsigned __int128 scaled = u64(__builtin_ldexp(__builtin_fabs(__builtin_frexp(x.value - x.value == 0 ? x.value : 0, &exponent)), 53));
	if (x.value - x.value == 0 && exponent > -60 && exponent < 53 && x.decimals <= 19) {
		u64 unit = 1;
		for (int i = 0; i < x.decimals; i++) unit *= 10;
		int shift = 53 - exponent;
		scaled *= unit;
		scaled = (scaled + (((unsigned __int128)1 << shift) / 2 - 1) + (scaled >> shift & 1)) >> shift;
		char* digits = text + sizeof text;
		*--digits = 0;
		u64 whole = scaled / unit, fraction = scaled - whole * (unsigned __int128)unit;
		for (int i = 0; i < x.decimals; i++, fraction /= 10) *--digits = '0' + fraction % 10;
		if (x.decimals) *--digits = '.';
		do *--digits = '0' + whole % 10;
		while (whole /= 10);
		if (__builtin_signbit(x.value)) *--digits = '-';
		p = digits;
	} else
#endif
	if (x.value - x.value == 0) ::snprintf(text, sizeof text, "%.*f", x.decimals, x.value), p = text;
	while (*p) put(*p++);
}

//oigo:late Padded
inline void put(Padded x) {
	x.width -= x.value <= 0;
	for (i64 rest = x.value; rest; rest /= 10) x.width--;
	bool signFirst = x.withZeros && x.value < 0;
	if (signFirst) put('-');
	while (x.width-- > 0) put(x.withZeros ? '0' : ' ');
	signFirst ? put(-u64(x.value)) : put(x.value);
}

//oigo:late print
#if WRITER
template <class... T> void print(T... x) {
	overflows = !outputUsed;
	(put(x), ...);
	if (overflows > 1) flush(); // bufio passes a long text straight on
}
#else
template <class... T> void print(T... x) { (put(x), ...); }
#endif
