//oigo:part hash mix
inline u64 mix(u64 h, u64 x) {
	h = (h ^ x) * 0x9e3779b97f4a7c15;
	return h ^ h >> 32;
}
template <class T, class = decltype(T() % 1)> u64 hash(u64 h, T x) { return mix(h, x); }
template <class T> u64 hash(u64 h, T* p) { return mix(h, usize(p)); }

//oigo:part floatHashing
inline u64 hash(u64 h, double x) { return mix(h, x == x ? reinterpret<u64>(x + 0.0) : h * h); }

//oigo:part stringHashing
inline u64 hash(u64 h, Str s) {
	u64 word;
	for (h += s.n; s.n >= 8; s.p += 8, s.n -= 8) __builtin_memcpy(&word, s.p, 8), h = mix(h, word);
	if (s.n < 4) return s.n ? mix(h, u8(s.p[0]) | u8(s.p[s.n >> 1]) << 8 | u8(s.p[s.n - 1]) << 16) : h;
	u32 first, last;
	__builtin_memcpy(&first, s.p, 4), __builtin_memcpy(&last, s.p + s.n - 4, 4);
	return mix(h, u64(first) << 32 | last);
}

//oigo:part complexHashing
template <class T> u64 hash(u64 h, Complex<T> x) { return hash(hash(h, x.re), x.im); }

//oigo:part hashAny
u64 hashAny(Any x, u64 seed);
inline u64 hash(u64 h, Any x) { return hashAny(x, h + x.type); }

//oigo:part arrayHashing
template <class T, long N> u64 hash(u64 h, const Array<T, N>& a) {
	for (long i = 0; i < N; i++) h = hash(h, a.p[i]);
	return h;
}

//oigo:part Map Table Entry nextSeed lowBits highBits zeroBytes firstByte
/// The sequence is fixed, so instruction counts repeat.
inline u64 nextSeed() {
	static u64 state;
	return state = mix(state, 0x2545f4914f6cdd1d);
}
constexpr usize lowBits = usize(-1) / 255, highBits = lowBits << 7;
inline usize zeroBytes(usize word) { return (word - lowBits) & ~word & highBits; }
inline long firstByte(usize bits) { return (sizeof bits > 4 ? __builtin_ctzll(bits) : __builtin_ctz(bits)) / 8u; }
template <class K, class V> struct Entry {
	K key;
	V value;
};
// A hash table that probes a word of tags at a time. A tag is 0 if its entry is free, 2 if it
// is deleted, or 128 and seven bits of the hash.
/// Each table has its own seed, or filling one in another's order would take quadratic time.
template <class K, class V> struct Table {
	Entry<K, V>* entries;
	u8* tags;
	long size, count, room;
	u64 seed;
	bool isRanged; // a loop may be reading these arrays

	u64 hashOf(const K& key) const { return mix(hash(seed, key), 0); }
	usize groupAt(long i) const {
		usize group;
		return __builtin_memcpy(&group, tags + i, sizeof group), group;
	}
	long firstGroup(u64 h) const { return h * sizeof(usize) & (size - 1); }
	long indexOf(const K& key, u64 h) const {
		for (long i = firstGroup(h);; i = (i + sizeof(usize)) & (size - 1)) {
			for (usize same = zeroBytes(groupAt(i) ^ usize(h >> 57 | 128) * lowBits); same; same &= same - 1)
				if (long at = i + firstByte(same); entries[at].key == key) return at;
			if (zeroBytes(groupAt(i))) return -1;
		}
	}
	Entry<K, V>& claim(u64 h) {
		long i = firstGroup(h);
		while (!(~groupAt(i) & highBits)) i = (i + sizeof(usize)) & (size - 1);
		i += firstByte(~groupAt(i) & highBits);
		room -= !tags[i], count++, tags[i] = h >> 57 | 128;
		return entries[i];
	}
	[[gnu::noinline]] void rebuild(long newSize) {
		Table fresh{allocate<Entry<K, V>>(newSize), allocate<u8>(newSize), newSize, 0, newSize - newSize / 8, seed, false};
		for (long i = 0; i < size; i++)
			if (tags[i] > 2) fresh.claim(hashOf(entries[i].key)) = entries[i];
		dropArrays();
		*this = fresh;
	}
	void dropArrays() {
		if (!isRanged) release(entries, size * sizeof *entries), release(tags, size);
	}
};
template <class K, class V> struct Map {
	Table<K, V>* p;
	V& operator[](K key) const {
		if (!p) fail("assignment to entry in nil map");
		u64 h = p->hashOf(key);
		long i = p->count ? p->indexOf(key, h) : -1;
		if (i < 0 && !p->room) p->rebuild(p->count < p->size / 2 ? p->size : max(2 * p->size, 8l));
		Entry<K, V>& entry = i < 0 ? p->claim(h) : p->entries[i];
		entry.key = key; /// equal keys can differ: 0.0 and -0.0
		return entry.value;
	}
};
#if USES(isPlain)
template <class K, class V> constexpr bool isPlain<Entry<K, V>> = isPlain<K> && isPlain<V>;
#endif

