#include "lib.h"
long long ask(int a, unsigned long long b, bool c, double d) { return a + b + c + d * 2; }
string greet(const string& name, const char* mark) { return "hi " + name + mark + ::name(); }
vector<vector<int>> square(vector<bool> bits) { return {{bits[0], bits[1]}, {}}; }
int length(const char* text) { return text ? strlen(text) : -1; }
const char* nothing() { return nullptr; }
void fill_in(int n, int a[], vector<string>& words) { a[n - 1] += 5, words[0] += "!"; }
int main() {
  long long a[] = {1, 1ll << 40};
  init(2, a, {3, 4}, "text");
  cout << a[0] << endl;
  for (string word : answer(2)) cout << word << endl;
}
