// Package jury is the other side of the game. In the file for SIO its
// functions are those of glolib.h; in main.go they use standard input and output.
package jury

import (
	"os"

	"github.com/oigo-cp/oigo/solutions/glosowanie/vote"
	"github.com/oigo-cp/oigo/solutions/lib/fastio"
)

var (
	in     *fastio.Reader
	out    *fastio.Writer
	parent []int
)

// Vertices returns the size of the tree. Call it once, before the others.
//
//oigo:extern "glolib.h" int daj_n()
func Vertices() int {
	in, out = fastio.NewReader(os.Stdin), fastio.NewWriter(os.Stdout)
	var err error
	parent, err = vote.ReadParents(in)
	Check(err)
	return len(parent) - 1
}

// Parent returns the parent of a vertex other than the root.
//
//oigo:extern "glolib.h" int daj_przelozonego(int v)
func Parent(v int) int { return parent[v] }

// Take takes a leaf and returns the opponent's. After the last leaf the
// library ends the program; here Take returns 0.
//
//oigo:extern "glolib.h" int ruch(int x)
func Take(leaf int) int {
	out.Ints(leaf)
	Check(out.Flush())
	reply := 0
	if in.More() {
		reply = in.Int()
	}
	Check(in.Err())
	return reply
}

// Check ends the program with one line on standard error, unless err is nil.
func Check(err error) {
	if err != nil {
		os.Stderr.WriteString("glosowanie: " + err.Error() + "\n")
		os.Exit(1)
	}
}
