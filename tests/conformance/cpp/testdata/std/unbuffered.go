// Scan and Println straight on the standard streams, then a reader that takes over.
package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
)

func main() {
	var a, b int
	var word string
	var c rune
	fmt.Println(fmt.Scan(&a, &b))
	fmt.Println(fmt.Scanln(&word))
	fmt.Println(fmt.Scanf("%d:%d %c\n", &a, &b, &c))
	fmt.Println(a, b, word, c)
	fmt.Println(fmt.Scanln(&a, &b))
	few := make([]byte, 3)
	fmt.Println(os.Stdin.Read(few))
	line, err := bufio.NewReaderSize(io.LimitReader(os.Stdin, 6), 16).ReadString('\n')
	fmt.Printf("%q %q %v\n", few, line, err)
	rest, err := io.ReadAll(os.Stdin)
	fmt.Printf("%q %v\n", rest, err)
	fmt.Println(fmt.Scan(&a))
	os.Stdout.WriteString(os.Stdout.Name() + "\n")
	fmt.Fprintln(os.Stderr, len(os.Args) > 0)
	fmt.Print("unfinished line")
	os.Exit(3)
}
