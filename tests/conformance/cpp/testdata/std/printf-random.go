// Random directives on every kind of operand.
package main

import (
	"errors"
	"fmt"
	"math"
	"time"
)

type (
	point struct {
		X, y int
		Tags map[string][]byte
		Any  any
	}
	celsius float32
	name    string
	echo    struct{}
	literal struct{}
)

func (n name) String() string                  { return "Mr " + string(n) }
func (echo) Format(state fmt.State, verb rune) { fmt.Fprint(state, fmt.FormatString(state, verb)) }
func (literal) GoString() string               { return "literal{…}" }

var operands = []any{
	nil, true, 0, 7, -12, 0x1F600, math.MinInt64, int8(-128), 'é', uint8(200), uint64(math.MaxUint64),
	0.0, -2.5, 1e21, 1e-7, math.Pi, 5e-324, math.Inf(1), math.NaN(), float32(0.1), celsius(36.6), 1 - 2i, complex64(0.1),
	"", "zażółć", "tab\t\"`\xff", name("X"), []byte(nil), []byte("hé"), [2]byte{1, 255}, []int(nil), [2][]string{{"a"}},
	[]any{1, nil, name("Y")}, map[int]bool(nil), map[any]int{nil: 0, 2: 1, 1: 2}, point{1, 2, map[string][]byte{"k": {1}}, nil},
	&point{}, (*point)(nil), struct{ a, B name }{"a", "b"}, errors.New("failed"), echo{}, literal{}, 1500 * time.Millisecond,
}

var state uint32 = 1

func next(n int) int {
	state = state*1664525 + 1013904223
	return int(state>>8) % n
}

func pick(options ...string) string { return options[next(len(options))] }

func main() {
	const verbs = "vvvvddssbcoOqxXUeEfFgGtTw%!"
	for range 6000 {
		format := "%" + pick("", "", "+", "-", "#", " ", "0") + pick("", "", "+", "#", "0") + pick("", "", "", "", "[2]", "[9]") +
			pick("", "", "3", "12", "*") + pick("", "", ".", ".2", ".20", ".*") + string(verbs[next(len(verbs))])
		a := []any{operands[next(len(operands))], operands[next(len(operands))]}
		fmt.Println(format, fmt.Sprintf(format, a[:1+next(2)]...))
	}
}
