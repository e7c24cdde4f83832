// The interface of the organisers' library. Vertices are 1..n and the root is 1.
#ifndef GLOLIB_H
#define GLOLIB_H

// Returns n.
int daj_n();

// Returns the parent of v, for v from 2 to n.
int daj_przelozonego(int v);

// Takes leaf x and returns the opponent's leaf. The last call ends the program.
int ruch(int x);

#endif
