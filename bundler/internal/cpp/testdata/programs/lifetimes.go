// Values that must still be there, and unchanged, when the program comes back to them.
package main

import "fmt"

func deferredCallsKeepTheirSlices(n int) {
	for i := range 2 {
		var list []int
		for range n {
			list = append(list, i)
		}
		defer func() { fmt.Println(list[n-1]) }()
	}
}

func main() {
	deferredCallsKeepTheirSlices(10000)
}
