// Values, maps, embedding, generics and recursive types, under names that C++ has other uses for.
package main

import "fmt"

type (
	trie  [2]*trie
	tree  map[string]tree
	state func(int) (state, int)
	Slice struct{ Str, class, int string }
	Ptr   struct {
		Slice
		*Ptr
		_ int
	}
	key struct {
		name  string
		at    [2]int8
		extra any
	}
	żółć[T any] struct{ new T }
	tagged      struct {
		Str, class, int string `tag`
	}
)

func (s Slice) template() string    { return s.class }
func (z *żółć[T]) delete(this T)    { z.new = this }
func swap(linux, NULL, EOF int) int { return linux*100 + NULL*10 + EOF }

var errno, stdin, goAlloc, __x, _X, std, _1 = 1, 2, 3, 4, 5, 6, 7
var large = [100000]int{3: 1, 99999: 2}
var grid [3][3]struct{ next *int }

func local[T any](value T) any {
	type box struct{ value T }
	return box{value}
}

func describe(x any) string {
	switch v := x.(type) {
	case nil:
		return "nil"
	case int, uint:
		return fmt.Sprint("number ", v)
	case interface{ template() string }:
		return "has " + v.template()
	case []int:
		return fmt.Sprint(len(v), " ints")
	default:
		return fmt.Sprintf("%T", v)
	}
}

func maps() {
	m := map[int]int{}
	for i := range 1000 {
		m[i*7919] = i
	}
	visits := map[int]int{}
	for k, v := range m {
		if k >= 0 {
			visits[k]++
			delete(m, (v^1)*7919)
			for j := range 5 {
				m[-1-k*5-j] = 0
			}
		}
	}
	once := 0
	for _, n := range visits {
		once += n
	}
	fmt.Println(len(visits), once, len(m))
	for len(m) > 0 {
		for k := range m {
			delete(m, k)
			break
		}
	}
	zero := 0.0
	floats := map[float64]string{zero / zero: "a", zero: "b"}
	floats[zero/zero], floats[-zero] = "c", "d"
	fmt.Println(len(floats), floats[0], floats[zero/zero] == "")
	clear(floats)
	keys := map[key][]int{{name: "a"}: {1}}
	for _, k := range []key{{name: "a"}, {"a", [2]int8{0, 1}, nil}, {name: "a", extra: 1}, {name: "a", extra: int8(1)}, {name: "a", extra: 1}} {
		keys[k] = append(keys[k], len(keys))
	}
	fmt.Println(len(floats), len(keys), keys[key{name: "a"}], keys[key{name: "a", extra: 1}])
}

// recursive has types named like the members and variables of the runtime.
func recursive() {
	type (
		p       struct{ x int }
		byPoint map[p]byPoint
		value   map[string]value
		n       []n
		_2      int
	)
	calls := 0
	counting := func(i int) (state, int) { calls += i; return nil, 0 }
	step(counting)
	step(func(int) (state, int) { calls *= 5; return nil, 0 })
	fmt.Println(byPoint{{1}: nil}, value{"a": nil}, n{nil, {nil}}, map[_2]_2{1: 2}, calls)
}

// areaOf is copied for the type of each argument, which may lack the method.
func areaOf(x any) int {
	switch shape := x.(type) {
	case interface{ area() int }:
		return shape.area()
	default:
		return -1
	}
}

func step(s state) { s(2) }

func main() {
	recursive()
	root := &trie{}
	root[1] = &trie{0: root}
	var next state
	next = func(n int) (state, int) { return next, n + 1 }
	again, n := next(1)
	_, n = again(n)
	fmt.Println(root[1][0] == root, *root == trie{nil, root[1]}, tree{"a": {"b": nil}}, n)

	p := Ptr{Slice: Slice{class: "outer"}, Ptr: &Ptr{}}
	p.Ptr.int = "inner"
	var ż żółć[[]int]
	ż.delete([]int{1})
	fmt.Printf("%+v %+v %T %v\n", *p.Ptr, tagged(p.Slice), ż, swap(errno+stdin, goAlloc+__x, _X+std+_1))
	for _, x := range []any{nil, 1, uint(2), p, &p, ż.new, local(1), local("a"), root, struct{ A, b int }{}} {
		fmt.Println(describe(x), x == local(1))
	}

	array := [3]int{1, 2, 3}
	copied := array
	for i, v := range array {
		array[2-i] = v * 10
	}
	shared := make([]int, 2, 3)
	a, b := append(shared, 1), append(shared, 2)
	c := append(b, 3)
	c[0] = 9
	big := large
	big[3]++
	large = [100000]int{}
	grid[1][2].next = &big[99999]
	fmt.Println(array, copied, a, b, c, shared[:0:0] == nil, []int(nil)[:0] == nil, big[3], large[3], *grid[1][2].next, len([]int{5000: 1}))

	n = 0
loop:
	for i := 0; ; i++ {
		switch i := i * 2; {
		case i == 2:
			n += 100
			fallthrough
		default:
			n++
		case i == 4:
			continue loop
		case i > 6:
			break loop
		}
		n := n + 1
		_ = n
	}
retry:
	if n++; n%5 != 0 {
		goto retry
	}
	fmt.Println(n, areaOf(n))
	maps()
}
