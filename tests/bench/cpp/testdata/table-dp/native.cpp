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

int main() {
  const ll n = 1500, modulus = 1000000007;
  vector<vector<ll>> table(n + 1, vector<ll>(n + 1));
  vector<unsigned char> a(n), b(n);
  for (int round = 0; round < 12; round++) {
    for (ll i = 0; i < n; i++) {
      a[i] = randomBelow(4), b[i] = randomBelow(4);
      table[i + 1][0] = table[0][i + 1] = i + 1;
    }
    for (ll i = 1; i <= n; i++)
      for (ll j = 1; j <= n; j++)
        table[i][j] = min({table[i - 1][j] + 1, table[i][j - 1] + 1, table[i - 1][j - 1] + (a[i - 1] != b[j - 1])});
    ll distance = table[n][n];
    for (ll i = 1; i <= n; i++)
      for (ll j = 1; j <= n; j++) table[i][j] = (table[i - 1][j] * a[j - 1] + table[i][j - 1]) % modulus;
    printf("%lld %lld\n", distance, table[n][n]);
  }
}
