// Generated from Go by oigo. Change the Go source, not this file.
#ifndef __clang__
#pragma GCC optimize("wrapv", "no-ivopts")
#ifdef __i386__
#pragma GCC target("sse2", "fpmath=sse")
#endif
#pragma GCC diagnostic ignored "-Warray-bounds"
#pragma GCC diagnostic ignored "-Wstringop-overflow"
#elif !OIGO_WRAPV
#pragma clang optimize off
#endif
namespace { namespace go {
using i64 = long long;
using u8 = unsigned char;
using u32 = unsigned;
using u64 = unsigned long long;
using usize = decltype(sizeof 0);
template <class T> using Same = decltype(T());
[[noreturn, gnu::cold]] void fail(const char* message) noexcept;
inline long checked(i64 i, long n) {
	if (u64(i) >= usize(n)) fail("runtime error: index out of range");
	return i;
}
template <class T> constexpr bool isPlain = !__is_class(T);
template <class T> constexpr bool isPlain<T*> = false;
template <class T> T min(T a, T b) { return b < a ? b : a; }
template <class T> T max(T a, T b) { return a < b ? b : a; }
inline void* allocateBytes(usize bytes, bool hasPointers);
template <class T> T* allocate(usize n) { return (T*)allocateBytes(n * sizeof(T), !isPlain<T>); }
void collect();
void collectIfLarge();
// The stack cannot ask for a collection, so garbage goes before a recursion starts.
[[gnu::always_inline]] inline void makeRoom() {
	// Values that live across the call overwrite the dead pointers in registers, which would keep their garbage.
	volatile usize filler = 0;
	usize a = filler, b = filler, c = filler, d = filler, e = filler, f = filler;
	collectIfLarge();
	filler = a; filler = b; filler = c; filler = d; filler = e; filler = f;
}
template <class T> struct Slice {
	T* p;
	long n, c; // length and capacity
	T& operator[](i64 i) const { return p[checked(i, n)]; }
	T* begin() const { return p; }
	T* end() const { return p + n; }
};
template <class T> Slice<T> make(i64 n) {
	if (u64(n) > (sizeof(long) > 4 ? 1ull << 48 : 0x7fffffff) / sizeof(T)) fail("runtime error: makeslice: len out of range");
	return {allocate<T>(n), long(n), long(n)};
}
long grownCapacity(long capacity, long needed, usize size);
template <class T> struct Grown {
	T* p;
	long capacity;
};
template <class T> [[gnu::noinline]] Grown<T> moveToLarger(T* p, long n, long capacity, long needed) {
	capacity = grownCapacity(capacity, needed, sizeof(T));
	T* larger = allocate<T>(capacity);
	if (n) __builtin_memcpy((void*)larger, p, n * sizeof(T));
	return {larger, capacity};
}
template <class T> void reserve(Slice<T>& s, long needed) {
	if (__builtin_expect(needed <= s.c, 1)) return;
	Grown<T> grown = moveToLarger(s.p, s.n, s.c, needed);
	s.p = grown.p, s.c = grown.capacity;
}
template <class T> inline void push(Slice<T>& s, Same<T> x) {
	reserve(s, s.n + 1);
	s.p[s.n++] = x;
}
template <class... T> void print(T... x);
template <class... T> int scan(T*... x);
[[noreturn]] void die(const char* text, long n);

// A tree has its root at 0.
struct tree {
	Slice<Slice<i64>> children;
	Slice<i64> size; // of each subtree
};

inline void tree_measure(tree* t) {
	struct {
		tree* t;
		void operator()(i64 v) const {
			auto& visit = *this;
			t->size[v] = 1;
			for (i64 child : t->children[v]) {
				visit(child);
				t->size[v] += t->size[child];
			}
		}
	} visit{t};
	makeRoom();
	visit(0);
}

void main() {
	i64 n = 0;
	scan(&n);
	tree t{make<Slice<i64>>(n), make<i64>(n)};
	for (i64 v = 1; v < n; v++) {
		i64 parent = 0;
		scan(&parent);
		push(t.children[parent], v);
	}
	tree_measure(&t);
	for (i64 size : t.size) print(size, '\n');
}

void markFrom(const void* start, usize bytes);
template <class T> void markCopy(T value) { markFrom(&value, sizeof value); }
void markGlobals() {}

}}
#ifndef _WIN32
#include <sys/mman.h>
#endif
#ifndef _WIN32
#include <sys/resource.h>
#endif
#include <stdlib.h>
#include <unistd.h>
namespace { namespace go {
constexpr long outputSize = 16384;
constexpr i64 memoryLimit = 255852544, rootBytes = 0;
#ifdef _WIN32
extern "C" __declspec(dllimport) void* __stdcall VirtualAlloc(void*, usize, unsigned long, unsigned long);
extern "C" __declspec(dllimport) int __stdcall VirtualFree(void*, usize, unsigned long);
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
// A mark-and-sweep garbage collector. A span is a mapping with objects of one size.
struct Span {
	Span *next, *unswept;
	usize bytes, size, count, reciprocal, kind; // kind is 2 * size class + hasPointers
	char* objects;
	bool isLive, isUsed;
	char* marks() { return (char*)(this + 1); }
};
struct SizeClass {
	char *next, *end;
	Span* span;
	usize swept, bytes;
} sizeClasses[514];
struct Range {
	char *from, *to;
} *pending;
constexpr usize largestSmall = 1 << 15;
Span *spans, **pageTable;
usize mapped, handedOut, lastWork, budget = 1 << 21, pageCount, firstPage, pendingBytes;
char* stackBase;

[[gnu::noinline, gnu::no_sanitize_address]] void markFrom(const void* start, usize bytes) {
	Span** table = pageTable;
	usize first = firstPage, pages = pageCount, waiting = 0;
	for (Range r{(char*)start, (char*)start + bytes};; r = pending[--waiting]) {
		if ((waiting + 300) * sizeof r > pendingBytes) {
			auto larger = (Range*)mapPages(2 * pendingBytes + 8192);
			if (pending) __builtin_memcpy(larger, pending, pendingBytes), unmapPages(pending, pendingBytes);
			pending = larger, pendingBytes = 2 * pendingBytes + 8192;
		}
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

[[gnu::noinline]] void collect() {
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
	unmapPages(pageTable, pageCount * sizeof *pageTable);
	lastWork = stack + rootBytes, handedOut = 0;
	for (SizeClass& c : sizeClasses) c = {};
	for (Span** link = &spans; Span* s = *link;) {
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

[[gnu::noinline]] void* refill(usize size, usize kind) {
	SizeClass& c = sizeClasses[kind];
#ifdef OIGO_GC_STRESS
	if (handedOut >= mapped / 64 || mapped < 1 << 20) collect();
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
	if (bytes > largestSmall) return refill(bytes, hasPointers);
	u32 size, kind = classify(bytes, hasPointers, size);
	SizeClass& c = sizeClasses[kind];
	if (__builtin_expect(c.next == c.end, 0)) return refill(size, kind);
	char* object = c.next;
	if (!object) __builtin_unreachable();
	c.next += size;
	return object;
}
[[gnu::noinline]] void wipeStack() {
	volatile usize words[256];
	for (auto& word : words) word = 0;
}
void collectIfLarge() {
	if (mapped > memoryLimit / 4) wipeStack(), collect();
}
long grownCapacity(long capacity, long needed, usize size) {
	usize bytes = max(2 * capacity, needed) * size, step = bytes > 32 ? 15 : 7;
	if (bytes > 1 << 20) bytes = min<i64>(bytes, max<i64>((needed + needed / 8) * size, (memoryLimit - i64(mapped)) / 2));
	return ((bytes + step) & ~step) / size;
}
void writeAll(int file, const char* p, long n) {
	for (long done; n > 0 && (done = ::write(file, p, n)) > 0; n -= done) p += done;
}
void growStack() {
#ifndef _WIN32
	::rlimit limit;
	if (!::getrlimit(RLIMIT_STACK, &limit) && limit.rlim_cur < 1 << 24 && limit.rlim_max >= 1 << 30)
		limit.rlim_cur = 1 << 30, ::setrlimit(RLIMIT_STACK, &limit);
#endif
}
char output[outputSize];
long outputUsed;
void flush() { writeAll(1, output, outputUsed), outputUsed = 0; }
void put(char c) {
	if (outputUsed == outputSize) flush();
	output[outputUsed++] = c;
}
template <class T> void put(T x) {
	u64 rest = x < 0 ? -u64(x) : x;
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
}
template <class... T> void print(T... x) { (put(x), ...); }
u8 input[(1 << 14) + 8], *cursor = input, *inputEnd = input;
[[gnu::noinline]] bool readMore() {
	flush();
	long left = inputEnd - cursor;
	cursor = (u8*)__builtin_memmove(input, cursor, left);
	long n = ::read(0, input + left, (1 << 14) - 1 - left);
	*(inputEnd = input + left + (n > 0 ? n : 0)) = 0;
	return n > 0;
}
int peek(long ahead = 0) {
	while (cursor + ahead >= inputEnd)
		if (!readMore()) return -1;
	return cursor[ahead];
}
// In bytes of UTF-8.
int spaceWidth() {
	int c = peek();
	if (c < 0xc2) return c == ' ' || (c >= '\t' && c <= '\r');
	if ((c = c << 8 | peek(1)) < 0xe100) return c == 0xc285 || c == 0xc2a0 ? 2 : 0;
	c = (c << 8 | peek(2)) - 0xe28080;
	return 3 * (u64(c) <= 10 || c / 2 == 20 || c == 47 || c == 287 || c == 65536 || c == -58880);
}
inline void skipRune() {
	if (peek() >= 0 && *cursor++ >= 0xc0)
		while (peek() >> 6 == 2) cursor++;
}
template <class T> [[gnu::noinline]] bool scanAnyInteger(T* x, bool anyBase) {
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
template <class... T> int scan(T*... x) {
	int n = 0;
	(void)((scanOne(x) && ++n) && ...);
	skipRune();
	return n;
}
void die(const char* text, long n) {
	flush();
	writeAll(2, "panic: ", 7), writeAll(2, text, n), writeAll(2, "\n", 1);
	::exit(2);
}
void fail(const char* message) noexcept { die(message, __builtin_strlen(message)); }
}}
int main() {
#ifdef _WIN32
	for (int i = 0; i < 3; i++) _setmode(i, 0x8000);
#endif
	go::stackBase = (char*)__builtin_frame_address(0);
	go::growStack();
	go::main();
	go::flush();
}
