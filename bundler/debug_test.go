package bundler_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/oigo-cp/oigo/bundler"
)

func TestDebugKeepsLocalCode(t *testing.T) {
	const files = `
-- main.go --
package main

func main() { trace() }
-- local.go --
//go:build !judge

package main

func trace() { println("only at home") }
-- judge.go --
//go:build judge

package main

func trace() {}
`
	for _, archive := range []string{files, module + files} {
		dir := unpack(t, archive)
		for _, lang := range []bundler.Lang{bundler.Go, bundler.CPP} {
			for _, debug := range []bool{false, true} {
				source := mustBundle(t, bundler.Options{Dir: dir, Lang: lang, Debug: debug}).Source
				if kept := strings.Contains(string(source), "only at home"); kept != debug {
					t.Errorf("%s with Debug %t: the local code is kept: %t", lang, debug, kept)
				}
			}
		}
	}
}

func TestFileCodeBehindASwitchThatStaysOffNeedsNoFlag(t *testing.T) {
	const program = "-- main.go --\npackage main\nimport \"os\"\n%s\nfunc main() {\n%s\nif %s {\nos.Stdin, _ = os.Open(\"in.txt\")\n}\n}\n"
	for _, c := range []struct {
		global, statement, condition string
		staysOff                     bool
	}{
		{"var local = false", "", "local", true},
		{"var local bool", "", "local && len(os.Args) > 1", true},
		{"var judged = true", "", "!judged", true},
		{"var level = 1", "", "level > 2", true},
		{`var path = ""`, "", `path != ""`, true},
		{"", "local := false", "local", true},
		{"var local = true", "", "local", false},
		{"var local = len(os.Args) > 1", "", "local", false},
		{"var local = false; func init() { local = true }", "", "local", false},
		{"var local = false", "*(&local) = true", "local", false},
		{"var level int", "level++", "level > 0", false},
		{"var level int", "for level = range 3 {}", "level > 0", false},
		{"", "local := false; func() { local = true }()", "local", false},
		{"", "local := false; local, n := true, 1; _ = n", "local", false},
		{"type flag bool; func (f *flag) set() { *f = true }; var local flag", "local.set()", "local", false},
	} {
		dir := unpack(t, fmt.Sprintf(program, c.global, c.statement, c.condition))
		for _, lang := range []bundler.Lang{bundler.Go, bundler.CPP} {
			_, err := bundler.Bundle(t.Context(), bundler.Options{Dir: dir, Lang: lang})
			if c.staysOff && err != nil || !c.staysOff && (err == nil || !strings.Contains(err.Error(), "os.Open uses files")) {
				t.Errorf("%+v as %s: %v", c, lang, err)
			}
		}
	}
}
