// Seeded generators give Go's numbers; unseeded ones stay in range.
package main

import (
	"fmt"
	"math/rand"
	randv2 "math/rand/v2"
)

func main() {
	old := rand.New(rand.NewSource(42))
	fmt.Println(old.Int63(), old.Intn(100), old.Int31n(7), old.Uint64(), old.Float64(), old.Float32(), old.NormFloat64(), old.Perm(8))
	old.Seed(7)
	letters := []byte("abcdefgh")
	old.Shuffle(len(letters), func(i, j int) { letters[i], letters[j] = letters[j], letters[i] })
	fmt.Println(string(letters))
	var seed [32]byte
	copy(seed[:], "a seed")
	for _, source := range []randv2.Source{randv2.NewPCG(1, 2), randv2.NewChaCha8(seed)} {
		r := randv2.New(source)
		for range 70 {
			fmt.Println(r.Uint64(), r.IntN(1000), r.Int64N(1<<62+1), r.Uint32N(10), r.Float64(), r.Perm(4))
		}
	}
	seen := map[[3]int]bool{}
	for range 2000 {
		seen[[3]int{rand.Intn(3), randv2.IntN(3), int(randv2.N(int8(2)))}] = true
	}
	fmt.Println(len(seen))
}
