// Tokens that must not merge, and constructs that have a shorter spelling.
package main

import (
	"fmt"
	"math"
	str "strings"
)

const (
	hiddenFirst = iota
	hiddenSecond
)

const (
	hiddenTyped int8 = 4
	hiddenRepeated
)

type hiddenPair struct {
	hiddenLeft  int
	hiddenRight int
	tagged      int `key:"value"`
}

type hiddenPointer[P *int,] struct{ p P }

var hiddenLate = hiddenEarly + 1

//go:noinline
func hiddenTrace(n int) int { fmt.Print(n); return n }

var hiddenEarly, _ = hiddenTrace(1), hiddenTrace(2)

func hiddenResults(hiddenUnused int, hiddenAlsoUnused string) (hiddenSum int, hiddenRest int) {
	for hiddenIndex := 0; hiddenIndex < 3; hiddenIndex++ {
		hiddenSum += hiddenIndex
		if hiddenTwice := hiddenIndex * 2; hiddenTwice+hiddenTwice+hiddenTwice > 6 {
			return
		}
	}
	return 0, 0
}

func hiddenKinds(values ...interface{}) {
	for _, value := range values {
		switch value := value.(type) {
		case int:
			other := 5
			fmt.Print(value + other + other + other)
		case string:
			fmt.Print(len(value))
		default:
		}
	}
}

func main() {
	var a int
	var b, c = 0x10, 1_000_000
	var text string
	var ratio float64
	p := &b
	a += 1
	a = a - (b - c)
	a = a*2 + 1
	ratio -= 1
	channel := make(chan int, 1)
	channel <- -a
	fmt.Println(a - -b, a + +b, c / *p, a & ^b, a < -b, (a+b)*c, a-(b*c), -(-a), (<-channel), c%1000000, 7/1000000, ratio/1000000)
	fmt.Println(0.50, 10.0, 0.0, 1e10, 0o17, 017, 0b11, 00.5, 1_0i, 1<<(a&3), math.Pi, str.ToUpper(text+`raw
// line`), hiddenPointer[*int]{}, hiddenLate, hiddenSecond, hiddenRepeated)
	if (hiddenPair{}) == (hiddenPair{hiddenLeft: 0}) {
		fmt.Println(hiddenResults(0, ""))
	}
	const step = 3
	{
		const (
			step = step + step
			twice
		)
		fmt.Println(step, twice)
	}
	hiddenKinds(1, "two", 3.0)
hiddenLoop:
	for ; ; a++ {
		switch {
		case true:
			break hiddenLoop
		}
	}
	goto hiddenEnd
hiddenEnd:
}
