// Names that reach the output.
package main

import (
	"bufio"
	"container/heap"
	"errors"
	"fmt"
	"os"
	"strings"
)

type (
	typeShown   struct{ hiddenField int }
	fieldsShown struct {
		shownField int
		inner
		list []element
	}
	inner       struct{ depth int }
	element     struct{ weight int }
	wrongVerb   struct{ hiddenText string }
	hiddenType  struct{ Exported, hiddenPlain colour }
	hiddenBase  struct{ hiddenCount int }
	hiddenOuter struct {
		*hiddenBase
		*bufio.Writer
	}
	generic[T any] struct{ hiddenValue T }
	argument       int
	colour         int
	hiddenQueue    []int
	hiddenFailure  struct{ hiddenCause error }
)

func (c colour) String() string          { return "red" }
func (b *hiddenBase) HiddenBump() int    { b.hiddenCount++; return b.hiddenCount }
func (q hiddenQueue) Len() int           { return len(q) }
func (q hiddenQueue) Less(i, j int) bool { return q[i] < q[j] }
func (q hiddenQueue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *hiddenQueue) Push(x any)        { *q = append(*q, x.(int)) }
func (q *hiddenQueue) Pop() (last any)   { last, *q = (*q)[len(*q)-1], (*q)[:len(*q)-1]; return }
func (f hiddenFailure) Error() string    { return "failed" }
func (f hiddenFailure) Unwrap() error    { return f.hiddenCause }
func hiddenPrintf(f string, a ...any)    { fmt.Printf(f, a...) }

func main() {
	hiddenPrintf("%T %T\n", typeShown{}, generic[argument]{})
	fmt.Printf("%+v %d %v\n", fieldsShown{list: []element{{}}}, wrongVerb{"x"}, hiddenType{})
	fmt.Printf("%T\n", struct{ anonymous int }{})

	out := hiddenOuter{&hiddenBase{}, bufio.NewWriter(os.Stdout)}
	defer out.Writer.Flush()
	var bumper interface{ HiddenBump() int } = out
	var grower interface{ Grow(int) } = &strings.Builder{}
	grower.Grow(1)
	q := &hiddenQueue{3, 1}
	heap.Init(q)
	fmt.Fprintln(out, bumper.HiddenBump(), out.hiddenBase.hiddenCount, heap.Pop(q), errors.Is(hiddenFailure{os.ErrClosed}, os.ErrClosed))
}
