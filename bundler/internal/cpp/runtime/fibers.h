/// Fibers are the stacks of goroutines. Package sched, in Go, decides which one runs.
///
/// SIO counts address space, so no fiber can reserve the stack that it might need. Instead it runs on a lane: a
/// mapping that the kernel grows on demand, as it does the main stack. When there are more fibers than lanes they
/// share, and one that has to make way is copied to the heap and later back to the same addresses. That is safe
/// because whatever two goroutines can both reach is on the heap.

//oigo:part Chan
using Chan = void*;

//oigo:part newFiber resumeFiber suspendFiber endFiber
void* newFiber(void (*run)(void*), void* captured);
[[maybe_unused]] bool resumeFiber(void* fiber);
void suspendFiber();
[[noreturn]] void endFiber();

//oigo:late newFiber resumeFiber suspendFiber endFiber Fiber Lane Jump jumpTo switchStacks stackEnd mainFiber runningFiber runFiber startFiber lanes laneCount laneSize mostLanes idleLanes openLane growTo trimLane chooseLane enterLane relayJumps mainHandle usedStack markFibers ConvertThreadToFiber CreateFiberEx SwitchToFiber
#ifdef __APPLE__
#define _DARWIN_C_SOURCE
#define _XOPEN_SOURCE 600
#endif
/// swapcontext would make a system call each time. clang lacks the built-in jumps on ARM.
#ifdef __clang__
#include <setjmp.h>
using Jump = ::jmp_buf;
#else
using Jump = void* [5];
#endif
// A goroutine runs on a lane, a stack that grows on demand. It is copied aside while another has that lane.
struct Fiber {
	void (*run)(void*);
	void* captured;
	struct Lane* lane;
	Jump* resumeAt;
	char *low, *aside;
	usize asideBytes;
#if FRAMES
	CallFrame* frames;
	int number;
#endif
} mainFiber, *runningFiber;
/// Go's stacks end at 1 GB. 32-bit code has addresses only for a few lanes, each as large as the memory limit.
constexpr usize laneSize = sizeof(void*) > 4 || memoryLimit > 1000 << 20 ? 1 << 30 : ((memoryLimit > 0 ? memoryLimit >> 20 : 0) + 24) << 20;
#ifdef _WIN32
constexpr int mostLanes = sizeof(void*) > 4 ? 128 : (1u << 30) / laneSize;
#else
constexpr int mostLanes = sizeof(void*) > 4 ? 128 : (2u << 30) / laneSize;
#endif
struct Lane {
	Fiber* resident;
	char* top;
	Lane* nextIdle;
	long fibers;
#ifdef _WIN32
	void* handle;
	Jump* relay;
#endif
#ifdef __linux__
	usize kept; // if it can grow: how far down its mark is
#endif
} lanes[mostLanes], *idleLanes;
int laneCount;
usize usedStack(Lane& lane) { return lane.resident ? lane.top - lane.resident->low : 0; }

[[gnu::noinline]] char* stackEnd() { return (char*)__builtin_frame_address(0); }
void startFiber();
// switchStacks goes on at to, or else starts the running fiber. It returns when something jumps to back.
#ifdef __clang__
[[gnu::noinline]] void switchStacks(Jump*& back, char*& low, Jump* to) {
	Jump here;
	__builtin_unwind_init();
	back = &here, low = stackEnd();
	if (!::_setjmp(here)) to ? ::_longjmp(*to, 1) : startFiber();
}
#else
/// Without noipa, g++ would conclude that no variable changes during the call.
[[gnu::noipa, gnu::no_sanitize_address]] void jumpTo(Jump* to) { __builtin_longjmp(*to, 1); }
[[gnu::noipa, gnu::no_sanitize_address]] void switchStacks(Jump*& back, char*& low, Jump* to) {
	Jump here;
	back = &here, low = stackEnd();
	if (!__builtin_setjmp(here)) to ? jumpTo(to) : startFiber();
}
#endif

[[noreturn, gnu::noinline]] void runFiber() {
#if COLLECTOR
	stackBase = runningFiber->lane->top;
#endif
	runningFiber->run(runningFiber->captured);
	endFiber();
}

