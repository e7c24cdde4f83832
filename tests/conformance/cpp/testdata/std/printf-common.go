// The few verbs that solutions use, so that the code for the others is left out.
package main

import (
	"fmt"
)

func main() {
	for i, x := range []float64{0, 0.5, 2.675, -1e-9, 123456789.987654321, 1e25} {
		fmt.Printf("Case #%d: %.6f %.0f %.18f|%8.2f|\n", i+1, x, x, x, x)
	}
	fmt.Printf("%02d:%02d %s %c%c %v %0*b\n", 7, -3, []byte("raw"), 'ż', byte('a'), []int{1, 2}, 6, 5)
	wrong := []any{"text", 2.5, nil}
	fmt.Printf("%d %d %d %d\n", wrong...)
	fmt.Printf("%s\n", wrong...)
}
