// The judge's side of the example. A test holds n and the secret.
#include "guesslib.h"

#include <cstdio>
#include <cstdlib>

static int secret;

int get_n() {
    int n;
    if (std::scanf("%d %d", &n, &secret) != 2) std::exit(1);
    return n;
}

bool is_at_most(int x) { return secret <= x; }

void answer(int x) { std::puts(x == secret ? "correct" : "wrong"); }
