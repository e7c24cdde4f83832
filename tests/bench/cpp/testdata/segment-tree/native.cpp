#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;
using ll = long long;

unsigned long long state = 1;
ll randomBelow(ll n) {
  state = state * 6364136223846793005ull + 1442695040888963407ull;
  return ll(state >> 33) % n;
}

struct Span {
  ll sum, bestPrefix;
};

Span combine(Span a, Span b) { return {a.sum + b.sum, max(a.bestPrefix, a.sum + b.bestPrefix)}; }

struct Tree {
  vector<Span> nodes;

  void set(ll node, ll low, ll high, ll at, Span value) {
    if (high - low == 1) {
      nodes[node] = value;
      return;
    }
    if (ll middle = (low + high) / 2; at < middle) set(2 * node, low, middle, at, value);
    else set(2 * node + 1, middle, high, at, value);
    nodes[node] = combine(nodes[2 * node], nodes[2 * node + 1]);
  }

  Span fold(ll node, ll low, ll high, ll from, ll to) {
    if (to <= low || high <= from) return {};
    if (from <= low && high <= to) return nodes[node];
    ll middle = (low + high) / 2;
    return combine(fold(2 * node, low, middle, from, to), fold(2 * node + 1, middle, high, from, to));
  }
};

int main() {
  const ll n = 100000;
  Tree tree{vector<Span>(4 * n)};
  ll total = 0;
  for (int i = 0; i < 500000; i++) {
    ll at = randomBelow(n), x = randomBelow(2001) - 1000;
    tree.set(1, 0, n, at, {x, max(x, 0ll)});
    ll from = randomBelow(n), to = randomBelow(n);
    total += tree.fold(1, 0, n, min(from, to), max(from, to) + 1).bestPrefix;
  }
  printf("%lld\n", total);
}
