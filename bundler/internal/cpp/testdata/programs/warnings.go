// Code that Go accepts, and that g++ would take for a mistake.
package main

import (
	"fmt"
	"os"
)

func play(turn int) {
	if turn > 3 {
		fmt.Println("over")
		os.Exit(0)
	}
	play(turn + 1)
}

func main() {
	const flag = 4
	for mask := range 3 {
		fmt.Println(mask&2 == 1, 0 != mask|1, mask&flag == 1, mask&^1 == 1, byte(mask)&2 == 1)
	}
	var search func(depth int)
	search = func(depth int) {
		if depth > 5 {
			play(depth - 6)
		}
		if depth%2 == 0 {
			search(depth + 1)
		} else {
			search(depth + 3)
		}
	}
	search(0)
}
