// Package geom is exact plane geometry on integer points. It requires
// coordinates of at most 10^9 in absolute value, so that nothing overflows.
// Angles grow counter-clockwise, with x to the right and y up.
package geom

import "cmp"

// A Point is also the vector to it from the origin.
type Point struct{ X, Y int }

// Add returns p + q, in O(1).
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p - q, in O(1).
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Scale returns k·p, in O(1).
func (p Point) Scale(k int) Point { return Point{k * p.X, k * p.Y} }

// Dot returns the dot product, in O(1).
func (p Point) Dot(q Point) int { return p.X*q.X + p.Y*q.Y }

// Cross returns the cross product, positive if q points to the left of p, in O(1).
func (p Point) Cross(q Point) int { return p.X*q.Y - p.Y*q.X }

// Dist2 returns the square of the distance from p to q, in O(1).
func (p Point) Dist2(q Point) int { return p.Sub(q).Dot(p.Sub(q)) }

// Turn returns 1 if the way from a through b to c turns left, -1 if it turns
// right, and 0 if the points are on one line, in O(1).
func Turn(a, b, c Point) int { return cmp.Compare(b.Sub(a).Cross(c.Sub(a)), 0) }

// Compare orders points by X and then by Y, for slices.SortFunc, in O(1).
func Compare(p, q Point) int {
	if p.X != q.X {
		return cmp.Compare(p.X, q.X)
	}
	return cmp.Compare(p.Y, q.Y)
}

// CompareAngle orders vectors by their angle in [0, 2π) from the positive x
// axis, with the zero vector first, for slices.SortFunc, in O(1).
func CompareAngle(p, q Point) int {
	if p.half() != q.half() {
		return cmp.Compare(p.half(), q.half())
	}
	return cmp.Compare(0, p.Cross(q))
}

func (p Point) half() int {
	switch {
	case p.Y > 0 || p.Y == 0 && p.X > 0:
		return 1
	case p == Point{}:
		return 0
	}
	return 2
}
