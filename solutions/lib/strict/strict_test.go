package strict

import (
	"fmt"
	"strings"
	"testing"
)

func validateSample(in *Reader) {
	n := in.Int("n", -1, 3)
	in.Uint64("seed")
	in.EndLine()
	in.Chars("row", max(n, 0))
	in.EndLine()
	in.Require(in.Float("x") != 7, "x must not be 7")
	in.EndLine()
}

func TestValidate(t *testing.T) {
	for test, want := range map[string]string{
		"2 18446744073709551615\nab\n-0.50\n": "<nil>",
		"0 0\n\n1\n":                          "<nil>",
		"-1 0\n1\n":                           "<nil>",
		"":                                    "line 1: expected n, found the end of the test",
		"4 0\n":                               `line 1: n is "4", not an integer from -1 to 3`,
		"-2 0\n":                              `line 1: n is "-2"`,
		"02 0\n":                              `line 1: n is "02"`,
		"+2 0\n":                              `line 1: n is "+2"`,
		"-0 0\n":                              `line 1: n is "-0"`,
		" 2 0\n":                              `line 1: expected n, found " 2 0"`,
		"2  0\n":                              `line 1: expected seed, found " 0"`,
		"2\t0\n":                              `line 1: expected a space and seed, found "\t0"`,
		"2\n0\n":                              "line 1: expected a space and seed, found the end of the line",
		"2 18446744073709551616\n":            "line 1: seed is",
		"2 0 \n":                              `line 1: expected the end of the line, found " "`,
		"2 0\r\n":                             `line 1: expected the end of the line, found "\r"`,
		"2 0\nabc\n":                          `line 2: row is "abc", not of length 2`,
		"2 0\n\nab\n":                         "line 2: expected row, found the end of the line",
		"2 0\nab\n1e3\n":                      `line 3: x is "1e3"`,
		"2 0\nab\n1.\n":                       `line 3: x is "1."`,
		"2 0\nab\nNaN\n":                      `line 3: x is "NaN"`,
		"2 0\nab\n7\n":                        "x must not be 7",
		"2 0\nab\n1":                          "line 3: expected the end of the line, found the end of the test",
		"2 0\nab\n1\n\n":                      "line 4: expected the end of the test, found the end of the line",
		"2 0\nab\n1\n5\n":                     `line 4: expected the end of the test, found "5"`,
	} {
		if got := fmt.Sprint(Validate(strings.NewReader(test), validateSample)); !strings.HasPrefix(got, want) {
			t.Errorf("%q: got %s, want %s", test, got, want)
		}
	}
}

// Whatever passes as integers is exactly what printing them gives.
func FuzzOnlyOneSpellingPasses(f *testing.F) {
	f.Add("12 -3\n")
	f.Add("012 -0 \n")
	f.Fuzz(func(t *testing.T, test string) {
		var a, b int
		err := Validate(strings.NewReader(test), func(in *Reader) { a, b = in.Int("a", -99, 99), in.Int("b", -99, 99) })
		if printed := fmt.Sprintln(a, b); err == nil && printed != test {
			t.Errorf("%q passed as %q", test, printed)
		}
	})
}
