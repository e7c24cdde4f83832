#include <bits/stdc++.h>
using namespace std;
using ll = long long;
int main() {
  int n; cin >> n;
  vector<char> composite(n + 1);
  vector<ll> primes;
  for (ll i = 2; i <= n; i++)
    if (!composite[i]) {
      primes.push_back(i);
      for (ll j = i * i; j <= n; j += i) composite[j] = true;
    }
  int m = n / 5;
  vector<int> phi(m + 1);
  iota(phi.begin(), phi.end(), 0);
  for (ll p : primes) for (ll j = p; j <= m; j += p) phi[j] -= phi[j] / int(p);
  cout << primes.size() << ' ' << accumulate(phi.begin(), phi.end(), 0ll) << '\n';
}
