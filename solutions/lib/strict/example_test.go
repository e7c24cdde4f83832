package strict_test

import (
	"fmt"
	"strings"

	"github.com/oigo-cp/oigo/solutions/lib/strict"
)

func Example() {
	validate := func(in *strict.Reader) {
		n := in.Int("n", 1, 100)
		in.EndLine()
		for range n {
			in.Int("a", 0, 9)
		}
	}
	fmt.Println(strict.Validate(strings.NewReader("2\n4 9\n"), validate))
	fmt.Println(strict.Validate(strings.NewReader("2\n4 10\n"), validate))
	// Output:
	// <nil>
	// line 2: a is "10", not an integer from 0 to 9
}
