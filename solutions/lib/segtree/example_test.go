package segtree_test

import (
	"fmt"

	"github.com/oigo-cp/oigo/solutions/lib/segtree"
)

func Example() {
	heights := segtree.From(segtree.Max[int]{}, []int{3, 1, 4, 1, 5, 9, 2})
	heights.Set(2, 0)
	fmt.Println(heights.Query(1, 4), heights.All())
	fmt.Println("first above 4:", heights.MaxRight(0, func(tallest int) bool { return tallest <= 4 }))
	// Output:
	// 1 9
	// first above 4: 4
}

func ExampleFunc() {
	concat := segtree.Func("", func(left, right string) string { return left + right })
	words := segtree.New(concat, 4)
	words.Set(3, "go")
	words.Set(1, "oi")
	fmt.Println(words.All(), words.MinLeft(4, func(s string) bool { return len(s) < 4 }))
	// Output: oigo 2
}

func ExampleLazy() {
	numbers := segtree.LazyFrom(segtree.AddAssign[int]{}, segtree.StatsOf([]int{1, 2, 3, 4, 5}))
	numbers.Update(0, 3, segtree.Assign(7))
	numbers.Update(2, 5, segtree.Add(-2))
	fmt.Printf("%+v\n", numbers.Query(1, 5))
	fmt.Println(numbers.MaxRight(0, func(s segtree.Stats[int]) bool { return s.Sum < 20 }))
	// Output:
	// {Len:4 Sum:17 Min:2 Max:7}
	// 3
}

func ExampleLazyFunc() {
	larger := func(a, b int) int { return max(a, b) }
	skyline := segtree.NewLazy(segtree.LazyFunc(0, larger, larger, larger), 6)
	skyline.Update(0, 4, 2)
	skyline.Update(3, 5, 7)
	fmt.Println(skyline.Get(2), skyline.Get(3), skyline.Query(5, 6))
	// Output: 2 7 0
}
