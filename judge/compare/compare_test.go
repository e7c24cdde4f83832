package compare

import (
	"errors"
	"io"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

func compareText(t *testing.T, m Mode, expected, got string) *Difference {
	t.Helper()
	d, err := m.Compare(strings.NewReader(expected), strings.NewReader(got))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestMessages(t *testing.T) {
	lines, tokens, exact := Mode{}, Mode{Layout: Tokens}, Mode{Layout: Exact}
	float := Mode{Layout: Tokens, Absolute: 1e-6, Relative: 1e-6}
	long := strings.Repeat("a", 100_000)
	for _, c := range []struct {
		mode                   Mode
		expected, got, message string
	}{
		{lines, "1 2\n", " 1\t\x00\v2 \r\n\n\n", ""},
		{lines, "", "\n \n", ""},
		{lines, "1\n5\n", "1\n4\n", `line 2: expected "5", got "4"`},
		{lines, "12", "123", `line 1: expected "12", got "123"`},
		{lines, "1 2\n", "1\n2\n", `line 1: expected "2", got a line break; only line breaks differ`},
		{lines, "1\n", "\n1\n", `line 1: expected "1", got a line break; only line breaks differ`},
		{lines, "1\n2\n", "1 3\n", `line 1: expected a line break, got "3"`},
		{lines, "1\n2\n", "1", `line 2: expected "2", got the end of the output`},
		{lines, "1\n", "1\n2\n", `line 2: expected the end of the output, got "2"`},
		{lines, "1\n", " \n", `line 1: expected "1", got no output`},
		{lines, "", "1", `line 1: expected no output (the answer is empty), got "1"`},
		{lines, "1", "\x1b[2J\xff", `line 1: expected "1", got "\x1b[2J\xff"`},
		{lines, long + "b", long + "c", `line 1: expected …"aaaaaaaaaab", got …"aaaaaaaaaac"`},
		{lines, "yes", "YES", `line 1: expected "yes", got "YES"`},
		{Mode{IgnoreCase: true}, "yes", "YES", ""},
		{Mode{IgnoreCase: true}, "[", "{", `line 1: expected "[", got "{"`},
		{tokens, "1 2\n", "1\n\n2", ""},
		{exact, "1\n", "1 \n", `line 1: expected a line break, got " "; only white space differs`},
		{float, "1.5 x 1e9", "1.500001\nx 1000000999", ""},
		{float, "0", "-0.000001", ""},
		{float, "1.5", "1.500002", `line 1: expected "1.5", got "1.500002"`},
		{float, "1.5", "nan", `line 1: expected "1.5", got "nan"`},
		{float, "1e308", "inf", `line 1: expected "1e308", got "inf"`},
		{float, "1e308", "1e999", `line 1: expected "1e308", got "1e999"`},
		{float, "16", "0x1p4", `line 1: expected "16", got "0x1p4"`},
		{float, "nan", "1", `line 1: expected "nan", got "1"`},
	} {
		message := ""
		if d := compareText(t, c.mode, c.expected, c.got); d != nil {
			message = d.Message
		}
		if message != c.message {
			t.Errorf("%.20q against %.20q:\n got %s\nwant %s", c.got, c.expected, message, c.message)
		}
	}
}

func TestContext(t *testing.T) {
	pad := strings.Repeat("ż ", 30)
	got := compareText(t, Mode{}, "a\nb\nc\n"+pad+"5 6\n", "a\nb\r\nc\n"+pad+"4 "+pad)
	want := &Difference{
		Message: `line 4: expected "5", got "4"`, Line: 4, Column: 91, Before: []string{"b", "c"},
		Expected: "… " + pad[:39] + "5 6", Got: "… " + pad[:39] + "4 " + pad[:38] + "…",
	}
	if diff := cmp.Diff(want, got, cmpopts.IgnoreFields(Difference{}, "Lines")); diff != "" {
		t.Error(diff)
	}
}

func naiveEqual(layout Layout, a, b string) bool {
	words := func(s string) []string {
		if layout == Lines {
			s = strings.ReplaceAll(strings.TrimRight(s, " \t\r\v\x00\n"), "\n", " \n ")
		} else {
			s = strings.ReplaceAll(s, "\n", " ")
		}
		return slices.DeleteFunc(strings.Split(strings.NewReplacer("\t", " ", "\r", " ", "\v", " ", "\x00", " ").Replace(s), " "), func(w string) bool { return w == "" })
	}
	return a == b || layout != Exact && slices.Equal(words(a), words(b))
}

func checkAgainstNaive(t *testing.T, a, b string) {
	for _, layout := range []Layout{Lines, Tokens, Exact} {
		d := compareText(t, Mode{Layout: layout}, a, b)
		if (d == nil) != naiveEqual(layout, a, b) {
			t.Fatalf("layout %d, %.50q against %.50q: %+v", layout, b, a, d)
		}
		if d != nil && (!utf8.ValidString(d.Message) || strings.ContainsAny(d.Message, "\n\r\x1b")) {
			t.Fatalf("unprintable message %q", d.Message)
		}
	}
}

func TestAgreesWithNaiveAcrossBlockBoundaries(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	parts := []string{"a", "b", " ", " ", "\n", "\r\n", "\x00", strings.Repeat("a", maxPiece), strings.Repeat("a", blockSize-2), strings.Repeat(" ", blockSize/3)}
	for i := range 3000 {
		choices := parts
		if i%20 != 0 {
			choices = parts[:7]
		}
		var a, b strings.Builder
		for range r.IntN(12) {
			part := choices[r.IntN(len(choices))]
			if a.WriteString(part); r.IntN(6) == 0 {
				part = choices[r.IntN(len(choices))]
			}
			b.WriteString(part)
		}
		checkAgainstNaive(t, a.String(), b.String())
	}
}

func FuzzCompare(f *testing.F) {
	f.Add("1 2\n3\n", "1\n2 3\r\n")
	f.Fuzz(checkAgainstNaive)
}

// repeated is a large file that takes no memory.
type repeated struct {
	pattern string
	size    int64
}

func (r repeated) ReadAt(p []byte, offset int64) (int, error) {
	n := int(max(0, min(int64(len(p)), r.size-offset)))
	for i := copy(p[:n], r.pattern[offset%int64(len(r.pattern)):]); i < n; {
		i += copy(p[i:n], r.pattern)
	}
	if n < len(p) {
		return n, io.EOF
	}
	return n, nil
}

func TestLargeOutputsCostLittleMemory(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	oneToken := strings.Repeat("a", 1000)
	short, errShort := Mode{}.Compare(repeated{oneToken, 50e6}, repeated{oneToken, 50e6 - 1})
	spaced, errSpaced := Mode{}.Compare(repeated{"123456789\n", 10e6}, repeated{"123456789 \n", 11e6})
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; short == nil || spaced != nil || errShort != nil || errSpaced != nil || used > 1<<20 {
		t.Errorf("%+v, %+v, %v, %v, %d bytes", short, spaced, errShort, errSpaced, used)
	}
}

type unreadable struct{}

func (unreadable) ReadAt([]byte, int64) (int, error) { return 0, io.ErrClosedPipe }

func TestReadErrorIsNoPass(t *testing.T) {
	if _, err := (Mode{}).Compare(unreadable{}, strings.NewReader("")); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}

func TestParseMode(t *testing.T) {
	if m, err := ParseMode("Float: 0,001"); err != nil || m != (Mode{Layout: Tokens, Absolute: 0.001, Relative: 0.001}) {
		t.Errorf("%+v, %v", m, err)
	}
	for text, want := range map[string]string{
		"float:1e6": "did you mean float:1e-6?", "float:9": "almost any", "float": "needs a tolerance", "float:nan": "needs a tolerance",
		"float:-1e-6": "above zero", "token": "unknown comparison", "exact:1": "unknown comparison",
	} {
		if _, err := ParseMode(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", text, err)
		}
	}
}
