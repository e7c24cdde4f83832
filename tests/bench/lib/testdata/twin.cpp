// The workloads of ../workloads, written as a contestant would with ac-library.
#include <algorithm>
#include <atcoder/convolution>
#include <atcoder/dsu>
#include <atcoder/fenwicktree>
#include <atcoder/lazysegtree>
#include <atcoder/maxflow>
#include <atcoder/modint>
#include <atcoder/scc>
#include <atcoder/segtree>
#include <atcoder/string>
#include <climits>
#include <cstdio>
#include <map>
#include <string>
#include <vector>

namespace {

using ll = long long;
using mint = atcoder::modint998244353;

unsigned long long state, checksum;

int draw(int n) {
  state = state * 6364136223846793005ULL + 1442695040888963407ULL;
  return (state >> 32) * n >> 32;
}

std::pair<int, int> draw_range(int n) {
  int l = draw(n + 1), r = draw(n + 1);
  return {std::min(l, r), std::max(l, r)};
}

std::vector<ll> draw_values(int n, int limit) {
  std::vector<ll> values(n);
  for (ll &x : values) x = draw(limit);
  return values;
}

void record(ll x) { checksum = checksum * 1000003 + x; }

ll larger(ll a, ll b) { return std::max(a, b); }
ll lowest() { return LLONG_MIN; }

void point_updates() {
  const int n = 500000;
  atcoder::segtree<ll, larger, lowest> t(draw_values(n, 1e9));
  for (int q = 0; q < 500000; q++) {
    int i = draw(n);
    t.set(i, draw(1e9));
    auto [l, r] = draw_range(n);
    record(t.prod(l, r));
    ll limit = 1000000000 - draw(1e6);
    record(t.max_right(draw(n), [&](ll x) { return x < limit; }));
  }
}

struct Span { mint sum, length; };
struct Affine { mint times, plus; };
Span combine(Span a, Span b) { return {a.sum + b.sum, a.length + b.length}; }
Span empty_span() { return {}; }
Span apply(Affine f, Span s) { return {f.times * s.sum + f.plus * s.length, s.length}; }
Affine compose(Affine g, Affine f) { return {g.times * f.times, g.times * f.plus + g.plus}; }
Affine no_change() { return {1, 0}; }

void range_updates() {
  const int n = 500000;
  std::vector<Span> spans(n);
  for (Span &s : spans) s = {draw(1e9), 1};
  atcoder::lazy_segtree<Span, combine, empty_span, Affine, apply, compose, no_change> t(spans);
  for (int q = 0; q < 150000; q++) {
    auto [l, r] = draw_range(n);
    t.apply(l, r, {draw(1e9), draw(1e9)});
    auto [from, to] = draw_range(n);
    record(t.prod(from, to).sum.val());
  }
}

void prefix_sums() {
  const int n = 500000;
  atcoder::fenwick_tree<ll> t(n);
  for (int q = 0; q < 2000000; q++) {
    int i = draw(n);
    t.add(i, draw(1e9));
    auto [l, r] = draw_range(n);
    record(t.sum(l, r));
  }
}

void merges() {
  const int n = 500000;
  for (int round = 0; round < 10; round++) {
    atcoder::dsu sets(n);
    for (int q = 0; q < n; q++) {
      int a = draw(n);
      sets.merge(a, draw(n));
      record(sets.size(draw(n)));
    }
  }
}

void maximum_flows() {
  const int half = 30000;
  atcoder::mf_graph<ll> g(2 * half + 2);
  for (int v = 0; v < half; v++) {
    g.add_edge(2 * half, v, 1);
    g.add_edge(half + v, 2 * half + 1, 1);
  }
  for (int i = 0; i < 3 * half; i++) {
    int from = draw(half);
    g.add_edge(from, half + draw(half), 1);
  }
  record(g.flow(2 * half, 2 * half + 1));

  const int side = 150, cells = side * side;
  g = atcoder::mf_graph<ll>(cells + 2);
  for (int row = 0; row < side; row++) {
    g.add_edge(cells, row * side, 1e9);
    g.add_edge(row * side + side - 1, cells + 1, 1e9);
  }
  for (int v = 0; v < cells; v++) {
    if (v % side < side - 1) g.add_edge(v, v + 1, draw(1000));
    if (v + side < cells) {
      g.add_edge(v, v + side, draw(1000));
      g.add_edge(v + side, v, draw(1000));
    }
  }
  record(g.flow(cells, cells + 1));
}

void components() {
  const int n = 300000;
  for (int m : {n, 2 * n, 4 * n}) {
    atcoder::scc_graph g(n);
    for (int i = 0; i < m; i++) {
      int from = draw(n);
      g.add_edge(from, draw(n));
    }
    ll total = 0;
    for (const auto &group : g.scc()) total += ll(group.size()) * group.size() * (group[0] + 1);
    record(total);
  }
}

void products() {
  const int n = 500000;
  for (int round = 0; round < 2; round++) {
    auto a = draw_values(n, 998244353), b = draw_values(n, 998244353);
    for (ll x : atcoder::convolution(a, b)) record(x);
  }
  auto a = draw_values(n / 2, 1e6), b = draw_values(n / 2, 1e6);
  for (ll x : atcoder::convolution_ll(a, b)) record(x);
}

void suffixes() {
  for (int letters : {2, 26}) {
    std::string text(1000000, 'a');
    for (char &c : text) c += draw(letters);
    auto array = atcoder::suffix_array(text);
    auto lcp = atcoder::lcp_array(text, array);
    for (size_t i = 0; i < lcp.size(); i++) record(array[i] + lcp[i]);
  }
}

}  // namespace

int main(int, char **argv) {
  std::map<std::string, void (*)()> workloads = {
      {"segtree", point_updates}, {"lazy-segtree", range_updates}, {"fenwick", prefix_sums},
      {"dsu", merges},            {"maxflow", maximum_flows},      {"scc", components},
      {"convolution", products},  {"suffix-array", suffixes}};
  workloads.at(argv[1])();
  std::printf("%llu", checksum);
}
