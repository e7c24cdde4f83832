package lichao_test

import (
	"fmt"

	"github.com/oigo-cp/oigo/solutions/lib/lichao"
)

func Example() {
	tariffs := lichao.New(0, 1_000_000_000)
	tariffs.Add(lichao.Line{Slope: 5, Intercept: 0})
	tariffs.Add(lichao.Line{Slope: 2, Intercept: 30})
	tariffs.AddSegment(100, 200, lichao.Line{Slope: 0, Intercept: 99})
	for _, minutes := range []int{4, 20, 150} {
		fmt.Println(tariffs.Min(minutes))
	}
	// Output:
	// 20 true
	// 70 true
	// 99 true
}
