package compile

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

func newCompiler(t *testing.T) *Compiler {
	t.Helper()
	c, err := New(filepath.Join(t.TempDir(), "zażółć gęślą"))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func needCPP(t *testing.T) {
	t.Helper()
	if _, err := exec.LookPath("g++"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("no g++")
	}
}

func outputOf(t *testing.T, path string, err error) string {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	out, _ := exec.Command(path).CombinedOutput() // some programs are meant to crash
	return string(out)
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
		t.Fatal(err)
	}
}

func userLine(line int) string { return fmt.Sprintf("user.go:%d", line+100) }

func TestGoVersionChangesMeaningAndKey(t *testing.T) {
	t.Setenv("GOFLAGS", "-no-such-flag") // a judge would not see it
	c := newCompiler(t)
	source := []byte(`package main
func main() {
	var first *int
	for i := 0; i < 3; i++ {
		if first == nil { first = &i }
	}
	panic(*first)
}`)
	for version, want := range map[string]string{"1.21": "panic: 3", "": "panic: 0", "1.999": "panic: 0"} {
		path, err := c.Go(t.Context(), GoFile{Source: source, Version: version})
		got := RenamePositions(outputOf(t, path, err), userLine)
		if !strings.HasPrefix(got, want) || !strings.HasSuffix(got, "\tuser.go:107\n") {
			t.Errorf("Go %q printed\n%s\nwant %q at user.go:107", version, got, want)
		}
	}
}

func TestGoErrorsNameLines(t *testing.T) {
	c := newCompiler(t)
	for source, want := range map[string]string{
		"package main\nfunc main() { nope() }":                       "user.go:102: undefined: nope",
		"package main\nimport (\n\"os\"\n\"internal/abi\")":          "user.go:104: use of internal package",
		"package main\nimport os":                                    "user.go:102: ",
		"package main":                                               "runtime.main_main",
		"package main\nimport _ \"example.com/lib\"\nfunc main() {}": "user.go:102: ",
	} {
		_, err := c.Go(t.Context(), GoFile{Source: []byte(source)})
		rejection, ok := errors.AsType[*Error](err)
		if !ok || !strings.HasPrefix(RenamePositions(rejection.Output, userLine), want) {
			t.Errorf("%q gave %v, want a compile error at %q", source, err, want)
		}
	}
}

func TestGoKeepsTheRuntimeDefaultsOfItsVersion(t *testing.T) {
	c := newCompiler(t)
	const program = "package main\nfunc main() { defer func() { print(recover() == nil) }(); panic(nil) }"
	for _, test := range []struct{ directive, version, want string }{
		{"", "", "false"}, {"", "1.20", "true"}, {"//go:debug panicnil=1\n", "", "true"},
	} {
		path, err := c.Go(t.Context(), GoFile{Source: []byte(test.directive + program), Version: test.version})
		if got := outputOf(t, path, err); got != test.want {
			t.Errorf("%+v printed %s", test, got)
		}
	}
}

func TestRenamePositionsLeavesOtherFiles(t *testing.T) {
	const text = "\t/usr/go/src/runtime/main.go:7 +0x1d\nlib/main.go:3:1: x\ndomain.go:4"
	if got := RenamePositions(text, userLine); got != text {
		t.Errorf("got %q", got)
	}
}

func TestCPPIsCachedUntilAnyInputChanges(t *testing.T) {
	needCPP(t)
	c, dir := newCompiler(t), t.TempDir()
	beside, far := filepath.Join(dir, "beside.h"), filepath.Join(dir, "far away.h")
	write(t, beside, "#define A 1\n")
	write(t, far, "#define B 1\n")
	f := CPPFile{Name: "-a.cpp", Beside: []string{beside}, Args: []string{"-DC=1"}, Source: fmt.Appendf(nil, `#include "beside.h"
#include "%s"
extern "C" int printf(const char*, ...);
int main() { printf("%%d %%d %%d", A, B, C); }`, filepath.ToSlash(far))}
	expect := func(want string) string {
		t.Helper()
		path, err := c.CPP(t.Context(), f)
		if got := outputOf(t, path, err); got != want {
			t.Errorf("printed %q, want %q", got, want)
		}
		return path
	}

	first := expect("1 1 1")
	longAgo := time.Unix(1e9, 0)
	if err := os.Chtimes(first, longAgo, longAgo); err != nil {
		t.Fatal(err)
	}
	if info, err := os.Stat(expect("1 1 1")); err != nil || !info.ModTime().Equal(longAgo) {
		t.Error("an unchanged file was compiled again")
	}
	write(t, beside, "#define A 2\n")
	expect("2 1 1")
	write(t, far, "#define B 2\n")
	expect("2 2 1")
	f.Args = []string{"-DC=2"}
	expect("2 2 2")
}

