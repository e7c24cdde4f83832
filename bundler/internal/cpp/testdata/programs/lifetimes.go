// Values that must still be there, and unchanged, when the program comes back to them.
package main

import (
	"bufio"
	"fmt"
	"strconv"
	"strings"
)

func deferredCallsKeepTheirSlices(n int) {
	for i := range 2 {
		var list []int
		for range n {
			list = append(list, i)
		}
		defer func() { fmt.Println(list[n-1]) }()
	}
}

func aRowsAddressIsAppended(n int) {
	rows := make([][]int, n)
	rows[0] = append(rows[0], 1)
	var pointers []*[]int
	pointers = append(pointers, &rows[0])
	old := *pointers[0]
	for i := range 100 {
		rows[0] = append(rows[0], i)
	}
	fmt.Println(old[0], len(*pointers[0]))
}

func aLengthIsReadBeforeNestedConditions(n int) {
	calls := 0
	next := func() int { calls++; return calls }
	both := func(length int, holds bool) bool { return length > 0 && holds }
	var list []int
	list = append(list, n)
	fmt.Println(n > 0 && both(len(list), n > 5 || next() < next()))
}

func aConditionKeepsWhatItAllocates(n int) {
	for last, i := (*[2]int)(nil), 0; i < n && func(p *[2]int) bool {
		isNew := p != last
		last = p
		return isNew
	}(&[2]int{i}); i++ {
		fmt.Println(last[0])
	}
}

func aTokenOutlastsTheNextScan() {
	scanner := bufio.NewScanner(strings.NewReader("1\n2\n"))
	scanner.Scan()
	var token any = scanner.Text()
	scanner.Scan()
	fmt.Println(strconv.Atoi(token.(string)))
}

func main() {
	deferredCallsKeepTheirSlices(10000)
	aRowsAddressIsAppended(2)
	aLengthIsReadBeforeNestedConditions(3)
	aConditionKeepsWhatItAllocates(3)
	aTokenOutlastsTheNextScan()
}
