//oigo:part Str _s
struct Str {
  const char* p;
  long n;
  u8 operator[](i64 i) const { return p[goIndex(i, n)]; }
  i64 len() const { return n; }
  Str sub(i64 low, i64 high) const { return goBounds(low, high, n, true), Str{p + low, long(high - low)}; }
  Str from(i64 low) const { return sub(low, n); }
  bool operator==(Str b) const { return n == b.n && (!n || !__builtin_memcmp(p, b.p, n)); }
  bool operator!=(Str b) const { return !(*this == b); }
};
constexpr Str operator""_s(const char* p, decltype(sizeof 0) n) { return {p, long(n)}; }

//oigo:part goCompare
inline long goCompare(Str a, Str b) {
  long n = a.n < b.n ? a.n : b.n, order = n ? __builtin_memcmp(a.p, b.p, n) : 0;
  return order ? order : a.n - b.n;
}

//oigo:part goMinStr goMaxStr
inline Str goMinStr(Str a, Str b) { return goCompare(b, a) < 0 ? b : a; }
inline Str goMaxStr(Str a, Str b) { return goCompare(a, b) < 0 ? b : a; }

//oigo:part goConcat
template <usize N> Str goConcat(Str (&&parts)[N]) {
  long n = 0;
  for (Str s : parts) n += s.n;
  for (Str s : parts)
    if (s.n == n) return s;
  char *start = (char*)goAllocAny(n, true), *at = start;
  for (Str s : parts)
    if (s.n) __builtin_memcpy(at, s.p, s.n), at += s.n;
  return {start, n};
}

//oigo:part goStrView
inline Str goStrView(Slice<u8> b) { return {(char*)b.p, b.n}; }

//oigo:part goStr
inline Str goStr(Slice<u8> b) { return b.n ? Str{(char*)__builtin_memcpy(goAlloc(b.n, true), b.p, b.n), b.n} : Str{}; }

//oigo:part goBytes
inline Slice<u8> goBytes(Str s) {
  Slice<u8> b = goMake<u8>(s.n);
  return goCopy(b, s), b;
}

//oigo:part goDecode
// goDecode returns the rune at i and steps over it. Bad UTF-8 is U+FFFD, one byte wide.
inline i32 goDecode(Str s, long& i) {
  i32 first = u8(s.p[i++]);
  if (first < 0x80) return first;
  int more = (first >= 0xc0) + (first >= 0xe0) + (first >= 0xf0);
  if (first < 0xc2 || first > 0xf4 || i + more > s.n) return 0xfffd;
  i32 r = first & 63 >> more;
  for (int k = 0; k < more; k++) {
    if ((s.p[i + k] & 0xc0) != 0x80) return 0xfffd;
    r = r << 6 | (s.p[i + k] & 63);
  }
  if (r < (more == 3 ? 0x10000 : more == 2 ? 0x800 : 0) || r > 0x10ffff || r >> 11 == 27) return 0xfffd;
  return i += more, r;
}

//oigo:part goEncode
inline long goEncode(char* to, i64 r) {
  if (u64(r) > 0x10ffff || r >> 11 == 27) r = 0xfffd;
  int more = (r >= 0x80) + (r >= 0x800) + (r >= 0x10000);
  for (int k = more; k; k--, r >>= 6) to[k] = 0x80 | (r & 63);
  *to = more ? 0xf80 >> more | r : r;
  return more + 1;
}

//oigo:part goRuneStr
inline Str goRuneStr(i64 r) {
  char* p = (char*)goAlloc(4, true);
  return {p, goEncode(p, r)};
}

//oigo:part goRunesStr
Str goRunesStr(Slice<i32> runes) {
  char scratch[4];
  long n = 0;
  for (i32 r : runes) n += goEncode(scratch, r);
  char *start = (char*)goAllocAny(n, true), *at = start;
  for (i32 r : runes) at += goEncode(at, r);
  return {start, n};
}

//oigo:part goRunes
Slice<i32> goRunes(Str s) {
  long n = 0, i = 0;
  for (; i < s.n; n++) goDecode(s, i);
  Slice<i32> runes = goMake<i32>(n);
  i = 0;
  for (i32& r : runes) r = goDecode(s, i);
  return runes;
}

//oigo:part goCStr
inline Str goCStr(const char* p) { return p ? goStr({(u8*)p, long(__builtin_strlen(p)), 0}) : Str{}; }

//oigo:part goArgv goOsArgs
char** goArgv;
Slice<Str> goOsArgs() {
  Slice<Str> args{};
  for (char** arg = goArgv; arg && *arg; arg++) args.push(goCStr(*arg));
  return args;
}
