package cpp_test

import (
	"go/build"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/oigo-cp/oigo/bundler/internal/cpp"
)

func installedGo() cpp.Options {
	return cpp.Options{GOROOT: build.Default.GOROOT}
}

func translate(t *testing.T, src string, options cpp.Options) string {
	t.Helper()
	file, _, err := cpp.Translate([]byte(src), options)
	if err != nil {
		t.Fatal(err)
	}
	return string(file)
}

func needCompiler(t *testing.T) {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("the C++ files are for Linux")
	}
	if _, err := exec.LookPath("g++"); err != nil {
		if os.Getenv("CI") == "true" {
			t.Fatal("g++ is not installed")
		}
		t.Skip("g++ is not installed")
	}
}

// outcome is what a program printed and how it ended.
type outcome struct {
	Lines  []string
	Status int
}

// buildAndRun writes files to a new folder, builds "program" there with command, and runs it on the file "input", if there is one.
func buildAndRun(t *testing.T, files map[string]string, command ...string) outcome {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	compile := exec.Command(command[0], command[1:]...)
	compile.Dir = dir
	if messages, err := compile.CombinedOutput(); err != nil {
		t.Fatalf("%v: %v\n%.3000s", command, err, messages)
	}
	run := exec.Command(filepath.Join(dir, "program"))
	if input, err := os.Open(filepath.Join(dir, "input")); err == nil {
		defer input.Close()
		run.Stdin = input
	}
	var stderr strings.Builder
	run.Stderr = &stderr
	output, err := run.Output()
	if run.ProcessState == nil {
		t.Fatal(err)
	}
	if err != nil {
		t.Logf("%s: %v\n%.1000s", command[0], err, &stderr)
	}
	return outcome{strings.Split(string(output), "\n"), run.ProcessState.ExitCode()}
}

func runGo(t *testing.T, src string) outcome {
	t.Helper()
	return buildAndRun(t, map[string]string{"main.go": src}, "go", "build", "-ldflags=-s -w", "-o", "program", "main.go")
}

func runCPP(t *testing.T, src string, flags ...string) outcome {
	t.Helper()
	return buildAndRun(t, map[string]string{"main.cpp": src}, slices.Concat([]string{"g++", "-Wall", "-Wno-unused-result", "-Werror", "-std=c++17", "-o", "program", "main.cpp"}, flags)...)
}

// requireSame fails unless the C++ for src, under each set of flags, does what Go does.
func requireSame(t *testing.T, src string, flagSets ...[]string) {
	t.Helper()
	needCompiler(t)
	want, file := runGo(t, src), translate(t, src, installedGo())
	if len(want.Lines) < 2 {
		t.Fatal("the Go program prints nothing")
	}
	for _, flags := range flagSets {
		if diff := cmp.Diff(want, runCPP(t, file, flags...)); diff != "" {
			t.Errorf("with %v (-Go +C++):\n%s", flags, diff)
		}
	}
}

func eachProgram(t *testing.T, test func(t *testing.T, src string)) {
	paths, err := filepath.Glob("testdata/programs/*.go")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no programs: %v", err)
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".go"), func(t *testing.T) {
			t.Parallel()
			src, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			test(t, string(src))
		})
	}
}

func TestProgramsBehaveAsInGo(t *testing.T) {
	eachProgram(t, func(t *testing.T, src string) { requireSame(t, src, []string{"-DOIGO_GC_STRESS"}) })
}

// From a file, Go fills a buffer of any size in one read, and solutions count on that.
func TestOneReadOfABufferedReaderIsNotCutShort(t *testing.T) {
	needCompiler(t)
	file := translate(t, `package main
import ("bufio"; "fmt"; "os")
func main() {
	in := bufio.NewReader(os.Stdin)
	n, err := in.Read(make([]byte, 1<<20))
	unread := in.UnreadByte()
	last, _ := in.ReadByte()
	fmt.Println(n, err == nil, unread == nil, last)
}`, installedGo())
	files := map[string]string{"main.cpp": file, "input": strings.Repeat("a", 100_000) + "b"}
	got := buildAndRun(t, files, "g++", "-std=c++17", "-o", "program", "main.cpp")
	if diff := cmp.Diff(outcome{Lines: []string{"100001 true true 98", ""}}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
