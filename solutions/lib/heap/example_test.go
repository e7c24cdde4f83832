package heap_test

import (
	"fmt"

	"github.com/oigo-cp/oigo/solutions/lib/heap"
)

func Example() {
	longest := heap.New(func(a, b string) bool { return len(a) > len(b) }, "fig", "banana")
	longest.Push("pear")
	for longest.Len() > 0 {
		fmt.Println(longest.Pop())
	}
	// Output:
	// banana
	// pear
	// fig
}

func ExampleKeyed() {
	var events heap.Keyed[int, string]
	events.Push(14, "end")
	events.Push(9, "start")
	fmt.Println(events.Pop())
	fmt.Println(events.Top())
	// Output:
	// 9 start
	// 14 end
}
