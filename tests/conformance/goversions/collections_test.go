//go:build conformance

package goversions

import (
	"go/build"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/oigo-cp/oigo/tests/conformance/internal/corpus"
)

func TestConformanceFeatures(t *testing.T) {
	var programs []program
	for _, name := range glob(t, "../../../bundler/internal/lower/testdata/same/*.go", "../../../bundler/internal/minify/testdata/*.go") {
		source, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		programs = append(programs, oneFile(corpus.Program{Name: filepath.Base(name), Source: source}))
	}
	judge(t, programs)
}

func TestConformanceHazards(t *testing.T) {
	var programs []program
	for _, name := range glob(t, "../../testdata/hazards/*.txtar") {
		archive, err := txtar.ParseFile(name)
		if err != nil {
			t.Fatal(err)
		}
		p := program{name: strings.TrimSuffix(filepath.Base(name), ".txtar"), files: archive.Files, inputs: []string{""}}
		for _, file := range archive.Files {
			switch file.Name {
			case "stdin":
				p.inputs[0] = string(file.Data)
			case "stdout":
				p.want = []string{string(file.Data)}
			}
		}
		programs = append(programs, p)
	}
	judge(t, programs)
}

func TestConformanceGoSuite(t *testing.T) {
	suite, err := corpus.GoSuite("../../testdata/go-suite.txt", build.Default.GOROOT)
	if err != nil {
		t.Fatal(err)
	}
	if len(suite) == 0 {
		t.Skip("SKIPPED: this Go has no test folder")
	}
	var programs []program
	for _, c := range sample(t, suite) {
		p := oneFile(c)
		p.want, p.mergeStreams = []string{string(c.Output)}, true
		programs = append(programs, p)
	}
	judge(t, programs)
}

func TestConformanceCodeforces(t *testing.T) {
	checkout := os.Getenv("OIGO_CODEFORCES_GO")
	if checkout == "" {
		t.Skip("SKIPPED: set OIGO_CODEFORCES_GO to a checkout of github.com/EndlessCheng/codeforces-go")
	}
	solutions, err := corpus.Codeforces(checkout)
	if err != nil {
		t.Fatal(err)
	}
	var programs []program
	for _, c := range sample(t, solutions) {
		if len(c.Inputs) > 0 {
			programs = append(programs, oneFile(c))
		}
	}
	judge(t, programs)
}

func oneFile(c corpus.Program) program {
	p := program{name: c.Name, files: []txtar.File{{Name: "main.go", Data: c.Source}}, inputs: c.Inputs}
	if p.inputs == nil {
		p.inputs = []string{""}
	}
	return p
}

func glob(t *testing.T, patterns ...string) (names []string) {
	for _, pattern := range patterns {
		matches, err := filepath.Glob(pattern)
		if err != nil || len(matches) == 0 {
			t.Fatalf("nothing matches %s: %v", pattern, err)
		}
		names = append(names, matches...)
	}
	return names
}

func sample(t *testing.T, all []corpus.Program) (chosen []corpus.Program) {
	stride := 1
	if text := os.Getenv("OIGO_GO_STRIDE"); text != "" {
		var err error
		if stride, err = strconv.Atoi(text); err != nil || stride < 1 {
			t.Fatalf("OIGO_GO_STRIDE: %q is not a positive number", text)
		}
	}
	for i := 0; i < len(all); i += stride {
		chosen = append(chosen, all[i])
	}
	return chosen
}
