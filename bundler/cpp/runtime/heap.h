// The collector marks and sweeps without moving. Any aligned word that points into an object keeps it.
// A span is a mapping with a header and objects of one size. SIO counts address space, so spans are
// mapped one at a time, as they are needed.

//oigo:part goSpan goClass goClasses goSpans goIdle goUsed goMapped goGoal goStackBase goStress goPages goPageCount goLowest goRange goWork goWorkSize goScan goMarkGlobals goCollect goRelease goNewSpan goRefill goAlloc goAllocAny
#ifdef OIGO_GC_STRESS
constexpr bool goStress = true;
#else
constexpr bool goStress = false;
#endif

struct goSpan {
  goSpan *next, *unswept;
  char* base;
  usize bytes, size, extent;
  u32 count, inverse, kind;  // inverse is 2^32/size; kind is 2*class, plus 1 with pointers
  bool live;
  u8* marks() { return (u8*)(this + 1); }
  bool marked(usize i) { return marks()[i >> 3] >> (i & 7) & 1; }
};
// A class hands out the run of free objects from next to end, then sweeps on from index in span.
struct goClass {
  char *next, *end;
  goSpan* span;
  u32 index;
} goClasses[162];
struct goRange {
  char *from, *to;
} *goWork;
goSpan *goSpans, *goIdle[64], **goPages;
usize goUsed, goMapped, goGoal = 1 << 21, goPageCount, goLowest, goWorkSize;
char* goStackBase;
void goMarkGlobals();

[[gnu::noinline, gnu::no_sanitize_address]] void goScan(const void* start, usize bytes) {
  goSpan** pages = goPages;
  usize lowest = goLowest, pageCount = goPageCount, n = 0;
  for (goRange r{(char*)start, (char*)start + bytes};; r = goWork[--n]) {
    if (n + 300 > goWorkSize / sizeof r) {
      usize size = goWorkSize * 2 + 8192;
      auto work = (goRange*)goMapPages(size);
      if (goWork) __builtin_memcpy(work, goWork, goWorkSize), goUnmapPages(goWork, goWorkSize);
      goWork = work, goWorkSize = size;
    }
    // A large object goes in pieces, which keeps the work list short.
    if (r.to - r.from > 1024) goWork[n++] = {r.from + 1024, r.to}, r.to = r.from + 1024;
    for (usize word; r.from + sizeof word <= r.to; r.from += sizeof word) {
      __builtin_memcpy(&word, r.from, sizeof word);
      usize page = (word - lowest) >> 12;
      goSpan* s = page < pageCount ? pages[page] : 0;
      if (!s || (word -= usize(s->base)) >= s->extent) continue;
      usize i = u64(word) * s->inverse >> 32;
      if (s->marked(i)) continue;
      s->marks()[i >> 3] |= 1 << (i & 7);
      s->live = true;
      char* object = s->base + i * s->size;
      if (s->kind & 1) __builtin_prefetch(object), goWork[n++] = {object, object + s->size};
    }
    if (!n) return;
  }
}

// goRelease unmaps idle spans until at most keep bytes are mapped.
void goRelease(usize keep) {
  for (auto& list : goIdle)
    for (goSpan* s; goMapped > keep && (s = list); goUnmapPages(s, s->bytes)) list = s->next, goMapped -= s->bytes;
}

[[gnu::noinline]] void goCollect() {
  __builtin_unwind_init();  // puts the callers' registers on the stack
  if (!goSpans) return;
  goRelease(0);
  usize highest = 0, work = 0;
  goLowest = -1;
  for (auto s = goSpans; s; s = s->next) {
    if (usize(s) < goLowest) goLowest = usize(s);
    if (usize(s) > highest) highest = usize(s) + s->bytes - 1;
  }
  goPageCount = ((highest - goLowest) >> 12) + 1;
  goPages = (goSpan**)goMapPages(goPageCount * sizeof *goPages);
  for (auto s = goSpans; s; s = s->next) {
    for (usize at = 0; at < s->bytes; at += 4096) goPages[(usize(s) + at - goLowest) >> 12] = s;
    __builtin_memset(s->marks(), s->live = false, (s->count + 7) / 8);
  }
  usize stack = goStackBase - (char*)&stack;
  goScan(&stack, stack);
  goMarkGlobals();
  goUnmapPages(goPages, goPageCount * sizeof *goPages);
  for (auto& c : goClasses) c = {};
  for (goSpan **link = &goSpans, *s; (s = *link);) {
    if (s->live) {
      s->unswept = goClasses[s->kind].span, goClasses[s->kind].span = s;
      if (s->kind & 1) work += s->bytes;
      link = &s->next;
    } else {
      auto& list = goIdle[(s->bytes >> 12) % 64];
      *link = s->next, s->next = list, list = s, goUsed -= s->bytes;
    }
  }
  // Grow in proportion to what a collection costs, but into half of the free memory at most:
  // the stack may want the rest.
  i64 room = (goMemoryLimit - i64(goUsed) - i64(stack)) / 2, step = 3 * i64(work + stack + goRootBytes) + goUsed / 8 + (1 << 21);
  if (step > room) step = room;
  goGoal = goUsed + (step > i64(goUsed / 64) ? step : goUsed / 64);
}