#ifdef _WIN32
/// Windows must be told which stack is in use. So a lane is one of its own fibers, which relays the jumps.
extern "C" __declspec(dllimport) void* __stdcall ConvertThreadToFiber(void*);
extern "C" __declspec(dllimport) void* __stdcall CreateFiberEx(usize, usize, unsigned long, void(__stdcall*)(void*), void*);
extern "C" __declspec(dllimport) void __stdcall SwitchToFiber(void*);
void* mainHandle;
void __stdcall relayJumps(void* lane) {
	for (char* low;; SwitchToFiber(mainHandle)) switchStacks(((Lane*)lane)->relay, low, runningFiber->resumeAt);
}
bool openLane(Lane& lane) {
	if (!mainHandle) mainHandle = ConvertThreadToFiber(0);
	return (lane.handle = CreateFiberEx(0, laneSize, 0, relayJumps, &lane));
}
[[gnu::noinline]] void startFiber() {
	char forRelay[8192];
	*(char* volatile*)&runningFiber->lane->top = forRelay;
	runFiber();
}
[[gnu::noinline]] void enterLane() {
	__builtin_unwind_init();
	mainFiber.low = stackEnd();
	SwitchToFiber(runningFiber->lane->handle);
	*(char* volatile*)&mainFiber.low = nullptr; // keeps the frame until here
}
#else
#include <sys/mman.h>
#ifdef __linux__
#include <sys/utsname.h>
/// A store would crash where a lane cannot grow: in some sandboxes, and on old kernels from another stack. A system call only fails.
bool growTo(char* low) { return !::uname((::utsname*)low); }
// trimLane gives back what a recursion has left behind, which shows by having overwritten the lane's mark.
inline void trimLane(Lane& lane) {
	if (usedStack(lane) + 1024 > lane.kept) return;
	u64 mark[8], all = -1;
	__builtin_memcpy(mark, lane.top - lane.kept, sizeof mark);
	for (u64 word : mark) all &= word;
	if (!~all) return;
	char *low = lane.top - (lane.kept = min<usize>(4 * lane.kept, 1 << 19)), *past = low;
	if (!growTo(low)) return void(lane.kept = 0);
	/// The kernel leaves a megabyte free below a stack, so these steps find its end and meet no other mapping.
	while (!::mprotect(past -= 1 << 19, 4096, PROT_READ | PROT_WRITE)) {}
	::munmap(past, low - past);
	__builtin_memset(low, -1, sizeof mark);
}
#endif
bool openLane(Lane& lane) {
	int access = PROT_READ | PROT_WRITE, kind = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;
#ifdef __linux__
	// The addresses are far from the heap's. The kernel stops a lane well above the plain page that ends the next one.
	char* top = (char*)usize(sizeof top > 4 ? 3ll << 44 : 0xf0000000 - laneSize) - laneCount * laneSize;
	void* page = ::mmap(top - 4096, 4096, access, kind | MAP_GROWSDOWN, -1, 0);
	if (page == top - 4096 && growTo(top - 8192)) {
		::mmap(top, 4096, access, kind, -1, 0);
		return __builtin_memset((lane.top = top) - (lane.kept = 8192), -1, 64);
	}
	::munmap(page, 4096);
#endif
	void* whole = ::mmap(0, laneSize, access, kind, -1, 0);
	return whole != MAP_FAILED && !::mprotect(whole, 1 << 22, PROT_NONE) && (lane.top = (char*)whole + laneSize);
}
#ifdef __clang__
#include <ucontext.h>
void startFiber() {
	static ::ucontext_t context;
	if (!context.uc_stack.ss_size) ::getcontext(&context);
	context.uc_stack.ss_size = 4096, context.uc_stack.ss_sp = runningFiber->lane->top - 4096;
	::makecontext(&context, runFiber, 0);
	::setcontext(&context);
}
#else
/// In 32-bit code setcontext makes a system call that SIO forbids. Nothing may probe the pages on the way.
[[gnu::noipa, gnu::no_sanitize_address, gnu::optimize("no-stack-clash-protection")]] void startFiber() {
	[[maybe_unused]] void* volatile skipped = __builtin_alloca(usize(__builtin_frame_address(0)) - usize(runningFiber->lane->top));
	runFiber();
}
#endif
inline void enterLane() { switchStacks(mainFiber.resumeAt, mainFiber.low, runningFiber->resumeAt); }
#endif

Lane* chooseLane() {
	if (Lane* lane = idleLanes) return idleLanes = lane->nextIdle, lane;
	if (laneCount < mostLanes && openLane(lanes[laneCount])) return &lanes[laneCount++];
	if (!laneCount) die("out of memory", 13);
	// Lanes are shared in turn, but a deep stack is left alone if possible.
	static int turn;
	for (int i = 0; i < laneCount; i++)
		if (usedStack(lanes[turn = (turn + 1) % laneCount]) < 2048) break;
	return &lanes[turn];
}

void* newFiber(void (*run)(void*), void* captured) {
	Fiber* fiber = create<Fiber>();
#if FRAMES
	static int started = 1;
	fiber->number = ++started;
#endif
	return fiber->run = run, fiber->captured = captured, fiber;
}

