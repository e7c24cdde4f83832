/// Without a collector, memory comes from the C library. With one, see collector.h.

//oigo:part allocate allocateBytes
#if COLLECTOR
inline void* allocateBytes(usize bytes, bool hasPointers);
template <class T> T* allocate(usize n) { return (T*)allocateBytes(n * sizeof(T), !isPlain<T>); }
#else
[[gnu::malloc, gnu::returns_nonnull]] void* allocateBytes(usize bytes);
template <class T> T* allocate(usize n) { return (T*)allocateBytes(n * sizeof(T)); }
#endif

//oigo:part traceAllocation
extern "C" void oigo_allocated(decltype(sizeof 0) bytes);
inline void traceAllocation([[maybe_unused]] usize bytes) {
#ifdef OIGO_TRACE_ALLOCATIONS
	oigo_allocated(bytes);
#endif
}

//oigo:late allocateBytes
#if !COLLECTOR
void* allocateBytes(usize bytes) {
#if TRACE
	traceAllocation(bytes);
#endif
	void* start = __builtin_calloc(bytes + !bytes, 1);
	if (!start) fail("out of memory");
	return start;
}
#endif

//oigo:part release
#if COLLECTOR
inline void release(void* start, usize bytes);
#else
inline void release(void* start, usize) { __builtin_free(start); }
#endif

//oigo:part recycle
inline void recycle(void* start, usize bytes, bool hasPointers);

//oigo:part create
template <class T> T* create() { return allocate<T>(1); }
template <class T> T* create(const T& value) { return &(*create<T>() = value); }

//oigo:part Owner
// An Owner frees its memory when its block ends.
struct Owner {
	void* start;
	usize bytes;
	~Owner() { release(start, bytes); }
};

//oigo:part ownVariable
template <class T> Owner ownVariable(T* p) { return {p, sizeof *p}; }

//oigo:part collect
#if COLLECTOR
void collect();
#else
inline void collect() {}
#endif

//oigo:part makeRoom
void collectIfLarge();
// The stack cannot ask for a collection, so garbage goes before a recursion starts.
[[gnu::always_inline]] inline void makeRoom() {
	// Values that live across the call overwrite the dead pointers in registers, which would keep their garbage.
	volatile usize filler = 0;
	usize a = filler, b = filler, c = filler, d = filler, e = filler, f = filler;
	collectIfLarge();
	filler = a; filler = b; filler = c; filler = d; filler = e; filler = f;
}

//oigo:part heapFigure
i64 heapFigure(i64 which);
