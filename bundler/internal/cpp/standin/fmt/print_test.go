package fmt_test

import (
	"errors"
	"fmt"
	"io"
	"math"
	"math/big"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"

	standin "github.com/oigo-cp/oigo/bundler/internal/cpp/standin/fmt"
)

type (
	celsius   float32
	name      string
	octet     uint8
	blob      []byte
	colour    int
	broken    struct{ cause any }
	byPointer struct{ n int }
	goValue   struct{}
	inner     struct {
		Shown  colour
		hidden colour
	}
	outer struct {
		inner
		Public  inner
		private inner
		Nothing any
		Err     error
		Next    *inner
		Tags    map[string][]byte
	}
)

func (c colour) String() string    { return "colour" + strings.Repeat("é", int(c)) }
func (b broken) String() string    { panic(b.cause) }
func (p *byPointer) Error() string { return standin.Sprint("pointer ", p.n) }
func (goValue) GoString() string   { return "goValue{…}" }
func formats(text string) (_ bool) { return strings.Contains(text, "%") }

var operands = []any{
	nil, true, false, 0, 1, -1, 7, -12, 255, 0x1F600, 0xD800, math.MinInt64, math.MaxInt64, int8(-128), 'é', '\n',
	uint8(200), uint16(0), uint64(math.MaxUint64), uintptr(4096), octet(9),
	0.0, math.Copysign(0, -1), 1.0, -2.5, 1e6, 1e21, 1e-7, 100000.0, 123456789.125, math.Pi, 5e-324,
	math.Inf(1), math.Inf(-1), math.NaN(), -math.NaN(), float32(0.1), celsius(36.6),
	complex(1, -2), complex64(complex(0.1, math.Inf(1))), complex(math.NaN(), 0),
	"", "a", "zażółć", "tab\t\"q\"`", "\xff\x00", "\ufeff😀", name("Ala"),
	[]byte(nil), []byte{}, []byte("hé\x01"), blob("xy"), []octet{65, 66}, [3]byte{1, 2, 255},
	[]int(nil), []int{1, -2}, [2][]string{{"a", ""}, nil}, []any{1, nil, "x", 2.5, io.EOF}, []error{nil},
	[]colour{1, 2}, []*byPointer{nil, {3}}, [][]byte{{1}, nil}, [0]int{},
	map[int]bool(nil), map[string]int{"b": 1, "a": 2, "": 3}, map[float64]any{math.Inf(-1): nil, 2: 1, math.NaN(): 0},
	map[[2]int]colour{{1, 2}: 1, {1, 1}: 2, {0, 9}: 0}, map[bool]uint{true: 1, false: 2},
	map[any]int{nil: 0, 2: 1, 1: 2}, map[complex128]int{1i: 1, 2i: 2, -1: 3},
	map[inner]string{{2, 1}: "x", {1, 2}: "y"},
	struct{}{}, inner{1, 2}, &inner{1, 2}, outer{private: inner{1, 2}, Err: io.EOF, Tags: map[string][]byte{"k": {1}}}, &outer{Next: &inner{}},
	&[]int{1}, &map[int]int{1: 2}, &[1]colour{1}, new(int), (*int)(nil), (*inner)(nil), formats, (func())(nil),
	colour(2), new(colour), (*colour)(nil), &byPointer{1}, byPointer{2}, (*byPointer)(nil), goValue{}, []goValue{{}},
	broken{"text"}, broken{io.EOF}, broken{7}, []broken{{inner{}}, {2.5}}, io.EOF, 1500 * time.Millisecond,
}

