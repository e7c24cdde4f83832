// The generator prints a test: gen SEED SHAPE N OPPONENT.
//
// The tree has exactly N vertices, numbered at random apart from the root.
package main

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strconv"

	"github.com/oigo-cp/oigo/solutions/glosowanie/vote"
	"github.com/oigo-cp/oigo/solutions/lib/fastio"
)

func main() {
	if err := run(os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "gen:", err)
		os.Exit(2)
	}
}

func run(args []string, stdout io.Writer) error {
	usage := errors.New("usage: gen SEED path|star|ternary|caterpillar|broom|random N random|greedy|perfect")
	if len(args) != 4 {
		return usage
	}
	seed, seedErr := strconv.ParseUint(args[0], 10, 64)
	n, sizeErr := strconv.Atoi(args[2])
	if seedErr != nil || sizeErr != nil || n < 1 || n > vote.MaxVertices {
		return usage
	}
	rng := rand.New(rand.NewPCG(seed, 0))
	t := &tree{parent: []int{0, 0}, size: n}
	if !t.grow(args[1], rng) {
		return usage
	}

	out := fastio.NewWriter(stdout)
	out.Ints(n)
	out.Ints(t.shuffled(rng)[vote.Root+1:]...)
	out.Line(args[3] + " " + args[0])
	return out.Flush()
}
