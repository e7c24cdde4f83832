// Every kind of target, with the errors.
package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"unicode"
)

type (
	id      int16
	label   string
	letters string
)

func (l *letters) Scan(state fmt.ScanState, _ rune) error {
	state.SkipSpace()
	token, err := state.Token(false, unicode.IsLetter)
	*l = letters(token)
	return err
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var (
		i8  int8
		u8  byte
		u64 uint64
		n   id
		l   label
		raw []byte
		f   float64
		g   float32
		c   complex128
		ok  bool
		w   letters
	)
	for range 3 {
		fmt.Println(fmt.Fscan(in, &i8, &u8, &u64, &n, &l, &raw, &f, &g, &c, &ok, &w))
		fmt.Println(i8, u8, u64, n, l, raw, f, g, c, ok, w)
		in.ReadString('\n')
	}
	_, err := fmt.Sscan("99999999999999999999", &u64)
	fmt.Println(err, errors.Is(err, strconv.ErrRange))
	_, err = fmt.Sscan("", &f)
	fmt.Println(err == io.EOF)
	fmt.Println(fmt.Sscan("1", f))
	fmt.Println(fmt.Sscan("1", &struct{ x int }{}))
	fmt.Println(fmt.Sscanln("\nabc", &w))
	fmt.Println(fmt.Sscanf(`12ff 101 "a\tb" 6869 U+41 50%`, "%2d%x %b %q %x %U %d%%", &i8, &u8, &n, &l, &raw, &u64, &i8))
	fmt.Println(i8, u8, n, l, raw, u64)
	fmt.Println(fmt.Sscanf("1,2", "%d;%d", &i8, &u8))
	fmt.Println(fmt.Sscanf("1", "%s", &i8))
}
