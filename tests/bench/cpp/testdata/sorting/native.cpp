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

struct Job {
  ll start, end;
};

int main() {
  const int n = 500000;
  vector<ll> numbers(2 * n);
  vector<Job> byStart(n);
  for (ll& x : numbers) x = randomBelow(1000000000);
  for (Job& job : byStart) job = {randomBelow(1000000000), randomBelow(1000000000)};
  vector<Job> byEnd = byStart;
  sort(numbers.begin(), numbers.end());
  sort(byStart.begin(), byStart.end(), [](Job a, Job b) { return a.start < b.start; });
  sort(byEnd.begin(), byEnd.end(), [](Job a, Job b) { return a.end < b.end; });
  unsigned long long checksum = 0;
  for (int i = 0; i < n; i++) checksum = checksum * 31 + (numbers[2 * i] + byStart[i].start + byEnd[i].end);
  printf("%llu\n", checksum);
}
