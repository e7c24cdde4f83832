#include <bits/stdc++.h>
using namespace std;
using ll = long long;
ll parent[200001], weight[200001];
struct Edge { ll u, v, w; };
ll find(ll v) { return parent[v] == v ? v : parent[v] = find(parent[v]); }
int main() {
  int n; cin >> n;
  vector<Edge> edges(n);
  for (auto& e : edges) cin >> e.u >> e.v >> e.w;
  for (int v = 1; v <= n; v++) parent[v] = v, weight[v] = 1;
  sort(edges.begin(), edges.end(), [](auto& a, auto& b) { return a.w < b.w; });
  ll total = 0;
  for (auto& e : edges) {
    ll u = find(e.u), v = find(e.v);
    if (u == v) continue;
    if (weight[u] < weight[v]) swap(u, v);
    parent[v] = u, weight[u] += weight[v], total += e.w;
  }
  cout << total << '\n';
}
