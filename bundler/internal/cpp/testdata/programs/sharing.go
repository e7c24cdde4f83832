// Values that an optimisation could make share memory, or a panic, by mistake.
package main

import (
	"fmt"
	"runtime"
)

func formattedBytesAreCopied() {
	b := []byte("abc")
	s := fmt.Sprintf("%s", b)
	b[0] = 'x'
	fmt.Println(s)
}

func eachIterationHasItsOwnVariables(pointers []*int, funcs []func() int, n int) {
	for i, j := 0, 10; i < n; i++ {
		pointers[i] = &j
		j++
	}
	for i, j := 0, 20; i < n; i++ {
		funcs[i] = func() int { return j }
		j++
	}
	fmt.Println(*pointers[0], *pointers[n-1], funcs[0](), funcs[n-1]())
}

func recoveryMayAskForItsCallers(a []int) {
	defer func() {
		if recover() != nil {
			_, _, line, _ := runtime.Caller(0)
			fmt.Println("recovered on line", line)
		}
	}()
	a[0]++
}

func lengthIsTakenBeforeTheAppendedCall() {
	stack, sizes := [][]int{nil}, map[int][]int{}
	open := func() int {
		stack, sizes[-len(stack)] = append(stack, nil), nil
		return len(stack)
	}
	stack[len(stack)-1] = append(stack[len(stack)-1], open())
	sizes[len(sizes)] = append(sizes[len(sizes)], open())
	fmt.Println(stack, sizes)
}

func main() {
	lengthIsTakenBeforeTheAppendedCall()
	formattedBytesAreCopied()
	eachIterationHasItsOwnVariables(make([]*int, 10), make([]func() int, 10), 10)
	recoveryMayAskForItsCallers(nil)
}
