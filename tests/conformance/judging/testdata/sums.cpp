// Prints the sum of each pair of numbers as soon as it has read them.
#include <cstdio>

int main() {
  for (long long a, b; scanf("%lld %lld", &a, &b) == 2; fflush(stdout)) printf("%lld\n", a + b);
}
