package fastio_test

import (
	"fmt"
	"os"
	"strings"

	"github.com/oigo-cp/oigo/solutions/lib/fastio"
)

func Example() {
	in := fastio.NewReader(strings.NewReader("3\n10 -20 40\nAda Lovelace\n0.5 x\n"))
	out := fastio.NewWriter(os.Stdout)
	defer out.Flush()

	values := in.Ints(in.Int())
	out.Ints(values[0]+values[1]+values[2], len(values))
	out.Line(in.Line())
	out.Float(in.Float()/3, 4)
	out.Byte(' ')
	out.Line(in.Word())
	// Output:
	// 30 3
	// Ada Lovelace
	// 0.1667 x
}

func ExampleReader_Err() {
	in := fastio.NewReader(strings.NewReader("1\n2 three\n"))
	fmt.Println(in.Ints(4))
	fmt.Println(in.Err())
	// Output:
	// [1 2 0 0]
	// line 2: expected an integer, found "three"
}
