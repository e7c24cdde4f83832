// Package emit turns type-checked Go into C++, statement for statement.
//
// It starts at main and translates only what it reaches. Which types are ever put
// in an interface decides what an interface call can reach and which type tests
// can succeed, so the program is translated again until those facts stop growing.
//
// The hazards, and where each is handled:
//
//   - Order of evaluation: Go's compiler runs a statement's calls first and reads its
//     variables last, and C++ promises neither. See order.go.
//   - Integer promotion and literals: every expression has exactly the C++ type of its
//     Go type unless it is marked loose. See operators.go and constants.go.
//   - Scope: a C++ name is visible in its own initialiser, so no visible name is
//     ever declared again. See names.go.
//   - Lifetimes: a variable that outlives its block is a reference to a heap cell,
//     as package escape decides. See variables.go and closures.go.
//
// It works on syntax, not on go/ssa, whose form no longer shows what belongs to one
// statement. That also keeps the user's loops, branches and names in the C++.
package emit
