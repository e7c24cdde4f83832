#include <cstdio>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;
using ll = long long;

unsigned long long state = 1;
ll randomBelow(ll n) {
  state = state * 6364136223846793005ull + 1442695040888963407ull;
  return ll(state >> 33) % n;
}

int main() {
  for (int round = 0; round < 6; round++) {
    string text;
    for (int i = 0; i < 300000; i++) {
      for (ll letters = 1 + randomBelow(6); letters > 0; letters--) text += char('a' + randomBelow(3));
      text += to_string(randomBelow(30));
      text += ' ';
    }

    unordered_map<string, ll> counts;
    string previous;
    ll ascents = 0;
    for (size_t start = 0, end; (end = text.find(' ', start)) != string::npos; start = end + 1) {
      string word = text.substr(start, end - start);
      counts[word]++;
      ascents += previous + word < word + previous;
      previous = word;
    }

    vector<ll> border(text.size());
    ll borders = 0;
    for (size_t i = 1, k = 0; i < text.size(); i++) {
      while (k > 0 && text[i] != text[k]) k = border[k - 1];
      if (text[i] == text[k]) k++;
      border[i] = k;
      borders += k;
    }

    ll matches = 0;
    for (size_t at = 0; (at = text.find("abca", at)) != string::npos; at += 4) matches++;
    printf("%zu %lld %lld %lld\n", counts.size(), ascents, borders, matches);
  }
}