// resumeFiber is called on the main stack, and returns when the fiber suspends itself (true) or ends.
bool resumeFiber(void* next) {
	auto fiber = (Fiber*)next;
	if (!fiber->lane) (fiber->lane = chooseLane())->fibers++;
	Lane& lane = *fiber->lane;
	if (Fiber* other = lane.resident; other != fiber) {
		if (usize bytes = usedStack(lane)) {
			if (bytes > other->asideBytes) {
				release(other->aside, other->asideBytes);
				other->aside = (char*)allocate<void*>((other->asideBytes = bytes + bytes / 32 * 8) / sizeof(void*));
			}
#ifdef __SANITIZE_ADDRESS__
			::__asan_unpoison_memory_region(other->low, bytes);
#endif
			__builtin_memcpy(other->aside, other->low, bytes);
		}
		lane.resident = fiber;
#ifdef __linux__
		if (usedStack(lane) > 8192 && fiber->aside) growTo(fiber->low);
#endif
		if (fiber->aside) __builtin_memcpy(fiber->low, fiber->aside, usedStack(lane));
	}
#if USES(deferred)
	Deferred* own = deferred;
	deferred = nullptr;
#endif
#if USES(offered)
	Panic* ownOffer = offered; /// a deferred call may poll before it has claimed its panic
	offered = nullptr;
#endif
#if COLLECTOR
	mainFiber.aside = stackBase, stackBase = lane.top;
#endif
#if FRAMES
	swap(topFrame, fiber->frames), goroutineNumber = fiber->number;
#endif
	runningFiber = fiber;
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
	const void* bottom;
	usize size;
	::__sanitizer_start_switch_fiber(0, lane.top - laneSize, laneSize), ::__sanitizer_finish_switch_fiber(0, &bottom, &size);
	enterLane();
	::__sanitizer_start_switch_fiber(0, bottom, size), ::__sanitizer_finish_switch_fiber(0, 0, 0);
#else
	enterLane();
#endif
	runningFiber = nullptr;
#if FRAMES
	swap(topFrame, fiber->frames), goroutineNumber = 1;
#endif
#if COLLECTOR
	stackBase = mainFiber.aside;
#endif
#if USES(deferred)
	deferred = own;
#endif
#if USES(offered)
	offered = ownOffer;
#endif
#ifdef __linux__
	trimLane(lane);
#endif
	return lane.resident;
}

void suspendFiber() {
#if USES(deferred)
	Deferred* own = deferred;
#endif
#if USES(offered)
	Panic* ownOffer = offered;
#endif
#ifdef _WIN32
	switchStacks(runningFiber->resumeAt, runningFiber->low, runningFiber->lane->relay);
#else
	switchStacks(runningFiber->resumeAt, runningFiber->low, mainFiber.resumeAt);
#endif
#if USES(deferred)
	deferred = own;
#endif
#if USES(offered)
	offered = ownOffer;
#endif
}

void endFiber() {
	Lane* lane = runningFiber->lane;
	lane->resident = nullptr;
	if (!--lane->fibers) lane->nextIdle = idleLanes, idleLanes = lane;
	release(runningFiber->aside, runningFiber->asideBytes);
	suspendFiber();
	__builtin_unreachable();
}

#if COLLECTOR
// markFibers scans the stacks that are in place but not running. It returns their size.
usize markFibers() {
	usize total = runningFiber ? mainFiber.aside - mainFiber.low : 0;
	markFrom(mainFiber.low, total);
	for (Lane& lane : lanes) {
		if (lane.resident) markCopy(lane.resident);
		if (lane.resident && lane.resident != runningFiber) markFrom(lane.resident->low, usedStack(lane)), total += usedStack(lane);
	}
	return total;
}
#endif

//oigo:part runDeferred
inline void runDeferred() {
#if USES(deferred)
	while (Deferred* d = deferred) deferred = d->next, d->run(d);
#endif
}

//oigo:part sleepFor
void sleepFor(i64 nanoseconds);

//oigo:late sleepFor
#include <time.h>
#include <unistd.h>
/// It may return early. SIO allows clock_nanosleep, but not the nanosleep that an older C library would call.
void sleepFor(i64 nanoseconds) {
#if USES(output) && !WRITER
	flush();
#endif
	long part = min(nanoseconds, 999999000ll);
#ifdef __linux__
	::timespec length{0, part};
	::clock_nanosleep(CLOCK_MONOTONIC, 0, &length, 0);
#else
	::usleep((part + 999) / 1000);
#endif
}
