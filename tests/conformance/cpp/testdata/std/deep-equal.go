package main

import (
	"fmt"
	"math"
	"reflect"
)

type ring struct {
	next  *ring
	value any
}

type record struct {
	name  string
	rows  [][]int
	index map[string][2]*int
	call  func()
}

func circle(values ...any) *ring {
	first := &ring{value: values[0]}
	last := first
	for _, value := range values[1:] {
		last.next = &ring{value: value}
		last = last.next
	}
	last.next = first
	return first
}

func main() {
	one, other, two := 1, 1, 2
	nan := []float64{math.NaN()}
	fmt.Println(reflect.DeepEqual([]int{1, 2}, []int{1, 2}), reflect.DeepEqual([]int{}, []int(nil)), reflect.DeepEqual([]int{1}, []int64{1}))
	fmt.Println(reflect.DeepEqual(nan, nan), reflect.DeepEqual(nan, []float64{math.NaN()}), reflect.DeepEqual(nil, nil), reflect.DeepEqual(1, nil))
	fmt.Println(reflect.DeepEqual(map[byte]int{1: 0}, map[byte]int{2: 0}), reflect.DeepEqual(map[byte]int{1: 5}, map[byte]int{1: 5}))
	base := record{"a", [][]int{{1}, nil}, map[string][2]*int{"k": {&one}}, nil}
	for _, r := range []record{
		{"a", [][]int{{1}, nil}, map[string][2]*int{"k": {&other}}, nil},
		{"a", [][]int{{1}, {}}, map[string][2]*int{"k": {&other}}, nil},
		{"a", [][]int{{1}, nil}, map[string][2]*int{"k": {&two}}, nil},
		{"a", [][]int{{1}, nil}, map[string][2]*int{"k": {&one}}, main},
	} {
		fmt.Println(reflect.DeepEqual(base, r), reflect.DeepEqual(&r, &r), reflect.DeepEqual(r, r))
	}
	equal := reflect.DeepEqual
	fmt.Println(equal(circle(1, "a"), circle(1, "a", 1, "a")), equal(circle(1, "a"), circle(1, "b")), equal(circle([]int{1}), circle([]int{1})))
	x, y := circle(1, 2), circle(1, 2)
	fmt.Println(reflect.DeepEqual(x, y))
	y.next.value = 3
	fmt.Println(reflect.DeepEqual(x, y))
}
