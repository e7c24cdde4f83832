//oigo:part Slice
template <class T> struct Slice {
	T* p;
	long n, c; // length and capacity
#if USES(checked)
	T& operator[](i64 i) const { return p[checked(i, n)]; }
#endif
#if USES(iteration)
	T* begin() const { return p; }
	T* end() const { return p + n; }
#endif
};

//oigo:part len
template <class S> i64 len(const S& s) { return s.n; }

//oigo:part cap
template <class T> i64 cap(Slice<T> s) { return s.c; }

//oigo:part checkBounds
#if MESSAGES
inline void checkBounds(i64 low, i64 high, long limit, bool isString = false) {
	if (u64(high) > usize(limit))
		failWith(high < 0 ? "runtime error: slice bounds out of range [:%lld]"
			: isString ? "runtime error: slice bounds out of range [:%lld] with length %lld"
			: "runtime error: slice bounds out of range [:%lld] with capacity %lld", high, limit);
	if (u64(low) > u64(high))
		failWith(low < 0 ? "runtime error: slice bounds out of range [%lld:]"
			: "runtime error: slice bounds out of range [%lld:%lld]", low, high);
}
#else
inline void checkBounds(u64 low, u64 high, usize limit, bool = false) {
	if (high > limit || low > high) fail("runtime error: slice bounds out of range");
}
#endif

//oigo:part slice
template <class T> Slice<T> slice(Slice<T> s, i64 low, i64 high) {
	checkBounds(low, high, s.c);
	return {s.p + low, long(high - low), long(s.c - low)};
}

//oigo:part sliceFrom
template <class T> Slice<T> sliceFrom(Slice<T> s, i64 low) {
	checkBounds(low, s.n, s.n);
	return {s.p + low, long(s.n - low), long(s.c - low)};
}

//oigo:part slice3
template <class T> Slice<T> slice3(Slice<T> s, i64 low, i64 high, i64 most) {
#if MESSAGES
	if (u64(most) > usize(s.c))
		failWith(most < 0 ? "runtime error: slice bounds out of range [::%lld]" : "runtime error: slice bounds out of range [::%lld] with capacity %lld", most, s.c);
	if (u64(high) > u64(most))
		failWith(high < 0 ? "runtime error: slice bounds out of range [:%lld:]" : "runtime error: slice bounds out of range [:%lld:%lld]", high, most);
	if (u64(low) > u64(high))
		failWith(low < 0 ? "runtime error: slice bounds out of range [%lld::]" : "runtime error: slice bounds out of range [%lld:%lld:]", low, high);
#endif
	checkBounds(high, most, s.c);
	s.c = most;
	return slice(s, low, high);
}

//oigo:part sliceOf
template <class T, long N> constexpr Slice<T> sliceOf(const Array<T, N>* a) { return {const_cast<T*>(a->p), N, N}; }

//oigo:part asArray
template <long N, class T> Array<T, N>* asArray(Slice<T> s) {
#if MESSAGES
	if (s.n < N)
		failWith("runtime error: cannot convert slice with length %lld to array or pointer to array with length %lld", s.n, N);
#else
	if (s.n < N) fail("runtime error: cannot convert a shorter slice to an array");
#endif
	return (Array<T, N>*)s.p;
}

//oigo:part make
template <class T> Slice<T> make(i64 n) {
	if (u64(n) > (sizeof(long) > 4 ? 1ull << 48 : 0x7fffffff) / sizeof(T)) fail("runtime error: makeslice: len out of range");
	return {allocate<T>(n), long(n), long(n)};
}

//oigo:part makeWithRoom
template <class T> Slice<T> makeWithRoom(i64 n, i64 capacity) {
	u64 most = (sizeof(long) > 4 ? 1ull << 48 : 0x7fffffff) / sizeof(T);
	if (u64(n) > most) fail("runtime error: makeslice: len out of range");
	if (u64(capacity) > most || capacity < n) fail("runtime error: makeslice: cap out of range");
	return {allocate<T>(capacity), long(n), long(capacity)};
}

//oigo:part limitCapacity
inline i64 limitCapacity(i64 capacity, i64 most) { return capacity > most && capacity < 1ll << 36 ? most : capacity; }

//oigo:part list
template <class T, usize N> Slice<T> list(T (&&items)[N]) {
	return {(T*)__builtin_memcpy((void*)allocate<T>(N), items, sizeof items), N, N};
}

//oigo:part own
template <class T> Owner own(Slice<T> s) { return {s.p, s.c * sizeof(T)}; }

//oigo:part grownCapacity
long grownCapacity(long capacity, long needed, usize size);

//oigo:late grownCapacity
/// Small slices grow as in Go, so that one which is shared by accident is shared here too.
/// Large ones double as a vector does, unless the memory limit is near.
long grownCapacity(long capacity, long needed, usize size) {
	usize bytes = max(2 * capacity, needed) * size, step = bytes > 32 ? 15 : 7;
#if COLLECTOR
	if (bytes > 1 << 20) bytes = min<i64>(bytes, max<i64>((needed + needed / 8) * size, (memoryLimit - i64(mapped)) / 2));
#endif
	return ((bytes + step) & ~step) / size;
}

//oigo:part Grown
/// Two words come back in registers, so the slice itself need not be in memory.
template <class T> struct Grown {
	T* p;
	long capacity;
};

//oigo:part moveToLarger
template <class T> [[gnu::noinline]] Grown<T> moveToLarger(T* p, long n, long capacity, long needed) {
	capacity = grownCapacity(capacity, needed, sizeof(T));
	T* larger = allocate<T>(capacity);
	if (n) __builtin_memcpy((void*)larger, p, n * sizeof(T));
	return {larger, capacity};
}

