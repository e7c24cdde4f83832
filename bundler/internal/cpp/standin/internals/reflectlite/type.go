//oigo:replace

// Package reflectlite stands in for the little of the real one that package context needs.
package reflectlite

import "github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"

// Type is the type of a value.
type Type struct{ of any }

// TypeOf returns the type of x.
func TypeOf(x any) Type { return Type{x} }

func (t Type) String() string { return rt.TypeName(t.of) }

// Comparable reports whether values of the type can be compared.
func (t Type) Comparable() bool { return rt.Comparable(t.of) }
