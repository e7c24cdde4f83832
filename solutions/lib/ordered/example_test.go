package ordered_test

import (
	"fmt"
	"slices"

	"github.com/oigo-cp/oigo/solutions/lib/ordered"
)

func Example() {
	scores := ordered.NewSet[int]()
	for _, score := range []int{40, 10, 70, 40, 100} {
		scores.Add(score)
	}
	scores.Delete(10)
	fmt.Println(scores.Len(), scores.Rank(100), scores.At(1))
	fmt.Println(scores.Ceiling(41))
	fmt.Println(slices.Collect(scores.Keys()))
	// Output:
	// 3 2 70
	// 70 true
	// [40 70 100]
}

func ExampleMultiset() {
	window := ordered.NewMultiset[int]()
	for _, x := range []int{5, 1, 5, 9, 5} {
		window.Add(x)
	}
	fmt.Println("median", window.At(window.Len()/2), "occurs", window.Count(5), "times")
	// Output: median 5 occurs 3 times
}

func ExampleMap() {
	stock := ordered.NewMap[string, int]()
	stock.Set("pear", 2)
	stock.Set("fig", 7)
	stock.Set("pear", 3)
	for fruit, count := range stock.All() {
		fmt.Println(fruit, count)
	}
	// Output:
	// fig 7
	// pear 3
}
