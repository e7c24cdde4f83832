#ifndef GUESSLIB_H
#define GUESSLIB_H

int get_n();             // the secret is in 1..n; call this first
bool is_at_most(int x);  // whether the secret is at most x
void answer(int x);      // names the secret

#endif
