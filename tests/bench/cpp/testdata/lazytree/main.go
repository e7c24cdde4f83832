// Range additions and maxima in a recursive segment tree.
package main

import (
	"bufio"
	"fmt"
	"os"
)

type tree []struct{ best, added int }

func (t tree) apply(o, x int) {
	t[o].best += x
	t[o].added += x
}
func (t tree) push(o int) {
	if x := t[o].added; x != 0 {
		t.apply(o<<1, x)
		t.apply(o<<1|1, x)
		t[o].added = 0
	}
}
func (t tree) update(o, l, r, from, to, x int) {
	if from <= l && r <= to {
		t.apply(o, x)
		return
	}
	t.push(o)
	m := (l + r) >> 1
	if from <= m {
		t.update(o<<1, l, m, from, to, x)
	}
	if m < to {
		t.update(o<<1|1, m+1, r, from, to, x)
	}
	t[o].best = max(t[o<<1].best, t[o<<1|1].best)
}
func (t tree) query(o, l, r, from, to int) (best int) {
	if from <= l && r <= to {
		return t[o].best
	}
	t.push(o)
	m := (l + r) >> 1
	if from <= m {
		best = t.query(o<<1, l, m, from, to)
	}
	if m < to {
		best = max(best, t.query(o<<1|1, m+1, r, from, to))
	}
	return
}
func main() {
	in := bufio.NewReader(os.Stdin)
	var n, answer int
	fmt.Fscan(in, &n)
	t := make(tree, 4*n)
	for range n {
		var a, b, x int
		fmt.Fscan(in, &a, &b, &x)
		if x%2 == 0 {
			t.update(1, 1, n, min(a, b), max(a, b), x)
		} else {
			answer ^= t.query(1, 1, n, min(a, b), max(a, b))
		}
	}
	fmt.Println(answer)
}
