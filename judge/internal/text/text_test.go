package text

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

// cleaned does what callers do: it cleans a file only if that is needed.
func cleaned(t *testing.T, saved string) string {
	dirty, err := NeedsCleaning(strings.NewReader(saved))
	if err != nil {
		t.Fatal(err)
	} else if !dirty {
		return saved
	}
	var b strings.Builder
	if err := Clean(&b, strings.NewReader(saved)); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func TestClean(t *testing.T) {
	filler := strings.Repeat("x\n", blockSize)
	for saved, want := range map[string]string{
		"":                            "",
		"\ufeff":                      "",
		"a":                           "a\n",
		"a \n\n":                      "a \n\n",
		"a\r\nb\r\r\n":                "a\nb\n",
		"a\rb\r":                      "a\nb\n",
		"a\rb\n":                      "a\rb\n",
		"\ufeffż\xff\r\n":             "ż\xff\n",
		"\xff\xfea\x00\r\x00\n\x00":   "a\n",
		"\xfe\xff\x01\x7c":            "ż\n",
		"\x01\x00\x00\x00\r\n":        "\x01\x00\x00\x00\r\n",
		filler + "late\r\n":           filler + "late\n",
		filler[:blockSize-1] + "\r\n": filler[:blockSize-1] + "\n",
	} {
		if got := cleaned(t, saved); got != want {
			t.Errorf("%.30q: got %.30q, want %.30q", saved, got, want)
		}
	}
}

func FuzzText(f *testing.F) {
	f.Add("a\r\n\x1b[2J\xff\u202e")
	f.Fuzz(func(t *testing.T, s string) {
		if got := cleaned(t, s); !strings.Contains(s, "\x00") && got != "" && (strings.Contains(got, "\r\n") || !strings.HasSuffix(got, "\n")) {
			t.Errorf("cleaned to %q", got)
		}
		if line := Line(s, 50); !utf8.ValidString(line) || len(line) > 70 || strings.ContainsFunc(line, func(r rune) bool { return !unicode.IsGraphic(r) }) {
			t.Errorf("made the line %q", line)
		}
	})
}
