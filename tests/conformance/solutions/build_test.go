//go:build conformance

package solutions

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/oigo-cp/oigo/bundler"
	"github.com/oigo-cp/oigo/judge/problem"
)

const solutionsDir = "../../../solutions"

// outside returns the path of a file under OIGO_PROBLEMS.
func outside(t *testing.T, name string) string {
	dir := os.Getenv("OIGO_PROBLEMS")
	if dir == "" {
		t.Skipf("SKIPPED: set OIGO_PROBLEMS to a folder that has %s", name)
	}
	return filepath.Join(dir, name)
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func need(t *testing.T, tool string) {
	if _, err := exec.LookPath(tool); err != nil {
		t.Skipf("SKIPPED: %s is not installed", tool)
	}
}

func compile(t *testing.T, command ...string) {
	t.Helper()
	if out, err := exec.Command(command[0], command[1:]...).CombinedOutput(); err != nil {
		t.Fatalf("%v: %v\n%s", command, err, out)
	}
}

// build bundles a solution and compiles the file; cppArgs are added to g++'s.
func build(t *testing.T, name string, lang bundler.Lang, cppArgs ...string) (executable string) {
	if lang == bundler.CPP {
		need(t, "g++")
	}
	p, err := problem.Load(t.Context(), filepath.Join(solutionsDir, name))
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	bundle, err := bundler.Bundle(t.Context(), bundler.Options{Dir: p.Dir, Lang: lang, MemoryLimit: p.MemoryLimit(string(lang))})
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	source, executable := filepath.Join(dir, "main."+string(lang)), filepath.Join(dir, "solution.exe")
	if err := os.WriteFile(source, bundle.Source, 0o666); err != nil {
		t.Fatal(err)
	}
	if lang == bundler.CPP {
		compile(t, slices.Concat([]string{"g++", "-O3", "-static", "-std=c++20", "-o", executable, source}, cppArgs)...)
	} else {
		compile(t, "go", "build", "-o", executable, source)
	}
	return executable
}

func inBothLanguages(t *testing.T, name string, check func(t *testing.T, executable string), cppArgs ...string) {
	for _, lang := range []bundler.Lang{bundler.Go, bundler.CPP} {
		t.Run(string(lang), func(t *testing.T) { check(t, build(t, name, lang, cppArgs...)) })
	}
}

func output(t *testing.T, input string, command ...string) string {
	t.Helper()
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdin = strings.NewReader(input)
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v on %.200q", err, input)
	}
	return string(out)
}

// grid lays out cells in rows of a given width.
func grid(cells string, width int, separator string) string {
	var text strings.Builder
	for row := range slices.Chunk(strings.Split(cells, ""), width) {
		text.WriteString(strings.Join(row, separator) + "\n")
	}
	return text.String()
}
