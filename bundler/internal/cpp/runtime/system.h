//oigo:late writeAll
#include <unistd.h>
void writeAll(int file, const char* p, long n) {
	for (long done; n > 0 && (done = ::write(file, p, n)) > 0; n -= done) p += done;
}

//oigo:late growStack
/// Go's stack grows to 1 GB. SIO's is large already and hides its limit, so nothing is set there.
/// On Windows, the linker fixes the size.
void growStack() {
#ifndef _WIN32
#include <sys/resource.h>
	::rlimit limit;
	if (!::getrlimit(RLIMIT_STACK, &limit) && limit.rlim_cur < 1 << 24 && limit.rlim_max >= 1 << 30)
		limit.rlim_cur = 1 << 30, ::setrlimit(RLIMIT_STACK, &limit);
#endif
}

//oigo:part now
i64 now();

//oigo:late now
#include <sys/time.h>
i64 now() {
	::timeval t;
	::gettimeofday(&t, 0);
	return t.tv_sec * 1000000000ll + t.tv_usec * 1000ll;
}

//oigo:part arguments programArguments
char** programArguments;
inline Slice<Str> arguments() {
	Slice<Str> all{};
	for (char** p = programArguments; p && *p; p++) push(all, fromCString(*p));
	return all;
}

//oigo:part environment
Slice<Str> environment();

//oigo:late environment environ
#ifdef _WIN32
#include <stdlib.h>
#else
extern "C" char** environ;
#endif
Slice<Str> environment() {
	Slice<Str> all{};
	for (char** p = environ; p && *p; p++) push(all, fromCString(*p));
	return all;
}
