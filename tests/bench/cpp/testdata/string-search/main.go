// Building, splitting, counting and matching text.
package main

import (
	"fmt"
	"strconv"
	"strings"
)

var state uint64 = 1

func random(n int) int {
	state = state*6364136223846793005 + 1442695040888963407
	return int(state>>33) % n
}

func main() {
	for range 6 {
		var builder strings.Builder
		for range 300_000 {
			for range 1 + random(6) {
				builder.WriteByte(byte('a' + random(3)))
			}
			builder.WriteString(strconv.Itoa(random(30)))
			builder.WriteByte(' ')
		}
		text := builder.String()

		counts, previous, ascents := map[string]int{}, "", 0
		for _, word := range strings.Fields(text) {
			counts[word]++
			if previous+word < word+previous {
				ascents++
			}
			previous = word
		}

		border, borders := make([]int, len(text)), 0
		for i, k := 1, 0; i < len(text); i++ {
			for k > 0 && text[i] != text[k] {
				k = border[k-1]
			}
			if text[i] == text[k] {
				k++
			}
			border[i] = k
			borders += k
		}
		fmt.Println(len(counts), ascents, borders, strings.Count(text, "abca"))
	}
}
