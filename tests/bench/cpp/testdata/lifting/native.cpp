#include <bits/stdc++.h>
using namespace std;
using ll = long long;
vector<vector<ll>> children;
vector<array<ll, 18>> up;
vector<ll> enter, leave;
ll timer;
void visit(ll v) {
  enter[v] = timer++;
  for (int k = 1; k < 18; k++) up[v][k] = up[up[v][k - 1]][k - 1];
  for (ll w : children[v]) visit(w);
  leave[v] = timer;
}
bool isAbove(ll u, ll v) { return enter[u] <= enter[v] && leave[v] <= leave[u]; }
int main() {
  ll n, sum = 0; cin >> n;
  children.resize(n), up.resize(n), enter.resize(n), leave.resize(n);
  vector<array<ll, 2>> queries(n);
  for (ll v = 0, x; v < n; v++) {
    cin >> queries[v][0] >> queries[v][1] >> x;
    if (v > 0) children[up[v][0] = v - 1 - x % min(v, 20ll)].push_back(v);
  }
  visit(0ll);
  for (auto q : queries) {
    ll u = q[0] - 1, v = q[1] - 1;
    if (!isAbove(u, v)) {
      for (int k = 17; k >= 0; k--) if (!isAbove(up[u][k], v)) u = up[u][k];
      u = up[u][0];
    }
    sum += u;
  }
  cout << sum << '\n';
}
