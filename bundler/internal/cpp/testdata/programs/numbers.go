// Arithmetic where C++ and Go part ways: promotion, overflow, shifts, division, rounding.
package main

import (
	"fmt"
	"math"
)

type integer interface {
	~int8 | ~int16 | ~int32 | ~int64 | ~uint8 | ~uint16 | ~uint32 | ~uint64
}

func table[T integer]() {
	var top T = 1
	for top<<1 > top {
		top <<= 1
	}
	values := []T{0, 1, 7, 100, top, top << 1, top<<1 - 1, ^T(0), ^T(6)}
	var h uint64
	note := func(list ...T) {
		for _, v := range list {
			h = h*1000003 + uint64(v)
		}
	}
	for _, a := range values {
		note(-a, ^a, a*a*a/3, (a+a)>>1, a<<7>>7, a%7, a&^5, T(100)+T(100), min(a, 3), max(a, 3, 9))
		for _, b := range values {
			note(a+b, a-b, a*b, a&^b, a^b, (a-b)/2)
			if b != 0 {
				c, d := a, a
				c /= b
				d %= b
				note(a/b, a%b, c, d)
			}
			if a+b > a {
				h++
			}
		}
		for _, n := range []uint{0, 1, 7, 8, 31, 32, 63, 64, 65, 1 << 40} {
			c := a
			c <<= n
			note(a<<n, a>>n, c, 1<<n)
		}
		h += uint64(int8(a)) + uint64(uint16(a)) + uint64(int32(a)) + math.Float64bits(float64(a)) + uint64(math.Float32bits(float32(a)))
	}
	fmt.Printf("%T %d\n", top, h)
}

// narrowed becomes a template, in which C++ does not know what f returns.
func narrowed(f func() complex128) complex64 { return complex64(f()) }

func main() {
	shifted := 3
	shifted <<= 3.0
	shifted >>= 1e0
	fmt.Println(shifted)
	table[int8]()
	table[int16]()
	table[int32]()
	table[int64]()
	table[uint8]()
	table[uint16]()
	table[uint32]()
	table[uint64]()
	least, least32, one := math.MinInt64, int32(math.MinInt32), 1
	fmt.Println(least/-1, least%-1, least32/-1, -least, one<<2.0, one - -one, uint32(one)-4000000000, least == math.MinInt64)

	tenth, zero := 0.1, 0.0
	single := float32(tenth)
	fmt.Println(tenth*3, tenth*3 == 0.3, tenth+0.2, single*single+0.1, float64(single), 1e308*(tenth*100)/100, -zero, 1/-zero, zero/zero)
	fmt.Println(min(zero, -zero), max(-zero, zero), min(zero/zero, 1), max(1, zero/zero), int(-2.9+zero), uint8(200.7+zero), uint64(1e19+zero), int32(1e9+zero))
	z := complex(tenth, -2)
	z++
	fmt.Println(z*z, z/(1i+3), z/complex(zero, 0), -z, complex64(z)*2, real(z), z == z+0, map[complex128]int{z: 1}[z])
	fmt.Println(narrowed(func() complex128 { return z }))
	for i, r := range "aż\xff€\xed\xa0\x80𝄞\xf0\x9f??/" {
		fmt.Print(i, ":", r, " ")
	}
	fmt.Printf("%q %v %q\n", string([]rune{65, -1, 0xd800, 0x10ffff}), []rune("zß"), string(rune(one+0x20ab))+"\x001")
}
