// %v of every kind of value, with no format anywhere in the program.
package main

import (
	"errors"
	"fmt"
	"math"
)

type (
	point  struct{ X, Y int }
	colour uint8
	link   struct{ next *link }
	inner  struct{ Shown, hidden colour }
	outer  struct {
		inner
		Any  any
		Err  error
		grid [2][2]bool
	}
	pair[A, B any] struct {
		First  A
		Second B
	}
	broken struct{}
	odd    struct{}
)

func (c colour) String() string { return [...]string{"red", "green"}[c] }
func (l *link) String() string  { return fmt.Sprint("link ", l.next != nil) }
func (broken) Error() string    { panic("no text") }

func (odd) String() string { panic([2]uint16{1, 2}) }

func main() {
	fmt.Println(nil, true, int8(-8), uint64(math.MaxUint64), math.MinInt64, uintptr(7), 'x', "text", []byte("ab"))
	fmt.Println(0.0, 1.5, 1e6, 123456.0, 1e21, 1e-5, float32(0.1), math.Inf(-1), math.NaN(), 2-3i, complex64(0.1i))
	fmt.Print("a", "b", 1, 2, "c", 3.5, nil, "\n")
	fmt.Println([]int(nil), [][]string{{"a", ""}, nil}, [3]float32{1}, []any{1, nil, "s", []int{2}}, []*point{nil})
	fmt.Println(point{1, 2}, &point{3, 4}, &[]int{5}, &map[int]int{6: 7}, (*point)(nil), struct{}{}, (func())(nil))
	fmt.Println(map[string][]int{"b": {1}, "a": nil}, map[point]bool{{2, 1}: true, {1, 9}: false}, map[float64]colour{2: 0, -1: 1})
	fmt.Println(colour(1), []colour{0, 1}, outer{Any: colour(1), Err: errors.New("failed")}, pair[colour, string]{1, "x"})
	fmt.Println(&link{}, link{}, (*link)(nil), []*link{{next: &link{}}})
	fmt.Println(colour(2), broken{}, odd{})
	fmt.Println(len(fmt.Sprint(new(int))) > 3, string(fmt.Append([]byte("n="), 1, 2)), fmt.Sprintln())
}
