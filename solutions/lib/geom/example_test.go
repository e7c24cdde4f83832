package geom_test

import (
	"fmt"

	"github.com/oigo-cp/oigo/solutions/lib/geom"
)

func Example() {
	at := func(x, y int) geom.Point { return geom.Point{X: x, Y: y} }
	hull := geom.ConvexHull([]geom.Point{at(4, 0), at(1, 1), at(0, 3), at(2, 0), at(0, 0)})
	fmt.Println(hull, hull.Area2())
	fmt.Println(hull.Locate(at(1, 1)) == geom.Inside, hull.LocateConvex(at(2, 0)) == geom.Boundary)

	s, t := geom.Segment{A: at(0, 0), B: at(4, 4)}, geom.Segment{A: at(0, 1), B: at(1, 0)}
	fmt.Println(s.Intersects(t))
	fmt.Println(s.Meet(t))
	// Output:
	// [{0 0} {4 0} {0 3}] 12
	// true true
	// true
	// 1 8
}
