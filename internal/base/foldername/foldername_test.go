package foldername

import (
	"strings"
	"testing"

	"golang.org/x/mod/module"
)

func TestPlain(t *testing.T) {
	for name, want := range map[string]string{
		"abc_123-B":              "abc_123-B",
		"Kółko i krzyżyk":        "kolko-i-krzyzyk",
		"G. Castle's Defense":    "g-castles-defense",
		"A. Арбуз":               "a-arbuz",
		"../../etc/passwd":       "etc-passwd",
		"main.go":                "main-go",
		"_hidden":                "hidden",
		"-rf":                    "rf",
		"数列":                     "problem",
		"con":                    "con-problem",
		"Nul.":                   "nul-problem",
		"tests":                  "tests-problem",
		strings.Repeat("a", 300): strings.Repeat("a", 60),
	} {
		if got := Plain(name); got != want {
			t.Errorf("Plain(%q) = %q, want %q", name, got, want)
		}
	}
}

func FuzzPlainIsOneImportableElement(f *testing.F) {
	f.Add("Łódź/..\\x\x00")
	f.Fuzz(func(t *testing.T, name string) {
		got := Plain(name)
		if err := module.CheckImportPath(got); err != nil || !plainPattern.MatchString(got) {
			t.Fatalf("Plain(%q) = %q: %v", name, got, err)
		}
	})
}
