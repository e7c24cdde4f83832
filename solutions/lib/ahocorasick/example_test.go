package ahocorasick_test

import (
	"fmt"

	"github.com/oigo-cp/oigo/solutions/lib/ahocorasick"
)

func Example() {
	patterns := []string{"he", "she", "hers"}
	automaton := ahocorasick.New(patterns)
	for start, i := range automaton.Matches("ushers") {
		fmt.Println(start, patterns[i])
	}
	fmt.Println(automaton.Count("she sees the hen"))
	// Output:
	// 1 she
	// 2 he
	// 2 hers
	// [3 1 0]
}
