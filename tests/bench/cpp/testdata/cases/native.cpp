#include <bits/stdc++.h>
using namespace std;
using ll = long long;
int main() {
  int cases; cin >> cases;
  while (cases--) {
    int n; cin >> n;
    vector<ll> a(n), stack;
    for (auto& x : a) cin >> x;
    string word; cin >> word;
    ll letters[26] = {}, sum = 0;
    for (int i = 0; i < n; i++) {
      while (!stack.empty() && a[stack.back()] < a[i]) stack.pop_back();
      stack.push_back(i), letters[word[i] - 'a']++, sum += a[i];
    }
    sort(a.begin(), a.end());
    cout << stack.size() << ' ' << a[n / 2] << ' ' << *max_element(letters, letters + 26) << ' ' << double(sum) / n << '\n';
  }
}
