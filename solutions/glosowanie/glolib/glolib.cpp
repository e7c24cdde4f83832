// The library over standard input and output, so that the interactor that
// judges main.go judges the file for SIO too.
#include "glolib.h"

#include <cstdio>
#include <cstdlib>
#include <vector>

namespace {

const int max_vertices = 1000000;

[[noreturn]] void fail(const char* reason) {
  std::fprintf(stderr, "glolib: %s\n", reason);
  std::exit(1);
}

// Reads the tree on first use. The result is indexed by vertex.
const std::vector<int>& parents() {
  static std::vector<int> parent;
  if (!parent.empty()) return parent;
  int n;
  if (std::scanf("%d", &n) != 1 || n < 1 || n > max_vertices) fail("n must be from 1 to 1000000");
  parent.resize(n + 1);
  for (int v = 2; v <= n; v++) {
    if (std::scanf("%d", &parent[v]) != 1) fail("expected the parents of 2..n");
  }
  return parent;
}

}  // namespace

int daj_n() { return static_cast<int>(parents().size()) - 1; }

int daj_przelozonego(int v) {
  if (v < 2 || v > daj_n()) fail("daj_przelozonego takes a vertex from 2 to n");
  return parents()[v];
}

int ruch(int x) {
  static int free_leaves = [] {
    std::vector<bool> inner(parents().size());
    for (int p : parents()) {
      if (p >= 1 && p <= daj_n()) inner[p] = true;
    }
    int leaves = 0;
    for (int v = 1; v <= daj_n(); v++) leaves += !inner[v];
    return leaves;
  }();

  std::printf("%d\n", x);
  std::fflush(stdout);
  int reply = 0;
  if (std::scanf("%d", &reply) == 0) fail("expected the opponent's leaf");
  free_leaves -= 2;
  if (free_leaves < 0 && reply == 0) std::exit(0);
  return reply;
}
