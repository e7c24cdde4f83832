/// The collector marks and sweeps without moving. Any aligned word that points into an object keeps it.
/// SIO counts address space, so spans are mapped one at a time, as they are needed, and unmapped when they are empty.

//oigo:late mapPages unmapPages VirtualAlloc VirtualFree
#ifdef _WIN32
extern "C" __declspec(dllimport) void* __stdcall VirtualAlloc(void*, usize, unsigned long, unsigned long);
extern "C" __declspec(dllimport) int __stdcall VirtualFree(void*, usize, unsigned long);
#else
#include <sys/mman.h>
#endif
void* mapPages(usize bytes) {
#ifdef _WIN32
	if (void* start = VirtualAlloc(0, bytes, 0x3000, 4)) return start;
#else
	void* start = ::mmap(0, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
	if (start != MAP_FAILED) return start;
#endif
	die("out of memory", 13);
}
void unmapPages(void* start, [[maybe_unused]] usize bytes) {
#ifdef _WIN32
	VirtualFree(start, 0, 0x8000);
#else
	::munmap(start, bytes);
#endif
}

//oigo:late allocateBytes collect Span SizeClass sizeClasses spans mapped handedOut budget lastWork stackBase pageTable pageCount firstPage Range pending pendingBytes markFrom markCopy markGlobals refill classify largestSmall
#if COLLECTOR
// A mark-and-sweep garbage collector. A span is a mapping with objects of one size.
struct Span {
	Span *next, *unswept;
	usize bytes, size, count, reciprocal, kind; // kind is 2 * size class + hasPointers
	char* objects;
	bool isLive, isUsed;
	char* marks() { return (char*)(this + 1); }
};
/// A class hands out the free run from next to end, and then sweeps on from swept in span.
struct SizeClass {
	char *next, *end;
	Span* span;
	usize swept, bytes;
#if USES(recycle)
	void* recycled;
#endif
} sizeClasses[514];
struct Range {
	char *from, *to;
} *pending;
constexpr usize largestSmall = 1 << 15;
Span *spans, **pageTable;
usize mapped, handedOut, lastWork, budget = 1 << 21, pageCount, firstPage, pendingBytes;
char* stackBase;
#if USES(heapFigure)
i64 allocatedBytes, allocations, collections;
#endif

[[gnu::noinline, gnu::no_sanitize_address]] void markFrom(const void* start, usize bytes) {
	Span** table = pageTable;
	usize first = firstPage, pages = pageCount, waiting = 0;
	for (Range r{(char*)start, (char*)start + bytes};; r = pending[--waiting]) {
		if ((waiting + 300) * sizeof r > pendingBytes) {
			auto larger = (Range*)mapPages(2 * pendingBytes + 8192);
			if (pending) __builtin_memcpy(larger, pending, pendingBytes), unmapPages(pending, pendingBytes);
			pending = larger, pendingBytes = 2 * pendingBytes + 8192;
		}
		/// A large object goes in pieces, which keeps the list short.
		if (r.to - r.from > 1024) pending[waiting++] = {r.from + 1024, r.to}, r.to = r.from + 1024;
		for (usize word; r.from + sizeof word <= r.to; r.from += sizeof word) {
			__builtin_memcpy(&word, r.from, sizeof word);
			Span* s = (word >> 12) - first < pages ? table[(word >> 12) - first] : 0;
			if (!s || (word -= usize(s->objects)) >= s->count * s->size) continue;
			usize i = u64(word) * s->reciprocal >> 34;
			if (s->marks()[i]) continue;
			s->marks()[i] = s->isLive = true;
			char* object = s->objects + i * s->size;
			if (s->kind & 1) pending[waiting++] = {object, object + s->size};
		}
		if (!waiting) return;
	}
}

#if USES(Fiber)
usize markFibers();
#endif
[[gnu::noinline]] void collect() {
#if USES(heapFigure)
	collections++;
#endif
	__builtin_unwind_init(); // puts the callers' registers on the stack
	if (!spans) return;
	usize lastPage = 0, kept = 0;
	firstPage = -1;
	for (Span* s = spans; s; s = s->next) {
		firstPage = min(firstPage, usize(s) >> 12);
		lastPage = max(lastPage, (usize(s) + s->bytes - 1) >> 12);
	}
	pageCount = lastPage - firstPage + 1;
	pageTable = (Span**)mapPages(pageCount * sizeof *pageTable);
	for (Span* s = spans; s; s = s->next) {
		for (usize at = 0; at < s->bytes; at += 4096) pageTable[((usize(s) + at) >> 12) - firstPage] = s;
		__builtin_memset(s->marks(), s->isLive = false, s->count);
	}
	usize stack = stackBase - (char*)&stack;
	markFrom(&stack, stack);
	markGlobals();
#if USES(Fiber)
	stack += markFibers();
#endif
	unmapPages(pageTable, pageCount * sizeof *pageTable);
	lastWork = stack + rootBytes, handedOut = 0;
	for (SizeClass& c : sizeClasses) c = {};
	for (Span** link = &spans; Span* s = *link;) {
		/// A few empty spans stay if their class is busy: fresh pages take the kernel's time.
		if (s->isLive || (s->isUsed && (kept += s->bytes) < 3 << 20)) {
			SizeClass& c = sizeClasses[s->kind];
			s->unswept = c.span, c.span = s, c.bytes += s->bytes, s->isUsed = false, link = &s->next;
			if (s->isLive && s->kind & 1) lastWork += s->bytes;
		} else {
			*link = s->next, mapped -= s->bytes;
			unmapPages(s, s->bytes);
		}
	}
	// Wait in proportion to what a collection costs, but leave half of the free memory to the stack.
	i64 room = (memoryLimit - i64(mapped + stack)) / 2;
	budget = max<i64>(min<i64>(2ll * lastWork + mapped / 16 + (1 << 21), room), mapped / 64);
}

/// refill allocates when the class's run is spent. Class 0 is for objects with a span of their own.
[[gnu::noinline]] void* refill(usize size, usize kind) {
	SizeClass& c = sizeClasses[kind];
#ifdef OIGO_GC_STRESS
	if (handedOut >= mapped / 64 || mapped < 1 << 20) collect();
#endif
#if USES(recycle)
	if (void* object = c.recycled) return c.recycled = *(void**)object, __builtin_memset(object, 0, size);
#endif
	for (bool hasCollected = false;;) {
		for (Span* s; kind > 1 && (s = c.span); c.span = s->unswept, c.swept = 0) {
			char* marks = s->marks();
			auto first = (char*)__builtin_memchr(marks + c.swept, false, s->count - c.swept);
			if (!first) continue;
			auto last = (char*)__builtin_memchr(first, true, marks + s->count - first);
			c.swept = last ? last - marks : s->count, s->isUsed = true;
#ifdef OIGO_GC_STRESS
			c.swept = first - marks + 1;
#endif
			char* run = s->objects + (first - marks) * size;
			c.next = run + size, c.end = s->objects + c.swept * size, handedOut += c.end - run;
			return __builtin_memset(run, 0, c.end - run);
		}
		/// Before a large object, looking for the one that it replaces is cheap in comparison.
		if (!hasCollected && (handedOut + size > budget || (size > lastWork + handedOut / 4 && handedOut > mapped / 16))) {
			hasCollected = true;
			collect();
			continue;
		}
		usize count = kind > 1 ? min<usize>(c.bytes / 16 + 16000, 1 << 18) / size + 1 : 1;
		usize header = (sizeof(Span) + count + 15) / 16 * 16, bytes = (header + count * size + 4095) / 4096 * 4096;
		auto s = (Span*)mapPages(bytes);
		*s = {spans, 0, bytes, size, count, kind > 1 ? usize((1ull << 34) / size + 1) : 0, kind, (char*)s + header, false, kind > 1};
		spans = s, mapped += bytes, c.bytes += bytes, handedOut += bytes;
		c.next = s->objects + size, c.end = s->objects + count * size;
#ifdef OIGO_GC_STRESS
		c.end = c.next;
#endif
		return s->objects;
	}
}

// Sizes go up in steps of 8 bytes, and then of a 32nd of a power of two.
inline u32 classify(usize bytes, bool hasPointers, u32& size) {
	u32 last = bytes - !!bytes, shift = last < 256 ? 3 : 26 - __builtin_clz(last), steps = (last >> shift) + 1;
	return size = steps << shift, 2 * (32 * (shift - 3) + steps) + hasPointers;
}

inline void* allocateBytes(usize bytes, bool hasPointers) {
#if TRACE
	traceAllocation(bytes);
#endif
#if USES(heapFigure)
	allocatedBytes += bytes, allocations++;
#endif
	if (bytes > largestSmall) return refill(bytes, hasPointers);
	u32 size, kind = classify(bytes, hasPointers, size);
	SizeClass& c = sizeClasses[kind];
	if (__builtin_expect(c.next == c.end, 0)) return refill(size, kind);
	char* object = c.next;
	if (!object) __builtin_unreachable();
	c.next += size;
	return object;
}
#endif

//oigo:late release
#if COLLECTOR
/// A small object is left to the collector.
inline void release(void* start, usize bytes) {
	if (bytes <= largestSmall) return;
	Span** link = &spans;
	while ((*link)->objects != start) link = &(*link)->next;
	Span* s = *link;
	*link = s->next, mapped -= s->bytes, handedOut -= min(handedOut, s->bytes);
	unmapPages(s, s->bytes);
}
#endif

//oigo:late recycle
// recycle takes back an object that nothing refers to.
inline void recycle(void* start, usize bytes, bool hasPointers) {
	if (bytes > largestSmall) return release(start, bytes);
	u32 size;
	void*& list = sizeClasses[classify(bytes, hasPointers, size)].recycled;
	*(void**)start = list, list = start;
}

//oigo:late makeRoom
[[gnu::noinline]] void wipeStack() {
	volatile usize words[256];
	for (auto& word : words) word = 0;
}
void collectIfLarge() {
	if (mapped > memoryLimit / 4) wipeStack(), collect();
}

//oigo:late heapFigure allocatedBytes allocations collections
i64 heapFigure(i64 which) { return which == 0 ? mapped : which == 1 ? allocatedBytes : which == 2 ? allocations : collections; }
