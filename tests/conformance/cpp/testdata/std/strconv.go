// Numbers to text and back, and quoting.
package main

import (
	"fmt"
	"math"
	"strconv"
)

func main() {
	for _, s := range []string{"", "0", "-128", "+255", "0x_1f", "1_0", "z", "9223372036854775808", "1e400", "4.9e-324", "0x1.8p1", "-Inf", "nan", "2.2250738585072011e-308", "true", "(1+2i)"} {
		fmt.Println(strconv.Atoi(s))
		fmt.Println(strconv.ParseInt(s, 0, 8))
		fmt.Println(strconv.ParseUint(s, 36, 64))
		fmt.Println(strconv.ParseFloat(s, 64))
		fmt.Println(strconv.ParseFloat(s, 32))
		fmt.Println(strconv.ParseBool(s))
	}
	fmt.Println(strconv.ParseInt("1", 1, 0))
	fmt.Println(strconv.Itoa(math.MinInt64), strconv.FormatInt(-35, 36), strconv.FormatUint(math.MaxUint64, 2), strconv.AppendInt([]byte{1}, 10, 10))
	fmt.Println(strconv.FormatComplex(1.5-2i, 'f', 1, 128))
	bits := uint64(1)
	for i := range 1500 {
		bits = bits*6364136223846793005 + 1442695040888963407
		f := math.Float64frombits(bits)
		if i%2 == 0 {
			f = float64(int64(bits)>>40) / 1000
		}
		text := strconv.FormatFloat(f, "eEfgGxb"[i%7], i%23-5, 64-i%5/4*32)
		back, err := strconv.ParseFloat(text, 64)
		fmt.Println(text, math.Float64bits(back), err != nil)
	}
	for _, s := range []string{"", "a\"\\\n\x00\x7f\xff", "ż\u00a0\u00ad\U0001F600\U000E0001"} {
		fmt.Println(strconv.Quote(s), strconv.QuoteToASCII(s), strconv.QuoteToGraphic(s), strconv.CanBackquote(s))
		fmt.Println(strconv.Unquote(strconv.Quote(s)))
	}
	fmt.Println(strconv.QuoteRune('\''), strconv.QuoteRuneToASCII(0x110000))
}
