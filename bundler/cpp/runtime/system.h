//oigo:late writeAll
#include <unistd.h>
void writeAll(int file, const char* p, long n) {
	for (long done; n > 0 && (done = ::write(file, p, n)) > 0; n -= done) p += done;
}

//oigo:late growStack
#include <sys/resource.h>
/// Go's stack grows to 1 GB. SIO's is large already and hides its limit, so nothing is set there.
void growStack() {
	::rlimit limit;
	if (!::getrlimit(RLIMIT_STACK, &limit) && limit.rlim_cur < 1 << 24 && limit.rlim_max >= 1 << 30)
		limit.rlim_cur = 1 << 30, ::setrlimit(RLIMIT_STACK, &limit);
}

//oigo:part now
i64 now();

//oigo:late now
#include <time.h>
i64 now() {
	::timespec t;
	::clock_gettime(CLOCK_REALTIME, &t);
	return t.tv_sec * 1000000000ll + t.tv_nsec;
}

//oigo:part arguments programArguments
char** programArguments;
inline Slice<Str> arguments() {
	Slice<Str> all{};
	for (char** p = programArguments; p && *p; p++) push(all, fromCString(*p));
	return all;
}
