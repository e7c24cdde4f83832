/// Only the form of the file that traces panics has these. It is never pasted, so their size is free.

//oigo:part CallFrame topFrame atLine backAtLine
// A CallFrame is a call of one of the user's functions, with the Go line that it has come to.
struct CallFrame;
CallFrame* topFrame;
struct CallFrame {
	const char *function, *file;
	int line;
	CallFrame* caller = topFrame;
	~CallFrame() { topFrame = caller; }
};
inline void atLine(const char* file, int line) { topFrame->file = file, topFrame->line = line; }
template <class T> T backAtLine(int line, T&& value) { return topFrame->line = line, static_cast<T&&>(value); }

//oigo:part printFrames
void printFrames();

//oigo:late printFrames goroutineNumber reportSignal reportsSignals
#include <signal.h>
#include <stdio.h>
#include <unistd.h>
int goroutineNumber = 1;
void printFrames() {
	const long shownAtEachEnd = 50;
	long count = 0, i = 0;
	for (CallFrame* f = topFrame; f; f = f->caller) count++;
	::fprintf(stderr, "\ngoroutine %d [running]:\n", goroutineNumber);
	for (CallFrame* f = topFrame; f; f = f->caller, i++) {
		if (i < shownAtEachEnd || i >= count - shownAtEachEnd) ::fprintf(stderr, "%s(...)\n\t%s:%d\n", f->function, f->file, f->line);
		else if (i == shownAtEachEnd) ::fprintf(stderr, "...%ld frames elided...\n", count - 2 * shownAtEachEnd);
	}
}
// These come from a stack that has run out, or from a judge's library.
void reportSignal(int signal) {
	::fprintf(stderr, "fatal error: %s\n", signal == SIGSEGV ? "stack overflow, or an invalid address in C++ code" : signal == SIGFPE ? "integer divide by zero in C++ code" : "C++ code aborted");
	printFrames();
	::_exit(2);
}
[[maybe_unused]] bool reportsSignals = [] {
	const int signals[] = {SIGSEGV, SIGFPE, SIGABRT};
#ifdef _WIN32
	for (int signal : signals) ::signal(signal, reportSignal);
#else
	static char spare[1 << 17];
	::stack_t stack{};
	stack.ss_sp = spare, stack.ss_size = sizeof spare;
	::sigaltstack(&stack, nullptr);
	struct ::sigaction action{};
	action.sa_handler = reportSignal, action.sa_flags = SA_ONSTACK;
	for (int signal : signals) ::sigaction(signal, &action, nullptr);
#endif
	return true;
}();

//oigo:part sliceArray
template <class T> Slice<T> sliceArray(Slice<T> s, i64 low, i64 high) {
	checkBounds(low, high, s.c, true);
	return slice(s, low, high);
}
