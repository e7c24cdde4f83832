// Thin generic wrappers, used with elements of defined types. Go 1.18 crashes on inlining many of them.
package main

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"slices"
)

type (
	point struct{ x, y int }
	id    int

	stack[T any]      []T
	set[T comparable] map[T]bool
	pair[A, B any]    struct {
		a A
		b B
	}
	queue[T any]            struct{ items []T }
	table[K comparable]     struct{ rows queue[pair[K, int]] }
	graph[V comparable]     map[V][]V
	counter[T cmp.Ordered]  struct{ seen map[T]int }
	ranked[K, V comparable] struct{ stack[pair[K, V]] }
)

func (s stack[T]) all() iter.Seq[T]       { return slices.Values(s) }
func (s stack[T]) clone() stack[T]        { return slices.Clone(s) }
func (s stack[T]) tail() stack[T]         { return slices.Clone(s[1:]) }
func (s stack[T]) wipe()                  { clear(s) }
func (s *stack[T]) drop(i int)            { *s = slices.Delete(*s, i, i+1) }
func (s *stack[T]) push(x T)              { *s = append(*s, x) }
func (s set[T]) all() iter.Seq[T]         { return maps.Keys(s) }
func (s set[T]) equal(t set[T]) bool      { return maps.Equal(s, t) }
func (s set[T]) wipe()                    { clear(s) }
func (q *queue[T]) add(x T)               { q.items = append(q.items, x); defer func() {}() }
func (q queue[T]) all() iter.Seq2[int, T] { return slices.All(q.items) }
func (t *table[K]) add(p pair[K, int])    { t.rows.add(p) }
func (g graph[V]) has(a, b V) bool        { return slices.Contains(g[a], b) }
func (c counter[T]) keys() []T            { return slices.Sorted(maps.Keys(c.seen)) }
func (r *ranked[K, V]) put(k K, v V)      { r.push(pair[K, V]{k, v}) }

func sortBy[T any](s []T, key func(T) int) {
	slices.SortFunc(s, func(a, b T) int { return key(a) - key(b) })
}

func sorted[T cmp.Ordered](s []T) []T     { slices.Sort(s); return s }
func largest[T cmp.Ordered](xs ...T) T    { return slices.Max(xs) }
func reversed[T any](s []T) []T           { t := slices.Clone(s); slices.Reverse(t); return t }
func renamed[T comparable](s []T) []T     { t := s; return slices.Compact(t) }
func extended[T any](s []T, x T) []T      { return slices.Clone(append(s, x)) }
func find[T comparable](s []T, x T) int   { return slices.Index(s, x) }
func boxed[T any](s []T) *[]T             { return new(s) }
func made[T any](n int) []T               { return slices.Repeat(make([]T, 1), n) }
func named[T any](x T) (s []T)            { s = []T{x}; slices.Reverse(s); return }
func rows[T any](s [][]T) iter.Seq[[]T]   { return slices.Values(s) }
func flat[T any](s iter.Seq[[]T]) [][]T   { return slices.Collect(s) }
func literal[T any](x T) iter.Seq[T]      { return slices.Values([]T{x}) }
func first[T any](s [][]T) iter.Seq[T]    { return slices.Values(s[0]) }
func both[T any](s []T) func() []T        { return func() []T { return slices.Clone(s) } }
func twice[T any](s []T) (r []T, n int)   { return slices.Concat(s, s), 2 }
func entry[K comparable](k K) pair[K, id] { return cmp.Or(pair[K, id]{}, pair[K, id]{k, 1}) }

func main() {
	s := stack[point]{{3, 1}, {1, 2}, {2, 0}}
	sortBy(s, func(p point) int { return p.x })
	fmt.Println(slices.Collect(s.all()), s.clone(), s.tail(), reversed(s), renamed(s), find(s, point{2, 0}), *boxed(s))
	fmt.Println(extended(s, point{}), made[point](2), named(s[0]), slices.Collect(literal(s[0])), both(s)(), entry(s[0]))
	fmt.Println(flat(rows([][]point{s})), slices.Collect(first([][]point{s})))
	fmt.Println(twice(s))
	s.drop(0)
	s.wipe()
	fmt.Println(s, sorted([]id{2, 1}), largest[id](1, 3))

	seen := set[point]{{1, 1}: true}
	fmt.Println(slices.Collect(seen.all()), seen.equal(seen))
	seen.wipe()

	var t table[point]
	t.add(pair[point, int]{b: 1})
	for i, row := range t.rows.all() {
		fmt.Println(i, row)
	}
	var r ranked[id, point]
	r.put(1, point{})
	fmt.Println(seen, r, graph[point]{}.has(point{}, point{}), counter[id]{map[id]int{2: 1, 1: 1}}.keys())
}
