// Its #line directives stand for those of a traced bundle.
#include <cstddef>

static volatile int sink;

extern "C" __attribute__((noipa)) void oigo_allocated(size_t) {}

__attribute__((always_inline)) inline void inlined(int n) {
  for (int i = 0; i < n; i++) sink = i;
}

__attribute__((noipa)) void called(int n, void (*callback)()) {
  if (callback) callback();
  inlined(n);
}

__attribute__((noipa)) void allocate(size_t bytes) {
  oigo_allocated(bytes);
  sink = 0;
}

#line 10 "/user/main.go"
void callback() { called(100000, nullptr); }
int main() {
#line 20 "/user/main.go"
  inlined(200000);
#line 30 "/user/main.go"
  called(400000, callback);
#line 40 "/user/main.go"
  for (int i = 0; i < 3; i++) allocate(2000000000);
}