//oigo:part makeMap
template <class K, class V> Map<K, V> makeMap() { return {create(Table<K, V>{0, 0, 0, 0, 0, nextSeed(), false})}; }

//oigo:part mapLen
template <class K, class V> i64 mapLen(Map<K, V> m) { return m.p ? m.p->count : 0; }

//oigo:part find
template <class K, class V> inline V* find(Map<K, V> m, Same<K> key) {
	if (!mapLen(m)) return hash(0, key), nullptr; /// an unhashable key panics even here
	long i = m.p->indexOf(key, m.p->hashOf(key));
	return i < 0 ? nullptr : &m.p->entries[i].value;
}

//oigo:part get
template <class K, class V> inline V get(Map<K, V> m, Same<K> key) {
	V* value = find(m, key);
	return value ? *value : V{};
}

//oigo:part mapOf
template <class K, class V, class Pair> Map<K, V> mapOf(Slice<Pair> pairs) {
	auto m = makeMap<K, V>();
	for (long i = 0; i < pairs.n; i++) m[pairs.p[i].v0] = pairs.p[i].v1;
	return m;
}

//oigo:part erase
template <class K, class V> void erase(Map<K, V> m, Same<K> key) {
	if (!mapLen(m)) return void(hash(0, key));
	auto t = m.p;
	long i = t->indexOf(key, t->hashOf(key));
	if (i < 0) return;
	/// No search has passed a group that has a free entry.
	bool endsSearches = zeroBytes(t->groupAt(i & -sizeof(usize)));
	zero(t->entries[i]);
	t->count--, t->room += endsSearches, t->tags[i] = endsSearches ? 0 : 2;
}

//oigo:part clearMap
template <class K, class V> void clearMap(Map<K, V> m) {
	if (mapLen(m)) m.p->dropArrays(), *m.p = {0, 0, 0, 0, 0, m.p->seed, false};
}

//oigo:part Entries
// Entries ranges over a map from a varying start, as Go does.
template <class K, class V> struct Entries : Entry<K, V> {
	Table<K, V>* table;
	Table<K, V> start{};
	long at = nextSeed() >> 34, left = 0;
	Entries(Map<K, V> m) : Entry<K, V>{}, table(m.p) {
		if (!mapLen(m)) return;
		/// A table that has emptied shrinks, so that taking any one key stays cheap.
		while (table->size > 16 && table->count < table->size / 4) table->rebuild(table->size / 2);
		table->isRanged = true, start = *table, left = start.size;
	}
	bool next() {
		while (left && table->count) {
			left--, at = (at + 1) & (start.size - 1);
			if (start.tags[at] <= 2) continue;
			Entry<K, V>* entry = start.entries + at;
			if (table->tags != start.tags && entry->key == entry->key) {
				long i = table->indexOf(entry->key, table->hashOf(entry->key));
				if (i < 0) continue;
				entry = table->entries + i;
			}
			this->key = entry->key, this->value = entry->value;
			return true;
		}
		return false;
	}
};
