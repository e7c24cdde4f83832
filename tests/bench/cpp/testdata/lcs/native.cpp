#include <bits/stdc++.h>
using namespace std;
using ll = long long;
int n, table[2501][2501], memo[1001][1001];
string a, b;
int longest(int i, int j) {
  if (!i || !j) return 0;
  if (!memo[i][j]) memo[i][j] = a[i - 1] == b[j - 1] ? longest(i - 1, j - 1) + 2 : max(longest(i - 1, j), longest(i, j - 1)) + 1;
  return memo[i][j] - 1;
}
int main() {
  cin >> n >> a >> b;
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= n; j++) table[i][j] = a[i - 1] == b[j - 1] ? table[i - 1][j - 1] + 1 : max(table[i - 1][j], table[i][j - 1]);
  cout << table[n][n] << ' ' << longest(1000, 1000) << '\n';
}
