#include <cstdio>
#include <vector>
using namespace std;
using ll = long long;

unsigned long long state = 1;
ll randomBelow(ll n) {
  state = state * 6364136223846793005ull + 1442695040888963407ull;
  return ll(state >> 33) % n;
}

int main() {
  const ll n = 20000, queens = 11;
  vector<vector<ll>> neighbours(n);
  for (ll v = 1; v < n; v++) {
    ll parent = randomBelow(v);
    neighbours[v].push_back(parent);
    neighbours[parent].push_back(v);
  }
  ll total = 0;
  auto walk = [&](auto& self, ll v, ll parent, ll depth) -> ll {
    ll size = 1;
    for (ll w : neighbours[v])
      if (w != parent) size += self(self, w, v, depth + 1);
    total += size * depth;
    return size;
  };
  for (ll root = 0; root < 400; root++) walk(walk, root, -1, 0);

  vector<char> column(queens), rising(2 * queens), falling(2 * queens);
  ll placements = 0;
  auto place = [&](auto& self, ll row) -> void {
    if (row == queens) {
      placements++;
      return;
    }
    for (ll c = 0; c < queens; c++)
      if (!column[c] && !rising[row + c] && !falling[row - c + queens]) {
        column[c] = rising[row + c] = falling[row - c + queens] = true;
        self(self, row + 1);
        column[c] = rising[row + c] = falling[row - c + queens] = false;
      }
  };
  for (int i = 0; i < 8; i++) place(place, 0);
  printf("%lld %lld\n", total, placements);
}
