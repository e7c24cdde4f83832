package geom

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func randomPoint(rng *rand.Rand, radius int) Point {
	return Point{rng.IntN(2*radius+1) - radius, rng.IntN(2*radius+1) - radius}
}

func TestSegmentsAgreeWithSampling(t *testing.T) {
	// With coordinates in [-1, 1] every denominator is at most 8, so divides steps.
	const steps = 840
	samples := func(s Segment) map[Point]bool {
		points := map[Point]bool{}
		for i := range steps + 1 {
			points[s.A.Scale(steps-i).Add(s.B.Scale(i))] = true
		}
		return points
	}
	sampled := map[Segment]map[Point]bool{}
	for i := range 81 {
		s := Segment{Point{i%3 - 1, i/3%3 - 1}, Point{i/9%3 - 1, i/27 - 1}}
		sampled[s] = samples(s)
	}
	for s, onS := range sampled {
		for u, onU := range sampled {
			var common []Point
			for p := range onS {
				if onU[p] {
					common = append(common, p)
				}
			}
			ends := []Point{s.A.Scale(steps), s.B.Scale(steps), u.A.Scale(steps), u.B.Scale(steps)}
			crosses := len(common) == 1 && !slices.Contains(ends, common[0])
			num, den := s.Meet(u)
			if s.Intersects(u) != (len(common) > 0) || s.Crosses(u) != crosses || s.Contains(u.A) != onS[ends[2]] || den < 0 ||
				crosses && s.A.Scale(den).Add(s.B.Sub(s.A).Scale(num)).Scale(steps) != common[0].Scale(den) {
				t.Fatalf("%v and %v, with %d samples in common", s, u, len(common))
			}
		}
	}
}

func TestCompareAngleAgreesWithAtan2(t *testing.T) {
	angle := func(p Point) float64 {
		if p == (Point{}) {
			return -1
		}
		return math.Round(1e6 * math.Mod(math.Atan2(float64(p.Y), float64(p.X))+2*math.Pi, 2*math.Pi))
	}
	rng := rand.New(rand.NewPCG(1, 1))
	for range 3000 {
		if p, q := randomPoint(rng, 3), randomPoint(rng, 3); CompareAngle(p, q) != cmp.Compare(angle(p), angle(q)) {
			t.Fatalf("CompareAngle(%v, %v) = %d", p, q, CompareAngle(p, q))
		}
	}
}

// obeysPick checks Area2 and Locate against each other by Pick's theorem.
func obeysPick(g Polygon, radius int) bool {
	var count [3]int
	for x := -radius; x <= radius; x++ {
		for y := -radius; y <= radius; y++ {
			count[g.Locate(Point{x, y})]++
		}
	}
	return max(g.Area2(), -g.Area2()) == 2*count[Inside]+count[Boundary]-2
}

func TestHullIsConvexAndHoldsEveryPoint(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for round := range 1000 {
		points, radius := make([]Point, round%15), 1+rng.IntN(5)
		for i := range points {
			points[i] = randomPoint(rng, radius)
		}
		hull := ConvexHull(points)
		ok := len(hull) < 3 || hull.Area2() > 0 && obeysPick(hull, radius) && hull[0] == slices.MinFunc(points, Compare)
		for i, corner := range hull {
			next := hull.side((i + 1) % len(hull))
			ok = ok && slices.Contains(points, corner) && (len(hull) < 3 || Turn(corner, next.A, next.B) > 0)
		}
		for _, p := range points {
			ok = ok && hull.Locate(p) != Outside
		}
		for range 50 {
			p := randomPoint(rng, radius+1)
			ok = ok && hull.LocateConvex(p) == hull.Locate(p)
		}
		if !ok {
			t.Fatalf("the hull of %v is %v", points, hull)
		}
	}
}

func TestConcavePolygonsObeyPick(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for round := range 300 {
		star := Polygon{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}
		for range round % 10 {
			star = append(star, randomPoint(rng, 5))
		}
		star = slices.DeleteFunc(star, func(p Point) bool { return p == Point{} })
		slices.SortFunc(star, CompareAngle)
		star = slices.CompactFunc(star, func(p, q Point) bool { return CompareAngle(p, q) == 0 })
		if round%2 == 1 {
			slices.Reverse(star)
		}
		if !obeysPick(star, 5) || (star.Area2() < 0) != (round%2 == 1) {
			t.Fatalf("%v has twice the area %d", star, star.Area2())
		}
	}
}

func TestLargestCoordinates(t *testing.T) {
	const m = 1_000_000_000
	square := ConvexHull([]Point{{m, m}, {-m, m}, {m, -m}, {-m, -m}, {m - 1, m - 1}})
	if square.Area2() != 8*m*m || square[0].Dist2(square[2]) != 8*m*m || Turn(square[0], square[2], Point{m - 1, m}) != 1 {
		t.Errorf("overflow in %v", square)
	}
}
