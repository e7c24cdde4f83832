//oigo:part goExit goMapPages goUnmapPages goRead goWrite goGrowStack
[[noreturn]] void goExit(i64 status);
char* goMapPages(usize bytes);
void goUnmapPages(void* start, usize bytes);
i64 goRead(void* to, long n);
void goWrite(i64 fd, const void* from, long n);
void goGrowStack();

//oigo:system goExit
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>
// exit, not _exit: a judge's library may have output buffered.
void goExit(i64 status) { ::exit(status); }
char* goMapPages(usize bytes) {
  void* start = ::mmap(0, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (start == MAP_FAILED) goWrite(2, "out of memory\n", 14), goExit(2);
  return (char*)start;
}
void goUnmapPages(void* start, usize bytes) { ::munmap(start, bytes); }
i64 goRead(void* to, long n) { return n = ::read(0, to, n), n < 0 ? 0 : n; }
void goWrite(i64 fd, const void* from, long n) {
  for (long done; n > 0 && (done = ::write(fd, from, n)) > 0; n -= done) from = (char*)from + done;
}
// Go's stack grows to 1 GB. SIO's is large already and hides its limit, so nothing is set there.
void goGrowStack() {
  struct ::rlimit limit;
  if (!::getrlimit(RLIMIT_STACK, &limit) && limit.rlim_cur < 1 << 24 && limit.rlim_max >= 1 << 30)
    limit.rlim_cur = 1 << 30, ::setrlimit(RLIMIT_STACK, &limit);
}

//oigo:part goNow
i64 goNow();

//oigo:system goNow
#include <time.h>
i64 goNow() {
  struct ::timespec t;
  ::clock_gettime(CLOCK_REALTIME, &t);
  return t.tv_sec * 1000000000ll + t.tv_nsec;
}
