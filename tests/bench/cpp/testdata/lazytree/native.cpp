#include <bits/stdc++.h>
using namespace std;
using ll = long long;
struct Node { ll best, added; };
vector<Node> t;
void add(ll o, ll x) { t[o].best += x, t[o].added += x; }
void push(ll o) { if (ll x = t[o].added) add(o << 1, x), add(o << 1 | 1, x), t[o].added = 0; }
void update(ll o, ll l, ll r, ll from, ll to, ll x) {
  if (from <= l && r <= to) return add(o, x);
  push(o);
  ll m = (l + r) >> 1;
  if (from <= m) update(o << 1, l, m, from, to, x);
  if (m < to) update(o << 1 | 1, m + 1, r, from, to, x);
  t[o].best = max(t[o << 1].best, t[o << 1 | 1].best);
}
ll query(ll o, ll l, ll r, ll from, ll to) {
  if (from <= l && r <= to) return t[o].best;
  push(o);
  ll m = (l + r) >> 1, best = 0;
  if (from <= m) best = query(o << 1, l, m, from, to);
  if (m < to) best = max(best, query(o << 1 | 1, m + 1, r, from, to));
  return best;
}
int main() {
  ll n, answer = 0; cin >> n;
  t.resize(4 * n);
  for (int i = 0; i < n; i++) {
    ll a, b, x; cin >> a >> b >> x;
    if (x % 2 == 0) update(1, 1, n, min(a, b), max(a, b), x);
    else answer ^= query(1, 1, n, min(a, b), max(a, b));
  }
  cout << answer << '\n';
}
