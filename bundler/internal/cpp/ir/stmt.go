package ir

import (
	"go/token"
	"slices"
)

// Kind is the kind of a statement. Each comment gives the fields that it uses.
type Kind uint8

// The statements.
const (
	Do         Kind = iota // X, for its effects
	Declare                // Var = X
	Assign                 // X = Y
	Update                 // X Token= Y, for an operator whose C++ meaning is Go's
	If                     // X, Body, Else; Text may explain one that the source does not have
	Loop                   // Init, X (nil for ever), Post, Body, Label
	Each                   // Var takes each element of the slice X, or each key and value of the map X; Body, Label
	Switch                 // X, Cases, Label
	Block                  // Body; Label if a Break leaves it
	Break                  // Label
	Continue               // Label
	Goto                   // Label
	Mark                   // Label, for a Goto
	Return                 // X, which may be nil
	Defer                  // the Lambda X runs when Body ends, in whatever way
	DeferScope             // what DeferIn is given for Var runs when Body ends
	Comment                // Text, or a blank line if that is empty; Trailing if it ends the line before
)

// Stmt is a statement.
type Stmt struct {
	Kind     Kind
	Trailing bool
	Token    token.Token
	Pos      token.Pos
	Var      *Var
	X, Y     *Expr
	Label    *Label
	Text     string

	Init, Post, Body, Else []*Stmt
	Cases                  []*Case
}

// Case is a clause of a Switch. One with no values is the default.
type Case struct {
	Values       []*Expr
	Body         []*Stmt
	FallsThrough bool
}

// Label identifies the target of a branch.
type Label struct{ Name string }

// Eval returns the statement that evaluates x.
func Eval(x *Expr) *Stmt { return &Stmt{Kind: Do, X: x} }

// Let returns the declaration of v.
func Let(v *Var, value *Expr) *Stmt { return &Stmt{Kind: Declare, Var: v, X: value} }

// Set returns an assignment.
func Set(place, value *Expr) *Stmt { return &Stmt{Kind: Assign, X: place, Y: value} }

// When returns an if with no else.
func When(condition *Expr, body ...*Stmt) *Stmt { return &Stmt{Kind: If, X: condition, Body: body} }

// Returning returns the statements that evaluate x and return its value, if it has one.
func Returning(x *Expr) []*Stmt {
	if x.Type == nil {
		return []*Stmt{Eval(x), {Kind: Return}}
	}
	return []*Stmt{{Kind: Return, X: x}}
}

// Last returns the last statement that is not a comment, or nil.
func Last(list []*Stmt) *Stmt {
	for _, s := range slices.Backward(list) {
		if s.Kind != Comment {
			return s
		}
	}
	return nil
}

// Ends reports whether control plainly never passes the end of list.
func Ends(list []*Stmt) bool {
	last := Last(list)
	return last != nil && last.Ends()
}

// Ends reports whether control plainly never passes s.
func (s *Stmt) Ends() bool {
	switch s.Kind {
	case Break, Continue, Goto, Return:
		return true
	case Do:
		return s.X.Op == Native && s.X.Primitive.Effects&NeverReturns != 0
	case If:
		return Ends(s.Body) && Ends(s.Else)
	case Block:
		return s.Label == nil && Ends(s.Body)
	}
	return false
}

// HasMark reports whether a Goto can enter list in its middle.
func HasMark(list []*Stmt) bool {
	return slices.ContainsFunc(list, func(s *Stmt) bool { return s.Kind == Mark })
}
