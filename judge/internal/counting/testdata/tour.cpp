// Each scene, named by the argument, takes another way through the code.
#include <setjmp.h>
#include <signal.h>
#include <ucontext.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstring>
#include <functional>
#include <iostream>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

static volatile int one = 1;

struct Noisy {
  ~Noisy() { std::cout << "unwound\n"; }
};

static int fall(int depth) {
  Noisy noisy;
  if (depth == 0) throw std::out_of_range("bottom");
  return fall(depth - one) + 1;
}

// The cases fall into each other, so only the table tells that they start blocks.
__attribute__((noinline)) static unsigned dispatch(int code, unsigned x) {
  switch (code) {
    case 0: x = x * 3 + one; [[fallthrough]];
    case 1: x ^= x >> (2 + one); [[fallthrough]];
    case 2: x += 77 * one; [[fallthrough]];
    case 3: x *= x | one; [[fallthrough]];
    case 4: x -= 5 * one; [[fallthrough]];
    case 5: x <<= one; [[fallthrough]];
    case 6: x += one;
  }
  return x;
}

static int descend(int depth) {
  volatile int frame = depth;
  return depth == 0 ? 0 : descend(depth - 1) + (frame & 1);
}

static ucontext_t home, fibre;
static char fibre_stack[1 << 16];
static jmp_buf start;

int main(int, char** argv) {
  std::map<std::string, std::function<void()>> scenes;
  scenes["streams"] = [] { std::cout << std::pow(1.5, 2.5 * one) << ' ' << sqrtl(2.0L * one) << ' ' << 123456789012345LL / one << '\n'; };
  scenes["copying"] = [] {
    std::vector<char> a(30000, 'a'), b(30000);
    for (size_t n = 1; n < a.size(); n = 2 * n + one) memmove(b.data() + one, a.data(), n), memset(a.data(), n, n);
    std::cout << memcmp(a.data(), b.data(), 100) / 256 << strlen(b.data() + 1) << '\n';
  };
  scenes["sorting"] = [] {
    std::vector<long long> v;
    for (int i = 0; i < 200; i++) v.push_back(i * 7919LL % 211 << 31);
    std::sort(v.begin(), v.end());
    std::cout << v[100] << '\n';
  };
  scenes["switch"] = [] {
    unsigned x = 1;
    for (int i = 0; i < 1000; i++) x = dispatch(i % 8, x);
    std::cout << x << '\n';
  };
  scenes["exception"] = [] {
    try {
      fall(2);
    } catch (const std::exception& e) {
      std::cout << e.what() << '\n';
    }
  };
  scenes["fibres"] = [] {
    getcontext(&fibre);
    fibre.uc_stack = {fibre_stack, 0, sizeof fibre_stack};
    fibre.uc_link = &home;
    makecontext(&fibre, [] { for (int i = 0; i < 3; i++) std::cout << i, swapcontext(&fibre, &home); }, 0);
    for (int i = 0; i < 4; i++) swapcontext(&home, &fibre), std::cout << "home\n";
  };
  scenes["longjmp"] = [] {
    if (setjmp(start) == 0) longjmp(start, 1);
    std::cout << "back\n";
  };
  scenes["clock"] = [] { std::cout << (std::chrono::steady_clock::now().time_since_epoch().count() > 0 && time(nullptr) > 0) << descend(2000); };
  scenes["handler"] = [] {
    signal(SIGSEGV, [](int) { _exit(descend(2000) / 200); });
    *(volatile int*)(long)one = 1;
  };
  // Nine instructions a turn, with a carry that is live from block to block.
  scenes["known"] = [&] {
    static char bytes[64];
    long turns = atol(argv[2]), carries = 0, count;
    char* at;
    asm volatile(
        "1: stc; mov %4, %3; mov $64, %%ecx; rep stosb; jmp 2f\n"
        "2: loop 3f\n"
        "3: adc $0, %1; dec %0; jnz 1b"
        : "+r"(turns), "+r"(carries), "=&c"(count), "=&D"(at) : "a"(bytes) : "memory");
    std::cout << carries;
  };
  scenes["exit"] = [] { _exit(descend(2000) / 100); };
  scenes.at(argv[1])();
}
