package inputspec

import (
	"regexp"
	"strings"
	"testing"
)

func TestSampleHasTheDescribedShape(t *testing.T) {
	for description, shape := range map[string]string{
		"n:2..2 m:3..3; a[n]; (u v)[m]":  `2 3\n\d \d\n(\d \d\n){3}`,
		"n:2..2, m:3..3\r\ng[n][m]:char": `2 3\n([abc]{3}\n){2}`,
		"n:3..3; s:string[n-1]; x:float": `3\n([abc]{3}\n){2}\d\.5\n`,
		"row(k:1..1 a[2*k]; z)[2];":      `(1 \d \d\n\d\n){2}`,
		"x:-1e9..-5 y:010..010":          `-5 10\n`,
		"n m; a[n-m-7]":                  `\d+ \d+\n([\d ]+\n)?`,
	} {
		items, err := Parse(description)
		if err != nil {
			t.Errorf("Parse(%q): %v", description, err)
			continue
		}
		sample, err := Sample(items)
		if err != nil || !regexp.MustCompile(`^`+shape+`$`).Match(sample) {
			t.Errorf("Sample(%q) = %q, %v; want the shape %s", description, sample, err, shape)
		}
	}
}

func TestFaultsAreNamedWithTheirColumn(t *testing.T) {
	for description, want := range map[string]string{
		"":                        "column 1: expected a name",
		"a[n]":                    "column 3: n is not an integer read before",
		"n n":                     "column 3: n is named twice",
		"n; a[n":                  `column 7: expected "]", found the end`,
		"n; (u v":                 `column 8: expected ")"`,
		"n; (u v)":                "a group needs a count",
		"n; (k)[n]; a[k]":         "k is not an integer read before",
		"s:string a[s]":           "s is not a single int",
		"x:flaot":                 `or a range such as 1..n, found "flaot"`,
		"n:5..1":                  "the range 5..1 is empty",
		"n a[n/(1-1)]":            "division by zero",
		"a[1-2]":                  "the size -1 is negative",
		"a[1e18*10]":              "does not fit in 64 bits",
		"a[1e999999999]":          "does not fit in 64 bits",
		"ż ó":                     "column 1: expected a name of ASCII letters",
		`n"); os.Exit(1)`:         "column 2",
		"a[1e9]":                  "over 5000000 values",
		"n a[n-n-1]":              "a size is negative",
		strings.Repeat("(", 99):   "nested more than",
		strings.Repeat("n", 5000): "longer than",
	} {
		items, err := Parse(description)
		if err == nil {
			_, err = Sample(items)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", description, err, want)
		}
	}
}
