package ir

import "github.com/oigo-cp/oigo/internal/base/signature"

// Bridge ties a Go function to a library task's C++ declaration, which has been checked against it.
type Bridge struct {
	*signature.Function
	// IsExtern is set when the judge defines the function.
	IsExtern bool
	// Lengths gives, for each array parameter of an export, the number of the parameter with its
	// length, or -1 if the declaration gives a number.
	Lengths map[int]int
}
