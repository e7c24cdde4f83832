#include <cstdio>
#include <unordered_map>
#include <unordered_set>
using namespace std;
using ll = long long;

unsigned long long state = 1;
ll randomBelow(ll n) {
  state = state * 6364136223846793005ull + 1442695040888963407ull;
  return ll(state >> 33) % n;
}

struct Cell {
  ll x, y;
  bool operator==(const Cell& other) const { return x == other.x && y == other.y; }
};

struct CellHash {
  size_t operator()(const Cell& c) const { return c.x * 1000003 + c.y; }
};

int main() {
  unordered_map<ll, ll> counts;
  unordered_set<Cell, CellHash> visited;
  ll total = 0;
  for (int i = 0; i < 1500000; i++) {
    counts[randomBelow(200000) * 7]++;
    if (auto found = counts.find(randomBelow(1400000)); found != counts.end()) total += found->second;
    Cell c{randomBelow(400), randomBelow(400)};
    if (!visited.erase(c)) visited.insert(c);
  }
  for (auto [key, count] : counts) total += key * count;
  printf("%lld %zu %zu\n", total, counts.size(), visited.size());
}