[[gnu::noinline]] goSpan* goNewSpan(usize size, u32 kind) {
  usize count = 32767 / size + 1, header = (sizeof(goSpan) + count / 8 + 16) & -16ul;
  usize bytes = (header + count * size + 4095) & -4096ul;
  auto link = &goIdle[(bytes >> 12) % 64];
  while (*link && (*link)->bytes != bytes) link = &(*link)->next;
  goSpan* s = *link;
  if (s) {
    *link = s->next;
    __builtin_memset((void*)s, 0, bytes);
  } else {
    goMapped += bytes;
    goRelease(goGoal);
    s = (goSpan*)goMapPages(bytes);
  }
  u32 inverse = kind > 1 ? (1ull << 32) / size + 1 : 0;
  *s = {goSpans, 0, (char*)s + header, bytes, size, count * size, u32(count), inverse, kind, false};
  goUsed += bytes;
  return goSpans = s;
}

// goRefill allocates when the class's run is spent. Class 0 is for objects with a span of their own.
[[gnu::noinline]] void* goRefill(usize size, u32 kind) {
  static usize untilStress;
  if (goStress && !untilStress--) goCollect(), untilStress = goUsed >> 20 ? goUsed >> 10 : 0;
  goClass& c = goClasses[kind];
  for (bool collected = false;; collected = true, goCollect()) {
    for (goSpan* s; kind > 1 && (s = c.span); c.span = s->unswept, c.index = 0) {
      usize i = c.index;
      while (i < s->count && s->marked(i)) i += s->marks()[i >> 3] == 255 ? 8 : 1;
      if (i >= s->count) continue;
      for (c.index = i + 1; !goStress && c.index < s->count && !s->marked(c.index);) c.index += c.index & 7 || s->marks()[c.index >> 3] ? 1 : 8;
      if (c.index > s->count) c.index = s->count;
      char* run = s->base + i * size;
      c.next = run + size, c.end = s->base + c.index * size;
      return __builtin_memset(run, 0, c.end - run);
    }
    if (collected || goUsed + size <= goGoal) break;
  }
  goSpan* s = goNewSpan(size, kind);
  if (kind < 2) goGoal += goUsed > goGoal ? size : 0;  // a collection has just found what there is to free
  else c.next = s->base + size, c.end = goStress ? c.next : s->base + s->extent;
  if (goStress && kind > 1) c.span = s, c.index = 1;
  return s->base;
}

// goAlloc returns zeroed memory. Sizes step by 8 bytes up to 128, then by an eighth of a power of two.
#ifdef OIGO_TRACE_ALLOCATIONS
extern "C" void oigo_allocated(decltype(sizeof 0) bytes);
#endif
inline void* goAlloc(usize bytes, bool plain) {
#ifdef OIGO_TRACE_ALLOCATIONS
  oigo_allocated(bytes);
#endif
  if (bytes > 32768) return goRefill(bytes, !plain);
  u32 last = bytes - !!bytes, shift = last < 128 ? 3 : 28 - __builtin_clz(last), steps = (last >> shift) + 1;
  u32 size = steps << shift, kind = 2 * (8 * shift - 24 + steps) + !plain;
  goClass& c = goClasses[kind];
  char* object = c.next;
  if (__builtin_expect(object == c.end, 0)) return goRefill(size, kind);
  c.next = object + size;
  return object;
}
[[gnu::noinline, gnu::malloc, gnu::returns_nonnull]] void* goAllocAny(usize bytes, bool plain) { return goAlloc(bytes, plain); }

//oigo:part goRoot
// A small global is scanned as a copy: while its address is never taken, g++ can keep it in a register.
template <class T> void goRoot(T copy) { goScan(&copy, sizeof copy); }

//oigo:part goNew
template <class T> T* goNew() {
  void* object = goAlloc(sizeof(T), goPlain<T>);
  if (!object) __builtin_unreachable();
  return (T*)object;
}
template <class T> T* goNew(const T& value) { return &(*goNew<T>() = value); }
