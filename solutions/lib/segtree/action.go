package segtree

import "github.com/oigo-cp/oigo/solutions/lib/numeric"

// An Action is a monoid of values S together with updates U on them.
type Action[S, U any] interface {
	Monoid[S]
	// Apply updates a value. Updating two values and combining them must
	// equal combining them and updating the result.
	Apply(u U, value S) S
	// Compose returns the update that does first and then second.
	Compose(first, second U) U
}

// A FuncAction is an [Action] made by [LazyFunc].
type FuncAction[S, U any] struct {
	FuncMonoid[S]
	apply   func(u U, value S) S
	compose func(first, second U) U
}

// LazyFunc makes an action of functions that behave as the methods of [Action], in O(1).
func LazyFunc[S, U any](identity S, combine func(left, right S) S, apply func(u U, value S) S, compose func(first, second U) U) FuncAction[S, U] {
	return FuncAction[S, U]{Func(identity, combine), apply, compose}
}

// Apply calls the function given to [LazyFunc].
func (a FuncAction[S, U]) Apply(u U, value S) S { return a.apply(u, value) }

// Compose calls the function given to [LazyFunc].
func (a FuncAction[S, U]) Compose(first, second U) U { return a.compose(first, second) }

// Stats describes a range of Len numbers. It is all zero for an empty range.
type Stats[T numeric.Number] struct {
	Len           int
	Sum, Min, Max T
}

// StatsOf returns the [Stats] of each value alone, ready for [LazyFrom], in O(n).
func StatsOf[T numeric.Number](values []T) []Stats[T] {
	stats := make([]Stats[T], len(values))
	for i, x := range values {
		stats[i] = Stats[T]{1, x, x, x}
	}
	return stats
}

// An Update is made by [Add] or [Assign].
type Update[T numeric.Number] struct {
	assign bool
	x      T
}

// Add returns the update that adds x to every number, in O(1).
func Add[T numeric.Number](x T) Update[T] { return Update[T]{false, x} }

// Assign returns the update that replaces every number with x, in O(1).
func Assign[T numeric.Number](x T) Update[T] { return Update[T]{true, x} }

// AddAssign is the action of an [Update] on [Stats].
type AddAssign[T numeric.Number] struct{}

// Identity returns the stats of an empty range, in O(1).
func (AddAssign[T]) Identity() Stats[T] { return Stats[T]{} }

// Combine returns the stats of two ranges together, in O(1).
func (AddAssign[T]) Combine(left, right Stats[T]) Stats[T] {
	if left.Len == 0 {
		return right
	}
	if right.Len == 0 {
		return left
	}
	return Stats[T]{left.Len + right.Len, left.Sum + right.Sum, min(left.Min, right.Min), max(left.Max, right.Max)}
}

// Apply returns the stats of a range after u, in O(1).
func (AddAssign[T]) Apply(u Update[T], s Stats[T]) Stats[T] {
	if s.Len == 0 {
		return s
	}
	if u.assign {
		return Stats[T]{s.Len, u.x * T(s.Len), u.x, u.x}
	}
	return Stats[T]{s.Len, s.Sum + u.x*T(s.Len), s.Min + u.x, s.Max + u.x}
}

// Compose returns the update that does first and then second, in O(1).
func (AddAssign[T]) Compose(first, second Update[T]) Update[T] {
	if second.assign {
		return second
	}
	return Update[T]{first.assign, first.x + second.x}
}
