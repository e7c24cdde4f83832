#include <bits/stdc++.h>
using namespace std;
using ll = long long;
int main() {
  int n; cin >> n;
  vector<ll> tree(n + 1);
  auto sum = [&](ll i) { ll total = 0; for (; i > 0; i &= i - 1) total += tree[i]; return total; };
  for (int i = 0; i < n; i++) {
    ll a, b, x; cin >> a >> b >> x;
    for (ll k = a; k <= n; k += k & -k) tree[k] += x;
    cout << i << ' ' << sum(max(a, b)) - sum(min(a, b) - 1) << '\n';
  }
}
