//oigo:part goHash goMix
inline u64 goMix(u64 h, u64 x) {
  h = (h ^ x) * 0x9e3779b97f4a7c15;
  return h ^ h >> 32;
}
template <class T, class = decltype(T() % 1)> u64 goHash(u64 h, T x) { return goMix(h, x); }
inline u64 goHash(u64 h, double x) { return goMix(h, x == x ? goBits<u64>(x + 0.0) : h * h); }
inline u64 goHash(u64 h, const void* p) { return goMix(h, usize(p)); }
inline u64 goHash(u64 h, Str s) {
  u64 word;
  for (h += s.n; s.n >= 8; s.p += 8, s.n -= 8) __builtin_memcpy(&word, s.p, 8), h = goMix(h, word);
  for (word = 0; s.n;) word = word << 8 | u8(s.p[--s.n]);
  return goMix(h, word);
}
template <class T, long N> u64 goHash(u64 h, const Array<T, N>& a) {
  for (long i = 0; i < N; i++) h = goHash(h, a.p[i]);
  return h;
}

//oigo:part goHashComplex
template <class T> u64 goHashComplex(u64 h, Complex<T> x) { return goHash(goHash(h, x.re), x.im); }
template <class T> u64 goHash(u64 h, Complex<T> x) { return goHashComplex(h, x); }

//oigo:part Map goRandom goSlot goTable
// The sequence is fixed, so instruction counts repeat.
inline u64 goRandom() {
  static u64 state;
  return state = goMix(state, 0x2545f4914f6cdd1d);
}
template <class K, class V> struct goSlot {
  K key;
  V value;
};
// A table probes linearly. A tag is 0 for a free slot, 1 for a deleted one, or 128 and seven bits of the hash.
// Each table has its own seed, or filling one in another's order would take quadratic time.
template <class K, class V> struct goTable {
  goSlot<K, V>* slots;
  u8* tags;
  usize mask;
  long count, room;
  u64 seed;
  u64 hash(const K& key) const { return goMix(goHash(seed, key), 0); }
  // probe returns the key's slot, or the complement of the free slot that ends its run.
  long probe(const K& key, u64 h) const {
    u8 tag = h >> 57 | 128;
    for (usize i = h & mask;; i = (i + 1) & mask) {
      if (tags[i] == tag && slots[i].key == key) return i;
      if (!tags[i]) return ~i;
    }
  }
  // The old arrays stay as they are, for any loop that is ranging over them.
  [[gnu::noinline]] void rebuild() {
    goTable old = *this;
    usize size = 4;
    while (size < 2 * usize(count)) size *= 2;
    slots = (goSlot<K, V>*)goAllocAny(size * sizeof *slots, goPlain<K> && goPlain<V>);
    tags = (u8*)goAllocAny(size, true);
    mask = size - 1, room = size - size / 4 - count;
    goTable fresh = *this;
    for (usize i = 0; count && i <= old.mask; i++)
      if (old.tags[i] > 1) {
        usize at = fresh.hash(old.slots[i].key) & fresh.mask;
        while (fresh.tags[at]) at = (at + 1) & fresh.mask;
        fresh.tags[at] = old.tags[i], fresh.slots[at] = old.slots[i];
      }
  }
};
template <class K, class V> struct Map {
  goTable<K, V>* p;
  static Map make() {
    auto table = goNew<goTable<K, V>>();
    table->seed = goRandom();
    return {table};
  }
  i64 len() const { return p ? p->count : 0; }
  V* find(K key) const {
    if (!len()) return goHash(0, key), nullptr;  // an unhashable key panics even here
    long i = p->probe(key, p->hash(key));
    return i < 0 ? nullptr : &p->slots[i].value;
  }
  V get(K key) const {
    V* value = find(key);
    return value ? *value : V{};
  }
  V& operator[](K key) const {
    if (!p) goFail("assignment to entry in nil map");
    u64 h = p->hash(key);
    long i = p->tags ? p->probe(key, h) : -1;
    if (i < 0) {
      if (!p->room) p->rebuild(), i = p->probe(key, h);
      p->count++, p->room--, p->tags[i = ~i] = h >> 57 | 128;
    }
    p->slots[i].key = key;  // equal keys can differ: 0.0 and -0.0
    return p->slots[i].value;
  }
};

//oigo:part goMapOf
template <class K, class V, usize N> Map<K, V> goMapOf(goSlot<K, V> (&&entries)[N]) {
  auto m = Map<K, V>::make();
  for (auto& entry : entries) m[entry.key] = entry.value;
  return m;
}

//oigo:part goDelete
template <class K, class V> void goDelete(Map<K, V> m, decltype(K(m.p->slots->key)) key) {
  if (!m.len()) return void(goHash(0, key));
  auto t = m.p;
  long i = t->probe(key, t->hash(key));
  if (i < 0) return;
  goZero(t->slots[i]);
  t->count--, t->tags[i] = 1;
  for (; t->tags[i] == 1 && !t->tags[(i + 1) & t->mask]; i = (i - 1) & t->mask) t->tags[i] = 0, t->room++;
}

//oigo:part goClearMap
template <class K, class V> void goClearMap(Map<K, V> m) {
  if (m.len()) *m.p = {0, 0, 0, 0, 0, m.p->seed};
}

//oigo:part goEntries
// goEntries ranges over a map from a varying start, as Go does: taking any one key stays cheap.
template <class K, class V> struct goEntries {
  Map<K, V> map;
  goTable<K, V> start;
  usize at, left;
  goSlot<K, V>* entry;
  goEntries(Map<K, V> m) : map(m), start(m.len() ? *m.p : goTable<K, V>{}), at(goRandom()), left(start.count ? start.mask + 1 : 0) {}
  bool next() {
    while (left && map.p->count) {
      left--, at = (at + 1) & start.mask, entry = start.slots + at;
      if (start.tags[at] < 2) continue;
      if (map.p->tags == start.tags || !(entry->key == entry->key)) return true;
      long i = map.p->probe(entry->key, map.p->hash(entry->key));
      if (i >= 0) return entry = map.p->slots + i, true;
    }
    return false;
  }
};
