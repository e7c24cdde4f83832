//oigo:replace

// Package reflect stands in for the one function of the real package that needs no description of types at run time.
package reflect

import "github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"

// DeepEqual reports whether x and y are alike in everything that they lead to.
//
//oigo:intrinsic
func DeepEqual(x, y any) bool { return rt.DeepEqual(x, y) }

// A visit is two pointers, slices or maps that are being compared, with the number of their type.
type visit struct {
	x, y uint64
	kind int
}

// visits ends the comparison of a cycle. The compiler's functions keep it for the types that can have one.
var visits map[visit]bool

func startVisits() { visits = map[visit]bool{} }

func isVisited(x, y uint64, kind int) bool {
	seen := visits[visit{x, y, kind}]
	visits[visit{x, y, kind}] = true
	return seen
}
