package main

import (
	"bufio"
	"bytes"
	"fmt"
	"math/rand/v2"

	"github.com/oigo-cp/oigo/solutions/lib/fastio"
	"github.com/oigo-cp/oigo/tests/bench/internal/ratio"
)

func compareReading(table *ratio.Table) error {
	const count = 1_000_000
	rng := rand.New(rand.NewPCG(1, 1))
	var input []byte
	want := 0
	for i := range count {
		x := rng.IntN(2e9+1) - 1e9
		input, want = fmt.Appendf(input, "%d%c", x, "         \n"[i%10]), want+x
	}
	check := func(sum int) error {
		if sum != want {
			return fmt.Errorf("the integers sum to %d, but %d was read", want, sum)
		}
		return nil
	}
	times, err := ratio.Measure(rounds,
		ratio.Func(ratio.CPU, func() error {
			in, sum, x := bufio.NewReader(bytes.NewReader(input)), 0, 0
			for range count {
				if _, err := fmt.Fscan(in, &x); err != nil {
					return err
				}
				sum += x
			}
			return check(sum)
		}),
		ratio.Func(ratio.CPU, func() error {
			in, sum := fastio.NewReader(bytes.NewReader(input)), 0
			for range count {
				sum += in.Int()
			}
			return check(sum)
		}))
	if err != nil {
		return err
	}
	table.Times("a million integers: fmt.Fscan / fastio", times[0], times[1], ratio.AtLeast(10))
	return nil
}
