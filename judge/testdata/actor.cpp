// The C++ counterpart of actor/: it performs the actions on its standard input.
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>

static char* volatile kept;
static char noise[1 << 16];

static long depth(long n) {
  volatile char frame[180];
  frame[0] = 1;
  return n == 0 ? 0 : depth(n - 1) + frame[0];
}

static void* idle(void*) { return nullptr; }

static void* outlive(void* mebibytes) {
  usleep(10000);
  memset(kept = (char*)malloc((long)mebibytes << 20), 1, (long)mebibytes << 20);
  pause();
  return nullptr;
}

// SIO forbids sched_getaffinity.
static int processors() {
  char status[8192] = {};
  int file = open("/proc/self/status", O_RDONLY), count = 0;
  read(file, status, sizeof status - 1);
  close(file);
  for (char* c = strchr(strstr(status, "Cpus_allowed:"), '\t') + 1; *c != '\n'; c++)
    if (*c != ',') count += __builtin_popcount(*c <= '9' ? *c - '0' : *c - 'a' + 10);
  return count;
}

// Compares the page of the first instruction with the file of this static program.
static bool code_is_intact() {
  extern char __executable_start;
  char* page = (char*)(getauxval(AT_ENTRY) & ~4095ul);
  char saved[4096];
  int file = open("/proc/self/exe", O_RDONLY);
  return pread(file, saved, sizeof saved, page - &__executable_start) == sizeof saved && memcmp(saved, page, sizeof saved) == 0;
}

int main() {
  char verb[32];
  long n;
  pthread_t thread;
  while (scanf("%31s %ld", verb, &n) == 2) {
    auto is = [&](const char* name) { return strcmp(verb, name) == 0; };
    size_t bytes = (size_t)n << 20;
    if (is("say")) printf("%ld\n", n);
    if (is("allocate")) memset(kept = (char*)malloc(bytes), 1, bytes);
    if (is("reserve")) kept = (char*)mmap(nullptr, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (is("grow")) kept = (char*)realloc(kept, bytes);
    if (is("free")) free(kept), kept = nullptr;
    if (is("nibble"))
      for (long i = 0; i < n; i++) *(kept = (char*)malloc(1000)) = 1;
    if (is("recurse")) printf("%ld\n", depth(n));
    if (is("spin"))
      for (volatile long i = 0; i < n;) i = i + 1;
    if (is("stall"))  // takes this many milliseconds of CPU time, and few instructions
      while (clock() < n * (CLOCKS_PER_SEC / 1000)) getrandom(noise, sizeof noise, 0);
    if (is("flood"))
      for (;;) puts("1234567");
    if (is("crash")) *(volatile int*)n = 1;
    if (is("abort")) abort();
    if (is("fork") && fork() == 0) _exit(0);
    if (is("thread")) pthread_create(&thread, nullptr, idle, nullptr), pthread_join(thread, nullptr);
    if (is("outlive")) pthread_create(&thread, nullptr, outlive, (void*)n), pthread_exit(nullptr);
    if (is("exec")) execl("/bin/true", "true", nullptr);
    if (is("socket")) socket(AF_INET, SOCK_STREAM, 0);
    if (is("yield")) sched_yield();
    if (is("poll")) poll(nullptr, 0, 0);
    if (is("affinity")) sched_getaffinity(0, 0, nullptr);
    if (is("close")) close(n);
    if (is("handler")) signal(SIGUSR1, [](int) {}), raise(SIGUSR1);
    if (is("seek")) printf("%d\n", lseek(n, 0, SEEK_CUR) < 0 && errno == ESPIPE);
    if (is("create")) printf("%d\n", fopen("notes.txt", "w") != nullptr);
    if (is("sleep")) usleep(n * 1000);
    if (is("intact")) printf("%d\n", code_is_intact());
    if (is("processors"))
      while (processors() != n) continue;
    if (is("advise")) printf("%d\n", madvise(nullptr, 0, MADV_NORMAL) < 0 && errno == EINVAL);
  }
}
