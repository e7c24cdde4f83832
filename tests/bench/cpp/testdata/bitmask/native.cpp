#include <bits/stdc++.h>
using namespace std;
using ll = long long;
int main() {
  int n; cin >> n;
  vector<vector<ll>> distance(n, vector<ll>(n)), best(1 << n, vector<ll>(n, 1e18));
  for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) distance[i][j] = (i * 7919 + j * 104729) % 1000 + 1;
  best[1][0] = 0;
  for (int set = 1; set < 1 << n; set++)
    for (int v = 0; v < n; v++) {
      if (!(set >> v & 1) || best[set][v] == ll(1e18)) continue;
      for (int w = 0; w < n; w++)
        if (!(set & 1 << w)) best[set | 1 << w][w] = min(best[set | 1 << w][w], best[set][v] + distance[v][w]);
    }
  cout << best[(1 << n) - 1][n - 1] << '\n';
}
