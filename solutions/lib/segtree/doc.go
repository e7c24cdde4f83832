// Package segtree combines ranges of an array whose elements change: one at a
// time in a [Tree], a range at a time in a [Lazy] tree.
//
// What "combine" means is given by a [Monoid], and what "change" means by an
// [Action]. Use a ready one ([Sum], [Min], [Max], [AddAssign]), wrap functions
// with [Func] or [LazyFunc], or declare a type with the methods. A declared
// type is the fastest in C++, where its methods are inlined.
//
// Costs count each call of those methods as O(1).
package segtree
