package main

import "fmt"

func main() {
	word, seen := []byte("word"), map[string]int{}
	for _, r := range []rune{'a', 'ż', -1, 0xd800} {
		fmt.Println(string(word)+string(r)+"\x00", string(byte(r)), seen[string(word)], map[bool]string{true: "YES"}[r > 'a'])
		seen[string(word)]++
		word[0] ^= 1
	}
}
