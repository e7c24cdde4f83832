//oigo:part Str _s
struct Str {
	const char* p;
	long n;
#if USES(checked)
	u8 operator[](i64 i) const { return p[checked(i, n)]; }
#endif
#if USES(stringEquality)
	bool operator==(Str other) const { return n == other.n && (n <= 0 || !__builtin_memcmp(p, other.p, n)); }
	bool operator!=(Str other) const { return !(*this == other); }
#endif
};
constexpr Str operator""_s(const char* p, decltype(sizeof 0) n) { return {p, long(n)}; }

//oigo:part substring
inline Str substring(Str s, i64 low, i64 high) {
	checkBounds(low, high, s.n, true);
	return {s.p + low, long(high - low)};
}

//oigo:part substringFrom
inline Str substringFrom(Str s, i64 low) { return substring(s, low, s.n); }

//oigo:part compare
inline i64 compare(Str a, Str b) {
	long n = min(a.n, b.n), order = n > 0 ? __builtin_memcmp(a.p, b.p, n) : 0;
	return order ? order : a.n - b.n;
}

//oigo:part minText
inline Str minText(Str a, Str b) { return compare(b, a) < 0 ? b : a; }

//oigo:part maxText
inline Str maxText(Str a, Str b) { return compare(a, b) < 0 ? b : a; }

//oigo:part concat
template <usize N> Str concat(Str (&&parts)[N]) {
	long n = 0;
	for (Str s : parts) n += s.n;
	for (Str s : parts)
		if (s.n == n) return s;
	char *start = allocate<char>(n), *at = start;
	for (Str s : parts)
		if (s.n) __builtin_memcpy(at, s.p, s.n), at += s.n;
	return {start, n};
}

//oigo:part asString
inline Str asString(Slice<u8> b) { return {(char*)b.p, b.n}; }

//oigo:part toString
inline Str toString(Slice<u8> b) {
	return b.n > 0 ? Str{(char*)__builtin_memcpy(allocate<char>(b.n), b.p, b.n), b.n} : Str{};
}

//oigo:part toBytes
inline Slice<u8> toBytes(Str s) {
	Slice<u8> b{allocate<u8>(s.n), s.n, s.n};
	return copy(b, s), b;
}

//oigo:part decodeRune
// decodeRune returns the rune at p, of whose bytes n are there, and its width. Bad UTF-8 is U+FFFD, one byte wide.
inline i32 decodeRune(const u8* p, long n, int& width) {
	int more = (*p >= 0xc0) + (*p >= 0xe0) + (*p >= 0xf0);
	width = 1;
	if (*p < 0xc2 || *p > 0xf4 || more >= n) return *p < 0x80 ? *p : 0xfffd;
	i32 r = *p & 63 >> more;
	for (int k = 1; k <= more; k++) {
		if ((p[k] & 0xc0) != 0x80) return 0xfffd;
		r = r << 6 | (p[k] & 63);
	}
	if (r < (more == 3 ? 0x10000 : more == 2 ? 0x800 : 0) || r > 0x10ffff || r >> 11 == 27) return 0xfffd;
	return width += more, r;
}

//oigo:part nextRune
inline i32 nextRune(Str s, i64& at) {
	if (__builtin_expect(u8(s.p[at]) < 0x80, 1)) return u8(s.p[at++]);
	int width;
	i32 r = decodeRune((const u8*)s.p + at, s.n - at, width);
	return at += width, r;
}

//oigo:part encodeRune
inline long encodeRune(char* to, i64 r) {
	if (u64(r) < 0x80) return *to = r, 1;
	if (u64(r) > 0x10ffff || r >> 11 == 27) r = 0xfffd;
	int more = 1 + (r >= 0x800) + (r >= 0x10000);
	for (int k = more; k; k--, r >>= 6) to[k] = 0x80 | (r & 63);
	*to = 0xf80 >> more | r;
	return more + 1;
}

//oigo:part runeToString
inline Str runeToString(i64 r) {
	char* p = allocate<char>(4);
	return {p, encodeRune(p, r)};
}

//oigo:part runesToString
inline Str runesToString(Slice<i32> runes) {
	char scratch[4];
	long n = 0;
	for (long i = 0; i < runes.n; i++) n += encodeRune(scratch, runes.p[i]);
	char *start = allocate<char>(n), *at = start;
	for (long i = 0; i < runes.n; i++) at += encodeRune(at, runes.p[i]);
	return {start, n};
}

//oigo:part toRunes
inline Slice<i32> toRunes(Str s) {
	/// A short string gets room for a rune a byte, which saves counting.
	long room = s.n, n = 0;
	if (room > 64) {
		room = 0;
		for (i64 at = 0; at < s.n; room++) nextRune(s, at);
	}
	i32* runes = allocate<i32>(room);
	for (i64 at = 0; at < s.n;) runes[n++] = nextRune(s, at);
	return {runes, n, n};
}

//oigo:part endOfBuffer
// endOfBuffer returns s where it ends at the buffer's end, with room for more. It copies s there if it must.
inline Str endOfBuffer(Slice<u8>& buffer, Str s, long more) {
	bool isLast = s.n <= buffer.n && s.p == (char*)buffer.p + buffer.n - s.n;
	if (isLast && buffer.n + more <= buffer.c) return s;
	if (buffer.n + s.n + more > buffer.c) {
		long capacity = max((s.n + more) << isLast, 256l);
		buffer = {allocate<u8>(capacity), 0, capacity};
	}
	if (s.n) __builtin_memcpy(buffer.p + buffer.n, s.p, s.n);
	return {(char*)buffer.p + (buffer.n += s.n) - s.n, s.n};
}

//oigo:part appendText
inline Str appendText(Slice<u8>& buffer, Str s, Str more) {
	if (!more.n) return s;
	s = endOfBuffer(buffer, s, more.n);
	__builtin_memcpy(buffer.p + buffer.n, more.p, more.n);
	buffer.n += more.n;
	return {s.p, s.n + more.n};
}

//oigo:part appendRune
inline Str appendRune(Slice<u8>& buffer, Str s, i64 r) {
	if (s.p + s.n != (char*)buffer.p + buffer.n || s.n > buffer.n || buffer.n + 4 > buffer.c) s = endOfBuffer(buffer, s, 4);
	long width = encodeRune((char*)s.p + s.n, r);
	buffer.n += width;
	return {s.p, s.n + width};
}

//oigo:part fromCString
inline Str fromCString(const char* p) { return p ? toString({(u8*)p, long(__builtin_strlen(p)), 0}) : Str{}; }

//oigo:part stringAt
inline Str stringAt(u8* p, i64 n) { return {(char*)p, long(n)}; }
