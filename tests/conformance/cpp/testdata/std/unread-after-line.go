package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	in, n := bufio.NewReader(os.Stdin), 0
	fmt.Fscanln(in, &n)
	fmt.Println(n, in.UnreadByte())
	fmt.Println(in.ReadByte())
	fmt.Fscan(in, &n)
	fmt.Println(n, in.UnreadByte())
}