//oigo:part reserve
template <class T> void reserve(Slice<T>& s, long needed) {
	if (__builtin_expect(needed <= s.c, 1)) return;
	Grown<T> grown = moveToLarger(s.p, s.n, s.c, needed);
	s.p = grown.p, s.c = grown.capacity;
}

//oigo:part push
template <class T> inline void push(Slice<T>& s, Same<T> x) {
	reserve(s, s.n + 1);
	s.p[s.n++] = x;
}

//oigo:part pushOwned regrow
// regrow makes room for as many elements again in the owner's array, or in a new one.
template <class T> [[gnu::noinline]] void regrow(T* p, long n, Owner& owner) {
	usize used = n * sizeof(T), bytes = max(2 * n, 4l) * sizeof(T);
#if !COLLECTOR
	if (p == owner.start && used > 1 << 20) { // the system moves its pages, so small steps are cheap
#if TRACE
		traceAllocation((n / 8 + 1) * sizeof(T));
#endif
		owner.start = __builtin_realloc(owner.start, owner.bytes = (n + n / 8 + 1) * sizeof(T));
		if (!owner.start) fail("out of memory");
		return;
	}
#endif
	if (bytes <= owner.bytes) return void(n && __builtin_memmove(owner.start, p, used));
	bytes = max<usize>(grownCapacity(n, n + 1, sizeof(T)), 4) * sizeof(T);
	void* larger = allocate<T>(bytes / sizeof(T));
	if (n) __builtin_memcpy(larger, p, used);
	release(owner.start, owner.bytes);
	owner.start = larger, owner.bytes = bytes;
}
template <class T> inline void pushOwned(Slice<T>& s, Same<T> x, Owner& owner) {
	if (__builtin_expect(s.n == s.c, 0)) {
		regrow(s.p, s.n, owner);
		s.p = (T*)owner.start, s.c = owner.bytes / sizeof(T);
	}
	s.p[s.n++] = x;
}

//oigo:part pushAlone resized
template <class T> [[gnu::noinline]] Grown<T> resized(T* p, long n) {
#if COLLECTOR
	Grown<T> grown = moveToLarger(p, n, n, n + 1);
	if (n) recycle(p, n * sizeof(T), !isPlain<T>);
	return grown;
#else
	long capacity = n > 1 << 16 ? n + n / 8 : max<long>(2 * n, sizeof(T) > 24 ? 1 : 24 / sizeof(T));
#if TRACE
	traceAllocation((capacity - n) * sizeof(T));
#endif
	if (!(p = (T*)__builtin_realloc((void*)p, capacity * sizeof(T)))) fail("out of memory");
	return {p, capacity};
#endif
}
template <class T> inline void pushAlone(Slice<T>& s, Same<T> x) {
	if (__builtin_expect(s.n == s.c, 0)) {
		Grown<T> grown = resized(s.p, s.n);
		s.p = grown.p, s.c = grown.capacity;
	}
	s.p[s.n++] = x;
}

//oigo:part pushFresh
/// The slice will be shared later, so its capacity is the one that push would give it.
template <class T> inline void pushFresh(Slice<T>& s, Same<T> x) {
#if COLLECTOR
	T* old = s.p;
	long capacity = s.c;
	if (push(s, x); s.c != capacity && capacity) recycle(old, capacity * sizeof(T), !isPlain<T>);
#else
	if (__builtin_expect(s.n == s.c, 0)) {
		s.c = grownCapacity(s.c, s.n + 1, sizeof(T));
#if TRACE
		traceAllocation((s.c - s.n) * sizeof(T));
#endif
		if (!(s.p = (T*)__builtin_realloc((void*)s.p, s.c * sizeof(T)))) fail("out of memory");
		__builtin_memset((void*)(s.p + s.n), 0, (s.c - s.n) * sizeof(T));
	}
	s.p[s.n++] = x;
#endif
}

//oigo:part drop
template <class T> void drop(Slice<T>& s) { __builtin_free(s.p), s = {}; }

//oigo:part ownRows RowsOwner
// A RowsOwner frees the rows of a list when its block ends.
template <class T> struct RowsOwner {
	Slice<T> rows;
	~RowsOwner() {
		for (long i = 0; i < rows.n; i++) __builtin_free(rows.p[i].p);
	}
};
template <class T> RowsOwner<T> ownRows(Slice<T> rows) { return {rows}; }

//oigo:part append
template <class T> inline Slice<T> append(Slice<T> s, Same<T> x) { return push(s, x), s; }

//oigo:part extend
template <class T, class S> inline Slice<T> extend(Slice<T> s, S more) {
	if (more.n <= 0) return s;
	reserve(s, s.n + more.n);
	__builtin_memmove((void*)(s.p + s.n), more.p, more.n * sizeof(T));
	s.n += more.n;
	return s;
}

//oigo:part copy
template <class T, class S> i64 copy(Slice<T> to, S from) {
	long n = min(to.n, from.n);
	if (n > 0) __builtin_memmove((void*)to.p, from.p, n * sizeof(T));
	return n;
}

//oigo:part clear
template <class T> void clear(Slice<T> s) {
	if (s.n > 0) __builtin_memset((void*)s.p, 0, s.n * sizeof(T));
}

//oigo:part sliceAt
template <class T> Slice<T> sliceAt(T* p, i64 n) { return {p, long(n), long(n)}; }
