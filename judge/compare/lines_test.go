package compare

import (
	"fmt"
	"strings"
	"testing"
)

func differenceUnder(t *testing.T, mode, expected, got string) *Difference {
	t.Helper()
	m, err := ParseMode(mode)
	if err != nil {
		t.Fatal(err)
	}
	d, err := m.Compare(strings.NewReader(expected), strings.NewReader(got))
	if err != nil || d == nil {
		t.Fatalf("%q against %q: %v, %v", got, expected, d, err)
	}
	return d
}

func TestAcceptedBy(t *testing.T) {
	for _, c := range [][4]string{
		{"lines", "0.5\n", "0.50000\n", "float:1e-9"},
		{"lines", "0.3333333\n", "0.333333333333\n", "float:1e-6"},
		{"lines", "YES\n", "Yes\n", "caseless"},
		{"lines", "1 2\n", "1\n2\n", "tokens"},
		{"exact", "1 2\n", "1  2\n", "lines"},
		{"float:1e-9", "1.00001", "1", "float:1e-4"},
		{"lines", "1000000000000\n", "1000000000001\n", ""},
		{"caseless", "YES 1\n", "yes 2\n", ""},
	} {
		if got := differenceUnder(t, c[0], c[1], c[2]).AcceptedBy; got != c[3] {
			t.Errorf("%q: got %q", c, got)
		}
	}
}

func TestDifferingLines(t *testing.T) {
	long := strings.Repeat("7 ", blockSize)
	for _, c := range [][4]string{
		{"lines", "1\n2\n3\n4\n", "1\n5\n3 \n6", "2:2|5 4:4|6"},
		{"lines", "1\n2\n3\n", "1\n", "2:2|- 3:3|-"},
		{"lines", "1\n2 3\n4\n", "1\n2\n", "2:2 3|2 3:4|-"},
		{"lines", "1\n", "1\n2\n\n3\n", "2:-|2 4:-|3"},
		{"lines", "1\n", "1 2\n", "1:1|1 2"},
		{"lines", "1", "1\n2\n", "2:-|2"},
		{"lines", "1 2\n", "1\n2\n", "1:1 2|1 2:-|2"},
		{"lines", "5\n", "", "1:5|-"},
		{"caseless", "YES\nNO\nYES\n", "yes\nyes\nyes\n", "2:NO|yes"},
		{"lines", "1\n" + long + "\n2\n", "0\n" + long + "\n3\n", "1:1|0 3:2|3"},
	} {
		var got []string
		for _, pair := range differenceUnder(t, c[0], c[1], c[2]).Lines {
			none := map[bool]string{true: "-"}
			got = append(got, fmt.Sprintf("%d:%s|%s", pair.Line, pair.Expected+none[pair.NoExpected], pair.Got+none[pair.NoGot]))
		}
		if strings.Join(got, " ") != c[3] {
			t.Errorf("%.40q: got %q", c, got)
		}
	}
	if d := differenceUnder(t, "lines", strings.Repeat("1\n", 99), strings.Repeat("2\n", 99)); len(d.Lines) != maxLinePairs || !d.MoreLines {
		t.Errorf("%d lines, more: %v", len(d.Lines), d.MoreLines)
	}
}
