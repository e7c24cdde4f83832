package goban

import "math/bits"

// Size is the side of the board.
const Size = 9

// stride leaves an unused bit after each row, so that a shift by one cannot
// carry a point into the next row.
const stride = Size + 1

// Points is above every Point.
const Points = Size * stride

// A Point is an intersection of the board.
type Point uint8

// At returns the point in a row and column, both counted from 0.
func At(row, col int) Point { return Point(row*stride + col) }

// A Set is a bitboard: bit p of the 128-bit number Hi:Lo stands for Point p.
type Set struct{ Lo, Hi uint64 }

var singles, neighbours = tabulate()

func tabulate() (singles, neighbours [256]Set) {
	for p := range 64 {
		singles[p].Lo, singles[64+p].Hi = 1<<p, 1<<p
	}
	for p := range Points {
		neighbours[p] = singles[p].Around()
	}
	return singles, neighbours
}

// Only returns the set that holds p alone.
func Only(p Point) Set { return singles[p] }

// Or returns the union of s and t.
func (s Set) Or(t Set) Set { return Set{s.Lo | t.Lo, s.Hi | t.Hi} }

// And returns the intersection of s and t.
func (s Set) And(t Set) Set { return Set{s.Lo & t.Lo, s.Hi & t.Hi} }

// Minus returns the points of s that are not in t.
func (s Set) Minus(t Set) Set { return Set{s.Lo &^ t.Lo, s.Hi &^ t.Hi} }

// Any reports whether s has a point.
func (s Set) Any() bool { return s.Lo|s.Hi != 0 }

// Meets reports whether s and t share a point.
func (s Set) Meets(t Set) bool { return s.Lo&t.Lo|s.Hi&t.Hi != 0 }

// Count returns the number of points in s.
func (s Set) Count() int { return bits.OnesCount64(s.Lo) + bits.OnesCount64(s.Hi) }

// First returns the lowest point of s, which must have one.
func (s Set) First() Point {
	if s.Lo != 0 {
		return Point(bits.TrailingZeros64(s.Lo))
	}
	return Point(64 + bits.TrailingZeros64(s.Hi))
}

// Rest returns s without its lowest point.
func (s Set) Rest() Set {
	if s.Lo != 0 {
		return Set{s.Lo & (s.Lo - 1), s.Hi}
	}
	return Set{0, s.Hi & (s.Hi - 1)}
}

// Around returns the neighbours of the points of s, some of them off the
// board: intersect it with the points of interest.
func (s Set) Around() Set {
	return Set{
		s.Lo<<1 | s.Lo<<stride | s.Lo>>1 | s.Lo>>stride | s.Hi<<63 | s.Hi<<(64-stride),
		s.Hi<<1 | s.Hi<<stride | s.Hi>>1 | s.Hi>>stride | s.Lo>>63 | s.Lo>>(64-stride),
	}
}

// connected returns the points of s that p reaches through s.
func connected(p Point, s Set) Set {
	group := Only(p)
	for edge := group; edge.Any(); group = group.Or(edge) {
		edge = edge.Around().And(s).Minus(group)
	}
	return group
}
