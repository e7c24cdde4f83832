// Package ir is the typed, structured form in which a program is optimised.
//
// It keeps the source's functions, loops, names and comments, and makes explicit
// what Go leaves implicit: index and nil checks, allocation, boxing, and the kind
// of each call.
//
// One invariant carries Go's order of evaluation into C++, which promises none:
// the operands of an expression, and the two sides of an assignment, may be
// evaluated in any order. Whatever must come first is a statement of its own.
// Only And, Or, Cond and Seq order their parts.
//
// Trees are not shared: a pass may overwrite a node in place.
package ir
