package strhash

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"testing"
)

func TestHashesAreEqualExactlyWhereRangesAre(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for round := range 200 {
		s := make([]int, round%25)
		for i := range s {
			s[i] = []int{0, -1, 7}[rng.IntN(1+round%3)]
		}
		table := New(NewBase(uint64(round)), s)
		texts, hashes := map[Hash]string{}, map[string]Hash{}
		for r := range len(s) + 1 {
			for l := range r + 1 {
				h, text, mid := table.Hash(l, r), fmt.Sprint(s[l:r]), l+rng.IntN(r-l+1)
				if _, seen := hashes[text]; !seen && texts[h] == "" {
					texts[h], hashes[text] = text, h
				}
				common := 0
				for r+common < len(s) && s[l+common] == s[r+common] {
					common++
				}
				if texts[h] != text || hashes[text] != h || table.Hash(l, mid).Concat(table.Hash(mid, r)) != h ||
					table.CommonPrefix(l, table, r) != common {
					t.Fatalf("[%d, %d) of %v", l, r, s)
				}
			}
		}
	}
}

func TestZeroHashIsTheEmptySequence(t *testing.T) {
	table := New(NewBase(1), []byte("abc"))
	var empty Hash
	if whole := table.Hash(0, 3); table.Hash(2, 2) != empty || empty.Concat(whole) != whole || whole.Concat(empty) != whole {
		t.Error("the zero Hash is not the identity of Concat")
	}
}

// The Thue-Morse word and its complement collide modulo 2^64 for every odd base.
func TestThueMorseDoesNotCollide(t *testing.T) {
	s := make([]byte, 1<<12)
	for i := range s {
		s[i] = byte(bits.OnesCount(uint(i)) & 1)
	}
	if table := New(NewBase(1), s); table.Hash(0, 1<<11) == table.Hash(1<<11, 1<<12) {
		t.Error("the halves have one hash")
	}
}
