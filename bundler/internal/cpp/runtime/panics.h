//oigo:part Deferred deferred
// The deferred calls that have yet to run, latest first. A panic runs them where it happens.
struct Deferred {
	Deferred* next;
	void (*run)(Deferred*);
} *deferred;

//oigo:part Panic offered Unwind claimPanic
/// offered is the panic that the function being entered may recover: it is set only for a deferred call.
struct Panic {
	Any value;
	bool isRecovered;
} *offered;
inline void* claimPanic() {
	Panic* panic = offered;
	return offered = nullptr, panic;
}
// Unwind is thrown once a panic is recovered, to the function that deferred the call.
struct Unwind {
	Deferred* to;
	void stopAt(Deferred* here) const {
		if (here != to) throw;
	}
};

//oigo:part recover
inline Any recover(void* claim) {
	auto panic = (Panic*)claim;
	if (!panic || panic->isRecovered) return {};
	return panic->isRecovered = true, panic->value;
}

//oigo:part Defer
template <class F> struct Defer : Deferred {
	F call;
	Defer(F f) : Deferred{deferred, [](Deferred* d) { ((Defer*)d)->call(); }}, call(f) { deferred = this; }
#if RECOVERS
	~Defer() noexcept(false) {
		if (deferred == this) deferred = next, offered = nullptr, call();
	}
#else
	~Defer() { deferred = next, call(); }
#endif
};

//oigo:part DeferredFlush owedFlushes
/// This is all that most programs defer.
int owedFlushes;
struct DeferredFlush {
	DeferredFlush() { owedFlushes++; }
	~DeferredFlush() { owedFlushes--, flush(); }
};

//oigo:part DeferScope
// A DeferScope holds the calls of a function that defers in a loop or a branch.
struct DeferScope : Deferred {
	Deferred* calls = nullptr;
	DeferScope() : Deferred{deferred, runLatest} { deferred = this; }
	static void runLatest(Deferred* self) {
		auto scope = (DeferScope*)self;
		if (Deferred* d = scope->calls) scope->calls = d->next, deferred = scope, d->run(d);
	}
#if RECOVERS
	~DeferScope() noexcept(false) {
		while (deferred == this) try {
			deferred = next, offered = nullptr, runLatest(this);
		} catch (Unwind& unwind) {
			unwind.stopAt(this);
		}
	}
#else
	~DeferScope() {
		while (deferred == this) deferred = next, runLatest(this);
	}
#endif
};

//oigo:part deferIn
template <class F> void deferIn(void* scope, F call) {
	struct Record : Deferred {
		F call;
	} record{{((DeferScope*)scope)->calls, [](Deferred* d) { ((Record*)d)->call(); }}, call};
	((DeferScope*)scope)->calls = (Record*)__builtin_memcpy((void*)allocate<Record>(1), (void*)&record, sizeof record);
}

//oigo:part die
[[noreturn]] void die(const char* text, long n);

//oigo:late die
#include <stdlib.h>
void die(const char* text, long n) {
#if USES(deferred) && !RECOVERS
	while (Deferred* d = deferred) deferred = d->next, d->run(d);
#endif
#if USES(owedFlushes)
	if (owedFlushes) flush();
#endif
#if USES(output) && !WRITER
	flush();
#endif
	writeAll(2, "panic: ", 7), writeAll(2, text, n), writeAll(2, "\n", 1);
#if FRAMES
	printFrames();
#endif
	::exit(2);
}

//oigo:part crash
[[noreturn]] inline void crash(Str text) { die(text.p, text.n); }

//oigo:part raise reportPanic
[[noreturn, gnu::cold]] void raise(Any value);
void reportPanic(Any x);

//oigo:late raise
void raise(Any value) {
	if (!value.type) fail("panic called with nil argument (obsolete and ignored: GODEBUG=panicnil=1)");
	Panic panic{value, false};
	while (Deferred* d = deferred) {
		deferred = d->next, offered = &panic;
		d->run(d);
		offered = nullptr;
		if (panic.isRecovered) throw Unwind{d};
	}
	reportPanic(value);
	__builtin_unreachable();
}

//oigo:late fail
#if RECOVERS
/// Type 1 is the run-time error.
void fail(const char* message) { raise(box(1, create(Str{message, long(__builtin_strlen(message))}))); }
#else
void fail(const char* message) noexcept { die(message, __builtin_strlen(message)); }
#endif

//oigo:late failWith
void failWith(const char* format, i64 a, i64 b) {
	char* text = allocate<char>(160);
	__builtin_snprintf(text, 160, format, a, b);
	fail(text);
}

//oigo:part resumeLoop endLoop
// The state of a loop over a function: 0 ready, -1 in the body, -2 over, or the number of the jump that left it.
inline void resumeLoop(i64& state) {
#if MESSAGES
	if (state == -2) fail("runtime error: range function continued iteration after whole loop exit");
	if (state == -1) fail("runtime error: range function continued iteration after loop body panic");
#endif
	if (state) fail("runtime error: range function continued iteration after function for loop body returned false");
	state = -1;
}
inline i64 endLoop(i64& state) {
	i64 jump = state;
#if RECOVERS
	if (jump == -1) fail("runtime error: range function recovered a loop body panic and did not resume panicking");
#endif
	return state = -2, jump;
}

//oigo:part exit
[[noreturn]] void exit(i64 status);

//oigo:late exit
#include <stdlib.h>
/// exit, not _exit: a judge's library may have output buffered.
void exit(i64 status) {
#if USES(output) && !WRITER
	flush();
#endif
	::exit(status);
}
