package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	in := bufio.NewReader(os.Stdin)
	for range 3 {
		fmt.Println(in.ReadRune())
	}
	fmt.Println(in.UnreadRune())
	fmt.Println(in.UnreadByte())
	fmt.Println(in.UnreadByte())
	fmt.Println(in.ReadByte())
	fmt.Println(in.ReadByte())
	fmt.Println(in.UnreadByte())
	fmt.Println(in.ReadString('\n'))
}
