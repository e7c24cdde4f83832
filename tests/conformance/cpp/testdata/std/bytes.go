// The same for byte slices, and Buffer.
package main

import (
	"bytes"
	"fmt"
)

func main() {
	for _, text := range []string{"", " Żółw  x\n", "abababc,ab,,", "\xffa"} {
		s := []byte(text)
		fmt.Printf("%q\n", append(bytes.Fields(s), bytes.ToUpper(s), bytes.ToLower(s), bytes.TrimSpace(s), bytes.Repeat(s, 3), bytes.Clone(s)))
		fmt.Println(bytes.Runes(s), bytes.IndexByte(s, 'a'), bytes.LastIndexByte(s, 'a'), bytes.IndexRune(s, 'ó'), bytes.ContainsAny(s, "łc"))
		for _, part := range [][]byte{nil, []byte("a"), []byte("abc"), s} {
			fmt.Println(bytes.Index(s, part), bytes.LastIndex(s, part), bytes.Count(s, part), bytes.Compare(s, part), bytes.Equal(s, part), bytes.EqualFold(s, part))
			fmt.Printf("%q %q\n", bytes.Join(bytes.Split(s, part), []byte("|")), bytes.ReplaceAll(s, part, []byte("_")))
		}
	}
	var buffer bytes.Buffer
	for i := range 100 {
		fmt.Fprintln(&buffer, i, "ż")
	}
	var n int
	var word string
	fmt.Println(fmt.Fscan(&buffer, &n, &word, &n))
	fmt.Println(buffer.ReadString('\n'))
	fmt.Println(n, word, buffer.Next(3), buffer.Len())
	buffer.Truncate(8)
	fmt.Printf("%q\n", &buffer)
	fmt.Println(bytes.NewReader([]byte("abc")).Seek(-5, 2))
}
