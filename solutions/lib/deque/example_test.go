package deque_test

import (
	"fmt"

	"github.com/oigo-cp/oigo/solutions/lib/deque"
)

// The maximum of every window of three.
func Example() {
	values := []int{4, 2, 1, 3, 9, 0}
	var candidates deque.Deque[int]
	var maxima []int
	for i, x := range values {
		for candidates.Len() > 0 && values[candidates.Back()] <= x {
			candidates.PopBack()
		}
		candidates.PushBack(i)
		if candidates.Front() == i-3 {
			candidates.PopFront()
		}
		if i >= 2 {
			maxima = append(maxima, values[candidates.Front()])
		}
	}
	fmt.Println(maxima)
	// Output: [4 3 9 9]
}
