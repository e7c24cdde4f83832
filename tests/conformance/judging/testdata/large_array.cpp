// A typical solution: iostream, containers, and a large array that is mostly untouched.
#include <iostream>
#include <map>
#include <vector>

int table[10'000'000];

int main() {
  int n;
  std::cin >> n;
  std::vector<long long> v;
  std::map<int, int> m;
  for (int i = 0; i < n; i++) v.push_back(i), m[i % 50'000] = table[i % 1000]++;
  std::cerr << v.size() + m.size() << "\n";
}
