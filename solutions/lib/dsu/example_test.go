package dsu_test

import (
	"fmt"

	"github.com/oigo-cp/oigo/solutions/lib/dsu"
)

func Example() {
	friends := dsu.New(5)
	friends.Merge(0, 3)
	friends.Merge(4, 3)
	fmt.Println(friends.Same(0, 4), friends.Size(3), friends.Groups())
	// Output: true 3 [[0 3 4] [1] [2]]
}

func ExampleRollback() {
	friends := dsu.NewRollback(3)
	friends.Merge(0, 1)
	before := friends.Snapshot()
	friends.Merge(1, 2)
	fmt.Println(friends.Count())
	friends.Restore(before)
	fmt.Println(friends.Count(), friends.Same(0, 2))
	// Output:
	// 1
	// 2 false
}
