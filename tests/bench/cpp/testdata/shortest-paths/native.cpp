#include <cstdio>
#include <queue>
#include <vector>
using namespace std;
using ll = long long;

unsigned long long state = 1;
ll randomBelow(ll n) {
  state = state * 6364136223846793005ull + 1442695040888963407ull;
  return ll(state >> 33) % n;
}

struct Arc {
  ll to, length;
  bool operator<(const Arc& other) const { return length > other.length; }
};

int main() {
  const ll n = 100000, far = 1ll << 60;
  vector<vector<Arc>> arcs(n);
  for (ll i = 0; i < 5 * n; i++) {
    ll from = randomBelow(n), to = randomBelow(n);
    arcs[from].push_back({to, randomBelow(1000000)});
  }
  for (ll source = 0; source < 5; source++) {
    vector<ll> distance(n, far);
    distance[source] = 0;
    priority_queue<Arc> q;
    q.push({source, 0});
    ll total = 0;
    while (!q.empty()) {
      Arc nearest = q.top();
      q.pop();
      if (nearest.length > distance[nearest.to]) continue;
      total += nearest.length;
      for (Arc a : arcs[nearest.to])
        if (ll d = nearest.length + a.length; d < distance[a.to]) {
          distance[a.to] = d;
          q.push({a.to, d});
        }
    }
    printf("%lld\n", total);
  }
}