func TestCPPIncludesFromItsOwnFolderByContent(t *testing.T) {
	needCPP(t)
	c := newCompiler(t)
	// Each call stands for an archive unpacked afresh, with the same sizes and dates.
	build := func(table, want string) string {
		t.Helper()
		top := t.TempDir()
		for name, text := range map[string]string{
			"prog/oi.h":               "#pragma once\nint one = 1;",
			"prog/lib/a.h":            "#include \"../oi.h\"\nint two =\n # include \"deep/table.txt\"\n;",
			"prog/lib/deep/table.txt": table,
			"shared/b.h":              "#include \"../prog/oi.h\"\nint three = 3;",
		} {
			path := filepath.Join(top, name)
			write(t, path, text)
			if err := os.Chtimes(path, time.Unix(1e9, 0), time.Unix(1e9, 0)); err != nil {
				t.Fatal(err)
			}
		}
		path, err := c.CPP(t.Context(), CPPFile{Name: "chk.cpp", IncludeFrom: filepath.Join(top, "prog"), Beside: []string{filepath.Join(top, "prog/oi.h")}, Source: []byte(`#include "oi.h"
#include "lib/a.h"
#include "../shared/b.h"
extern "C" int printf(const char*, ...);
int main() { printf("%d %d %d", one, two, three); }`)})
		if got := outputOf(t, path, err); got != want {
			t.Errorf("printed %q, want %q", got, want)
		}
		return path
	}
	first, err := os.Stat(build("2", "1 2 3"))
	if again, _ := os.Stat(build("2", "1 2 3")); err != nil || !os.SameFile(first, again) {
		t.Error("an unchanged program was compiled again")
	}
	build("7", "1 7 3")
}

func TestCIsCompiledAsC(t *testing.T) {
	needCPP(t)
	source := "int puts(const char*); int main() { const char *new = (const void*)\"C\"; puts(new); }"
	path, err := newCompiler(t).CPP(t.Context(), CPPFile{Name: "a.c", Source: []byte(source)})
	if got := outputOf(t, path, err); strings.TrimSpace(got) != "C" {
		t.Errorf("printed %q", got)
	}
}

func TestCPPTellsWhoIsAtFault(t *testing.T) {
	needCPP(t)
	c := newCompiler(t)
	for _, test := range []struct {
		source        string
		rules         CPPRules
		want          string
		sourceToBlame bool
	}{
		{"#include <cstdio>\nint main() { nope(); }", CPPRules{}, "a.cpp:", true},
		{"int main() {}", CPPRules{BinarySize: 10}, "the program has", true},
		{"int main() {}", CPPRules{Flags: []string{"-std=c++1000"}}, "this g++ cannot compile", false},
	} {
		_, err := c.CPP(t.Context(), CPPFile{Name: "a.cpp", Source: []byte(test.source), Rules: test.rules})
		_, sourceToBlame := errors.AsType[*Error](err)
		if err == nil || sourceToBlame != test.sourceToBlame || !strings.HasPrefix(err.Error(), test.want) || strings.Contains(err.Error(), "stdio") {
			t.Errorf("%q with %v: got %T %v, want %q", test.source, test.rules, err, err, test.want)
		}
	}
}

func TestBinarySizeIsThatOfTheStrippedProgram(t *testing.T) {
	needCPP(t)
	if runtime.GOOS != "linux" {
		t.Skip("only a Linux program compares with SIO's")
	}
	c := newCompiler(t)
	build := func(rules CPPRules) (string, error) {
		return c.CPP(t.Context(), CPPFile{Name: "a.cpp", Source: []byte("int main() {}"), Rules: rules})
	}
	path, err := build(CPPRules{Flags: []string{"-static", "-s"}})
	if err != nil {
		t.Fatal(err)
	}
	stripped, err := os.Stat(path)
	if err != nil {
		t.Fatal(err)
	}
	for margin, fits := range map[int64]bool{2048: true, -2048: false} {
		if _, err := build(CPPRules{Flags: []string{"-static", "-g"}, BinarySize: stripped.Size() + margin}); (err == nil) != fits {
			t.Errorf("with a limit %+d bytes from the stripped size: %v", margin, err)
		}
	}
}
