#include <iostream>
#include <vector>
using namespace std;
using ll = long long;

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  ll n;
  cin >> n;
  vector<ll> numbers(n);
  for (ll& x : numbers) cin >> x;
  ll sum = 0;
  for (ll x : numbers) {
    sum += x;
    cout << sum << '\n';
  }
}
