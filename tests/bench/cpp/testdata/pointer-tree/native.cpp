#include <cstdio>
#include <utility>
using namespace std;
using ll = long long;

unsigned long long state = 1;
ll randomBelow(ll n) {
  state = state * 6364136223846793005ull + 1442695040888963407ull;
  return ll(state >> 33) % n;
}

struct Node {
  Node *left, *right;
  ll key, priority, size;
};

ll sizeOf(Node* t) { return t ? t->size : 0; }

Node* update(Node* t) {
  t->size = sizeOf(t->left) + 1 + sizeOf(t->right);
  return t;
}

pair<Node*, Node*> split(Node* t, ll key) {
  if (!t) return {};
  if (t->key < key) {
    auto [below, rest] = split(t->right, key);
    t->right = below;
    return {update(t), rest};
  }
  auto [below, rest] = split(t->left, key);
  t->left = rest;
  return {below, update(t)};
}

Node* merge(Node* a, Node* b) {
  if (!a) return b;
  if (!b) return a;
  if (a->priority > b->priority) {
    a->right = merge(a->right, b);
    return update(a);
  }
  b->left = merge(a, b->left);
  return update(b);
}

int main() {
  Node* root = nullptr;
  ll total = 0;
  for (int i = 0; i < 400000; i++) {
    ll key = randomBelow(100000);
    auto [below, rest] = split(root, key);
    auto [equal, above] = split(rest, key + 1);
    total += sizeOf(below);
    if (equal) delete equal;
    else below = merge(below, new Node{nullptr, nullptr, key, randomBelow(1 << 30), 1});
    root = merge(below, above);
  }
  printf("%lld %lld\n", total, sizeOf(root));
}
