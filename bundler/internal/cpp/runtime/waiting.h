/// A goroutine that waits for input must not stop the others: one of them may have the question to print.

//oigo:late readInTurn GetStdHandle PeekNamedPipe
#include <unistd.h>
#ifdef _WIN32
extern "C" __declspec(dllimport) void* __stdcall GetStdHandle(unsigned long);
extern "C" __declspec(dllimport) int __stdcall PeekNamedPipe(void*, void*, unsigned long, unsigned long*, unsigned long*, unsigned long*);
#else
#include <errno.h>
#include <fcntl.h>
#endif
// readInTurn reads standard input, and lets other goroutines run while there is none.
long readInTurn(void* to, long n) {
	for (i64 tries = 0;; tries++) {
#if USES(output) && !WRITER
		flush();
#endif
#ifdef _WIN32
		if (unsigned long waiting; !PeekNamedPipe(GetStdHandle(-10), 0, 0, 0, &waiting, 0) || waiting) break;
#else
		/// SIO allows neither poll nor select.
		int flags = ::fcntl(0, F_GETFL);
		::fcntl(0, F_SETFL, flags | O_NONBLOCK);
		long got = ::read(0, to, n);
		bool isEmpty = got < 0 && errno == EAGAIN;
		::fcntl(0, F_SETFL, flags);
		if (!isEmpty) return got;
#endif
		if (!standAside(tries)) break;
	}
	return ::read(0, to, n);
}
