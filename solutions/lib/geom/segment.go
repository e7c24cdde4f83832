package geom

// A Segment runs from A to B and includes both. They may be equal.
type Segment struct{ A, B Point }

// Contains reports whether p is on s, in O(1).
func (s Segment) Contains(p Point) bool {
	return Turn(s.A, s.B, p) == 0 && s.A.Sub(p).Dot(s.B.Sub(p)) <= 0
}

// Crosses reports whether s and t meet in a single point that is an end of
// neither, in O(1).
func (s Segment) Crosses(t Segment) bool {
	return Turn(s.A, s.B, t.A)*Turn(s.A, s.B, t.B) < 0 && Turn(t.A, t.B, s.A)*Turn(t.A, t.B, s.B) < 0
}

// Intersects reports whether s and t have any point in common, in O(1).
func (s Segment) Intersects(t Segment) bool {
	return s.Crosses(t) || s.Contains(t.A) || s.Contains(t.B) || t.Contains(s.A) || t.Contains(s.B)
}

// Meet returns where the lines through s and t meet, exactly: at the point
// s.A + (s.B - s.A)·num/den. The fraction is not reduced, and den is positive,
// or 0 if the lines are parallel or a segment is a point. It takes O(1).
func (s Segment) Meet(t Segment) (num, den int) {
	along := t.B.Sub(t.A)
	num, den = t.A.Sub(s.A).Cross(along), s.B.Sub(s.A).Cross(along)
	if den < 0 {
		return -num, -den
	}
	return num, den
}