func randomFormat(random *rand.Rand) string {
	pick := func(options ...string) string { return options[random.IntN(len(options))] }
	var format strings.Builder
	for range 1 + random.IntN(2) {
		format.WriteString(pick("", "", "x=", "ż ") + "%")
		for range random.IntN(4) {
			format.WriteString(pick("+", "-", "#", " ", "0"))
		}
		index := func() string {
			if random.IntN(12) > 0 {
				return ""
			}
			return pick("[1]", "[2]", "[0]", "[9]", "[", "[]", "[x]")
		}
		format.WriteString(index() + pick("", "", "", "1", "6", "12", "30", "*") +
			pick("", "", "", ".", ".0", ".1", ".3", ".20", "."+index()+"*") + index())
		format.WriteString(pick(append(strings.Split("vvvvddssbcoOqxXUeEfFgGtTpw%!é", ""), "")...))
	}
	return format.String()
}

func pickOperands(random *rand.Rand) []any {
	picked := make([]any, random.IntN(4))
	for i := range picked {
		picked[i] = operands[random.IntN(len(operands))]
	}
	return picked
}

func checkFormat(t *testing.T, format string, a []any) {
	t.Helper()
	if got, want := standin.Sprintf(format, a...), fmt.Sprintf(format, a...); got != want {
		t.Errorf("Sprintf(%q) of %#v\n got %q\nwant %q", format, a, got, want)
	}
	got, want := standin.Errorf(format, a...), fmt.Errorf(format, a...)
	if got.Error() != want.Error() || fmt.Sprintf("%T", got) != fmt.Sprintf("%T", want) ||
		!reflect.DeepEqual(causes(got), causes(want)) {
		t.Errorf("Errorf(%q) of %#v\n got %#v\nwant %#v", format, a, got, want)
	}
}

func causes(err error) []error {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		return joined.Unwrap()
	}
	return []error{errors.Unwrap(err)}
}

func TestFormatsMatchRealPackage(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := 0; i < 50_000 && !t.Failed(); i++ {
		checkFormat(t, randomFormat(random), pickOperands(random))
	}
}

func TestPrintMatchesRealPackage(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 5000 {
		a := pickOperands(random)
		if got, want := standin.Sprint(a...), fmt.Sprint(a...); got != want {
			t.Fatalf("Sprint of %#v\n got %q\nwant %q", a, got, want)
		}
		if got, want := standin.Appendln([]byte(">"), a...), fmt.Appendln([]byte(">"), a...); string(got) != string(want) {
			t.Fatalf("Appendln of %#v\n got %q\nwant %q", a, got, want)
		}
	}
}

func TestLargeMapIsSorted(t *testing.T) {
	m := map[int]int{}
	for i := range 3000 {
		m[i*7919%3001] = i
		if i < 40 || i == 2999 {
			if standin.Sprint(m) != fmt.Sprint(m) {
				t.Fatalf("a map of %d entries is printed out of order", len(m))
			}
		}
	}
}

// bigValue prints through the stand-in's State as big.Int does through the real one.
type bigValue struct{ n *big.Int }

func (b bigValue) Format(state standin.State, verb rune) { b.n.Format(state, verb) }

type directiveEcho struct{}

func (directiveEcho) Format(state standin.State, verb rune) {
	_, _ = standin.Fprint(state, standin.FormatString(state, verb))
}

func TestFormatter(t *testing.T) {
	n := big.NewInt(-1234567)
	for _, format := range []string{"%v", "%+12d", "%-#12x", "%012.9o", "% s", "%#v", "%z"} {
		if got, want := standin.Sprintf(format, bigValue{n}), fmt.Sprintf(format, n); got != want {
			t.Errorf("%s: got %q, want %q", format, got, want)
		}
	}
	if got := standin.Sprintf("%0#-+ 7.2é", directiveEcho{}); got != "% +-#07.2é" {
		t.Errorf("FormatString gave %q", got)
	}
}

func FuzzSprintf(f *testing.F) {
	f.Add("%-08.3[2]f %#v%", uint64(1))
	f.Fuzz(func(t *testing.T, format string, seed uint64) {
		checkFormat(t, format, pickOperands(rand.New(rand.NewPCG(seed, 0))))
	})
}
