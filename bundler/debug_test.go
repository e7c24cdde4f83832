package bundler_test

import (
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
