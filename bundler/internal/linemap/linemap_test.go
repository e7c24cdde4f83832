package linemap

import (
	"go/token"
	"slices"
	"testing"
)

func TestStrip(t *testing.T) {
	for src, want := range map[string]string{
		"//line a.go:1:1\nvar x\n":      "var x\n",
		"var/*line :1:1*/x":             "var x",
		"x //line a.go:1\ny":            "x \ny",
		"//line a.go:1":                 "",
		"//line up the values\n":        "//line up the values\n",
		"`\n//line a.go:1\n`":           "`\n//line a.go:1\n`",
		"/*\n//line a.go:1\n*/":         "/*\n//line a.go:1\n*/",
		"//line C:\\a b\\ż.go:1:1\nx\n": "x\n",
	} {
		if got := string(Strip([]byte(src))); got != want {
			t.Errorf("Strip(%q) = %q, want %q", src, got, want)
		}
	}
}

// FuzzStrip checks what Build relies on: stripping keeps the words.
func FuzzStrip(f *testing.F) {
	f.Add([]byte("//line a.go:1:1\nvar/*line :2:2*/x = `\n//line b.go:1\n`"))
	words := func(src []byte) (all []string, ok bool) {
		for l := range scan(src) {
			if l.token == token.ILLEGAL {
				return nil, false
			}
			if isStable(l.token) {
				all = append(all, l.literal)
			}
		}
		return all, true
	}
	f.Fuzz(func(t *testing.T, src []byte) {
		stripped := Strip(src)
		Build(src, stripped)
		if want, ok := words(src); ok {
			if got, _ := words(stripped); !slices.Equal(got, want) {
				t.Errorf("the words %q became %q", want, got)
			}
		}
	})
}
