// Scanning whose errors are only compared with nil and io.EOF, so that their texts are left out.
package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
)

// nextRune shows whether the blank after the operand before it is still there.
type nextRune rune

func (n *nextRune) Scan(state fmt.ScanState, _ rune) error {
	r, _, err := state.ReadRune()
	*n = nextRune(r)
	return err
}

func main() {
	var (
		i    int
		u    uint8
		f    float64
		word string
		raw  []byte
		next nextRune
	)
	for range 4 {
		n, err := fmt.Scan(&i, &u, &f, &word, &raw)
		fmt.Println(n, err == nil, i, u, f, word, raw)
	}
	fmt.Scan(&i, &next)
	fmt.Println(i, next)
	in := bufio.NewReaderSize(os.Stdin, 32)
	for {
		n, err := fmt.Fscanf(in, "%d %f %s\n", &i, &f, &word)
		if err == io.EOF {
			return
		}
		fmt.Println(n, err != nil, i, f, word)
		if err != nil {
			in.ReadString('\n')
		}
	}
}
