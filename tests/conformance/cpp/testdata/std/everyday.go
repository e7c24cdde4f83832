// The calls that nearly every solution makes, across buffer boundaries and at the end of input.
package main

import (
	"bufio"
	"fmt"
	"os"
)

func printPassingValues(word []byte, seen map[string]int) {
	for _, r := range []rune{'a', 'ż', -1, 0xd800} {
		fmt.Println(string(word)+string(r)+"\x00", string(byte(r)), seen[string(word)], map[bool]string{true: "YES"}[r > 'a'])
		seen[string(word)]++
		word[0] ^= 1
	}
}

func main() {
	printPassingValues([]byte("word"), map[string]int{})
	in := bufio.NewReaderSize(os.Stdin, 16)
	out := bufio.NewWriterSize(os.Stdout, 16)
	defer out.Flush()
	for {
		var x int
		n, err := fmt.Fscan(in, &x)
		fmt.Fprintln(out, n, x, err == nil)
		if err != nil {
			var word string
			if n, _ := fmt.Fscan(in, &word); n == 0 {
				return
			}
			fmt.Fprint(out, word, len(word), x, "\n")
		}
	}
}
