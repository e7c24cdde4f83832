// Prints the square of a number, which the tutorial's first task asks for.
#include <cstdio>

int main() {
  long long n;
  if (scanf("%lld", &n) == 1) printf("%lld\n", n * n);
}
