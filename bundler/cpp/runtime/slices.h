//oigo:part Slice goGrow goGrown
struct goGrown {
  void* p;
  long capacity;
};
// goGrow copies n elements to an array with room for need, by Go's rule for append.
[[gnu::noinline]] goGrown goGrow(const void* p, long n, long capacity, long need, usize size, bool plain) {
  if (need > 2 * capacity) capacity = need;
  else if (capacity < 256) capacity *= 2;
  else
    while (capacity < need) capacity += (capacity + 768) / 4;
  usize bytes = capacity * size, step = bytes > 32 ? 15 : 7;
  bytes = (bytes + step) & ~step;
  void* to = goAlloc(bytes, plain);
  if (n) __builtin_memcpy(to, p, n * size);
  return {to, long(bytes / size)};
}
template <class T> struct Slice {
  T* p;
  long n, c;
  T& operator[](i64 i) const { return p[goIndex(i, n)]; }
  i64 len() const { return n; }
  i64 cap() const { return c; }
  T* begin() const { return p; }
  T* end() const { return p + n; }
  Slice sub(i64 low, i64 high) const { return goBounds(low, high, c), Slice{p + low, long(high - low), long(c - low)}; }
  Slice from(i64 low) const { return sub(low, n); }
  void reserve(long need) {
    if (__builtin_expect(need <= c, 1)) return;
    goGrown grown = goGrow(p, n, c, need, sizeof(T), goPlain<T>);
    p = (T*)grown.p, c = grown.capacity;
  }
  void push(T x) { reserve(n + 1), p[n++] = x; }
};

//oigo:part goSub3
template <class T> Slice<T> goSub3(Slice<T> s, i64 low, i64 high, i64 max) {
  goBounds(high, max, s.c);
  s.c = max;
  return s.sub(low, high);
}

//oigo:part goView
template <class T, long N> Slice<T> goView(Array<T, N>& a) { return {a.p, N, N}; }

//oigo:part goAsArray
template <long N, class T> Ptr<Array<T, N>> goAsArray(Slice<T> s) {
  if (s.n < N) goFail("runtime error: cannot convert slice with length %lld to array or pointer to array with length %lld", s.n, N);
  return (Array<T, N>*)s.p;
}

//oigo:part goMake
template <class T> Slice<T> goMake(i64 n, i64 capacity) {
  u64 most = (sizeof(long) > 4 ? 1ull << 48 : 0x7fffffff) / sizeof(T);
  if (u64(n) > most) goFail("runtime error: makeslice: len out of range");
  if (u64(capacity) > most || capacity < n) goFail("runtime error: makeslice: cap out of range");
  return {(T*)goAllocAny(capacity * sizeof(T), goPlain<T>), long(n), long(capacity)};
}
template <class T> Slice<T> goMake(i64 n) { return goMake<T>(n, n); }

//oigo:part goList
template <class T, usize N> Slice<T> goList(T (&&items)[N]) {
  return {(T*)__builtin_memcpy(goAlloc(sizeof items, goPlain<T>), items, sizeof items), N, N};
}

//oigo:part goArgs
// goArgs is a slice that lasts only for the call it is passed to.
template <class T, usize N> Slice<T> goArgs(T (&&items)[N]) { return {items, N, N}; }

//oigo:part goAppend
template <class T> Slice<T> goAppend(Slice<T> s, decltype(T(*s.p)) x) { return s.push(x), s; }

//oigo:part goExtend
template <class T, class S> Slice<T> goExtend(Slice<T> s, S more) {
  if (more.n) s.reserve(s.n + more.n), __builtin_memmove(s.p + s.n, more.p, more.n * sizeof(T)), s.n += more.n;
  return s;
}

//oigo:part goCopy
template <class T, class S> i64 goCopy(Slice<T> to, S from) {
  long n = to.n < from.n ? to.n : from.n;
  if (n > 0) __builtin_memmove(to.p, from.p, n * sizeof(T));
  return n;
}

//oigo:part goClear
template <class T> void goClear(Slice<T> s) {
  if (s.n > 0) __builtin_memset((void*)s.p, 0, s.n * sizeof(T));
}
