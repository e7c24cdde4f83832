package fmt_test

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"testing/iotest"
	"unicode"
	"unicode/utf8"

	standin "github.com/oigo-cp/oigo/bundler/internal/cpp/standin/fmt"
)

// The same Scanner for each package's ScanState.
type (
	realWord    string
	standinWord string
)

func (w *realWord) Scan(state fmt.ScanState, verb rune) error {
	return scanWord((*string)(w), state, verb)
}

func (w *standinWord) Scan(state standin.ScanState, verb rune) error {
	return scanWord((*string)(w), state, verb)
}

func scanWord(word *string, state fmt.ScanState, verb rune) error {
	if verb != 's' {
		state.SkipSpace()
	}
	token, err := state.Token(true, unicode.IsLetter)
	if err != nil {
		return err
	}
	width, _ := state.Width()
	*word = fmt.Sprint(string(token), width)
	_, _, err = state.ReadRune()
	return err
}

var targetTypes = []any{
	0, 0, 0, int8(0), int32(0), colour(0), uint(0), uint8(0), "", "", name(""), []byte(nil), blob(nil),
	0.0, float32(0), celsius(0), false, complex128(0), complex64(0), []int(nil), inner{}, realWord(""),
}

var inputPieces = strings.Split("0|1|7|42|-5|+3|-0|010|09|0x1F|0b1|0o7|0X|1_0|_|127|128|-128|256|2147483648|"+
	"999999999999999999|9223372036854775807|-9223372036854775808|18446744073709551616|1.5|.|e3|1e400|1p4|0x1p-2|"+
	"nan|inf|-Inf|in|i|(1+2i)|1-2i|t|true|FALSE|fa|abc|żółw|\xff|\xe2\x82|\x01|\"a\\tb\"|\"|`r`|\\|U+41|%|,|-|"+
	" | | | | | | | |\n|\n|\n|\r\n|\t|\u00a0|\u3000", "|")

var formatPieces = strings.Split("%d|%d|%v|%v|%s|%c|%f|%x|%X|%o|%b|%q|%t|%U|%g|%2d|%3s|%1v|%0d|%%|%|%5|%é|,|-|a| | | |\n|\t", "|")

func randomText(random *rand.Rand, pieces []string, most int) string {
	var text strings.Builder
	for range random.IntN(most + 1) {
		text.WriteString(pieces[random.IntN(len(pieces))])
		if random.IntN(2) == 0 {
			text.WriteByte(' ')
		}
	}
	return text.String()
}

type scanFamily struct {
	word         any
	scan, scanln func(io.Reader, ...any) (int, error)
	scanf        func(io.Reader, string, ...any) (int, error)
}

// transcript makes three calls, as seed chooses, and records all that they did.
func (f scanFamily) transcript(input, format string, seed uint64) string {
	random := rand.New(rand.NewPCG(seed, 0))
	var in io.Reader = strings.NewReader(input)
	if random.IntN(8) == 0 && utf8.ValidString(input) { // an error inside a rune is reported a rune later
		in = io.MultiReader(in, iotest.ErrReader(errors.New("cable cut")))
	}
	switch random.IntN(4) {
	case 0:
		in = iotest.HalfReader(in)
	case 1, 2:
		in = bufio.NewReaderSize(in, 16+random.IntN(32))
	}
	var log strings.Builder
	for range 3 {
		targets := make([]any, random.IntN(4))
		for i := range targets {
			zero := targetTypes[random.IntN(len(targetTypes))]
			if zero == realWord("") {
				zero = f.word
			}
			targets[i] = reflect.New(reflect.TypeOf(zero)).Interface()
		}
		if random.IntN(30) == 0 {
			targets = append(targets, 5)
		}
		var n int
		var err error
		switch random.IntN(4) {
		case 0:
			n, err = f.scanf(in, format, targets...)
		case 1:
			n, err = f.scanln(in, targets...)
		default:
			n, err = f.scan(in, targets...)
		}
		fmt.Fprintf(&log, "%d %T %q", n, err, fmt.Sprint(err))
		for _, target := range targets {
			value := reflect.Indirect(reflect.ValueOf(target))
			fmt.Fprintf(&log, " %v=%#v", value.Kind(), value)
		}
		log.WriteByte('\n')
	}
	rest, _ := io.ReadAll(in)
	return fmt.Sprintf("%sleft %q", &log, rest)
}

func checkScan(t *testing.T, input, format string, seed uint64) {
	t.Helper()
	got := scanFamily{standinWord(""), standin.Fscan, standin.Fscanln, standin.Fscanf}.transcript(input, format, seed)
	want := scanFamily{realWord(""), fmt.Fscan, fmt.Fscanln, fmt.Fscanf}.transcript(input, format, seed)
	if got != want {
		t.Errorf("input %q, format %q, seed %d\ngot:\n%s\nwant:\n%s", input, format, seed, got, want)
	}
}

func TestScanMatchesRealPackage(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for i := 0; i < 30_000 && !t.Failed(); i++ {
		checkScan(t, randomText(random, inputPieces, 10), randomText(random, formatPieces, 4), random.Uint64())
	}
}

func TestSscan(t *testing.T) {
	var a, b, c int
	if n, err := standin.Sscan("1\n010 x", &a, &b, &c); n != 2 || a != 1 || b != 8 || err.Error() != "expected integer" {
		t.Errorf("got %d values %d %d, error %v", n, a, b, err)
	}
}

func FuzzScan(f *testing.F) {
	f.Add("12 abc 1.5\n7", "%d %s", uint64(1))
	f.Fuzz(checkScan)
}
