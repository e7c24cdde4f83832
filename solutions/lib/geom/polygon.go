package geom

import "slices"

// A Polygon lists its n vertices in order, without repeating the first. Its
// sides must not cross.
type Polygon []Point

// A Location is where a point lies relative to a polygon.
type Location int

// The locations, from the outside in.
const (
	Outside Location = iota
	Boundary
	Inside
)

// Area2 returns twice the area, negated if the vertices run clockwise, in O(n).
func (g Polygon) Area2() int {
	area := 0
	for i := range g {
		side := g.side(i)
		area += side.A.Cross(side.B)
	}
	return area
}

// Locate returns where p lies, in O(n).
func (g Polygon) Locate(p Point) Location {
	location := Outside
	for i := range g {
		side := g.side(i)
		if side.Contains(p) {
			return Boundary
		}
		// Count the sides that cross the ray from p to the right.
		up := side.B.Y > p.Y
		if (side.A.Y > p.Y) != up && (Turn(side.A, side.B, p) > 0) == up {
			location = Inside - location
		}
	}
	return location
}

// LocateConvex is [Polygon.Locate] in O(log n). It requires that every vertex
// turns left, as those of a [ConvexHull] do.
func (g Polygon) LocateConvex(p Point) Location {
	lo, hi := 1, len(g)-1
	if len(g) < 3 {
		return g.Locate(p)
	}
	if Turn(g[0], g[lo], p) < 0 || Turn(g[0], g[hi], p) > 0 {
		return Outside
	}
	for hi-lo > 1 {
		if mid := (lo + hi) / 2; Turn(g[0], g[mid], p) >= 0 {
			lo = mid
		} else {
			hi = mid
		}
	}
	switch turn := Turn(g[lo], g[hi], p); {
	case turn < 0:
		return Outside
	case turn == 0 || g.side(0).Contains(p) || g.side(len(g)-1).Contains(p):
		return Boundary
	}
	return Inside
}

func (g Polygon) side(i int) Segment {
	if i == len(g)-1 {
		return Segment{g[i], g[0]}
	}
	return Segment{g[i], g[i+1]}
}

// ConvexHull returns the corners of the smallest convex polygon around the
// points, counter-clockwise from the least by [Compare]. Points along a side
// are left out, so there are fewer than three if all are on one line. It leaves
// its argument as it is, and takes O(n log n).
func ConvexHull(points []Point) Polygon {
	points = slices.Clone(points)
	slices.SortFunc(points, Compare)
	if points = slices.Compact(points); len(points) < 3 {
		return points
	}
	var hull Polygon
	for range 2 { // the lower chain, then the upper
		start := len(hull)
		for _, p := range points {
			for len(hull) >= start+2 && Turn(hull[len(hull)-2], hull[len(hull)-1], p) <= 0 {
				hull = hull[:len(hull)-1]
			}
			hull = append(hull, p)
		}
		hull = hull[:len(hull)-1]
		slices.Reverse(points)
	}
	return hull
}
