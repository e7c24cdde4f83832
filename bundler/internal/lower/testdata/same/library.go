// Standard functions that older releases lack or run differently.
package main

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"maps"
	oldrand "math/rand"
	"math/rand/v2"
	. "slices"
	"sort"
	"strings"
	"sync"
	"time"
)

// These hide names that the copied code uses.
var bits, unsafe, len = 1, 2, 3

func max(a, b string) string { return a + b }

var drawn = oldrand.Int63()

// The first needs a variable of the copied package, and still runs first.
var (
	_, _ = fmt.Println("first", rand.IntN(1))
	_, _ = fmt.Println("second")
)

type item struct{ key, id int }

func main() {
	fmt.Println(drawn != 5577006791947779410, bits, unsafe, len, max("a", "b"))

	s := []int{5, 2, 8, 2, 9, 1}
	Sort(s)
	fmt.Println(BinarySearch(s, 8))
	fmt.Println(Compact(s), s, Max(s), Insert(Clone(s), 1, 7, 7), Delete(s, 0, 1), s, Concat(s, s[:1]), Repeat(s[:2], 2))
	for i, chunk := range Backward(Collect(Chunk(s, 4))) {
		fmt.Print(i, chunk)
	}
	m := map[string]int{"b": 2, "a": 1}
	copied := maps.Clone(m)
	copied["c"] = 3
	fmt.Println(Sorted(maps.Keys(copied)), maps.Equal(m, copied), cmp.Or(0, 4), cmp.Compare("a", "b"))

	r := rand.New(rand.NewPCG(1, 2))
	items := make([]item, 40)
	for i := range items {
		items[i] = item{r.IntN(4), i}
	}
	other := Clone(items)
	sort.Slice(items, func(i, j int) bool { return items[i].key < items[j].key })
	SortStableFunc(other, func(a, b item) int { return cmp.Compare(b.key, a.key) })
	fmt.Println(items, other, r.Perm(4), rand.N(5) < 5, rand.Uint64() != rand.Uint64())

	fmt.Println(strings.CutPrefix("prefix", "pre"))
	for field := range strings.SplitSeq("a,b", ",") {
		fmt.Print(field, ";")
	}
	once := sync.OnceValue(func() string { fmt.Print("once"); return time.DateOnly })
	fmt.Println(once(), once())
	joined := errors.Join(io.EOF, errors.New("second"))
	fmt.Println(joined, string(fmt.Appendf(bytes.Clone([]byte("n=")), "%d", 3)), binary.AppendUvarint(nil, 300))
	fmt.Println(errors.Is(joined, io.EOF), errors.Is(fmt.Errorf("%w", joined), io.EOF))
}
