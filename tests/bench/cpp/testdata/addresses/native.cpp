#include <array>
#include <cstdio>
using namespace std;
using ll = long long;

unsigned long long state = 1;
ll randomBelow(ll n) {
  state = state * 6364136223846793005ull + 1442695040888963407ull;
  return ll(state >> 33) % n;
}

const ll modulus = 998244353;
using Matrix = array<array<ll, 2>, 2>;

void multiply(Matrix& m, const Matrix& by) {
  Matrix product;
  for (int i = 0; i < 2; i++)
    for (int j = 0; j < 2; j++) product[i][j] = (m[i][0] * by[0][j] + m[i][1] * by[1][j]) % ::modulus;
  m = product;
}

void raiseTo(ll& best, ll candidate) {
  if (candidate > best) best = candidate;
}

ll euclid(ll a, ll b, ll& x, ll& y) {
  if (b == 0) {
    x = 1, y = 0;
    return a;
  }
  ll nextX, nextY, divisor = euclid(b, a % b, nextX, nextY);
  x = nextY, y = nextX - a / b * nextY;
  return divisor;
}

int main() {
  ll total = 0;
  for (int i = 0; i < 500000; i++) {
    ll x, y, best = 0, a = randomBelow(1000000000), b = randomBelow(1000000000);
    euclid(a, b, x, y);
    Matrix product{{{1, 0}, {0, 1}}};
    for (int j = 0; j < 20; j++) {
      Matrix step{{{randomBelow(100), 1}, {1, 0}}};
      multiply(product, step);
      raiseTo(best, product[0][0]);
    }
    total += x + y + best;
  }
  printf("%lld\n", total);
}
