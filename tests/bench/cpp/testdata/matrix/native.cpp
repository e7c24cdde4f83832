#include <bits/stdc++.h>
using namespace std;
using ll = long long;
using Matrix = vector<vector<ll>>;
Matrix times(const Matrix& a, const Matrix& b) {
  int n = a.size();
  Matrix c(n, vector<ll>(n));
  for (int i = 0; i < n; i++)
    for (int k = 0; k < n; k++)
      for (int j = 0; j < n; j++) c[i][j] = (c[i][j] + a[i][k] * b[k][j]) % 1000000007;
  return c;
}
int main() {
  int n, power; cin >> n >> power;
  Matrix base(n, vector<ll>(n)), result = base;
  for (int i = 0; i < n; i++) {
    result[i][i] = 1;
    for (int j = 0; j < n; j++) base[i][j] = (i * 31 + j * 17) % 101;
  }
  for (; power > 0; power /= 2) {
    if (power % 2) result = times(result, base);
    base = times(base, base);
  }
  cout << result[0][n - 1] << '\n';
}
