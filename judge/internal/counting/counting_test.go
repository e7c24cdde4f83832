//go:build linux && amd64

package counting

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func check(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func forEachWordSize(t *testing.T, source string, test func(t *testing.T, exe string)) {
	for _, size := range []string{"-m64", "-m32"} {
		t.Run(size, func(t *testing.T) {
			t.Parallel()
			exe := filepath.Join(t.TempDir(), "original")
			out, err := exec.Command("g++", "-O2", "-g1", "-static", "-std=c++17", size, "-o", exe, "testdata/"+source).CombinedOutput()
			if err != nil && os.Getenv("CI") != "true" {
				t.Skipf("cannot compile with %s: %v\n%s", size, err, out)
			}
			check(t, err)
			test(t, exe)
		})
	}
}

// copyOf names a copy with a path of the same length, on which start-up depends.
func copyOf(exe string) string { return filepath.Join(filepath.Dir(exe), "counting") }

func runCopy(t *testing.T, p *Program, exe string, args ...string) (counters *os.File, output string, status int) {
	counters, err := os.CreateTemp(t.TempDir(), "")
	check(t, err, counters.Truncate(p.CountersSize()))
	t.Cleanup(func() { counters.Close() })
	cmd := exec.Command(copyOf(exe), args...)
	cmd.Env, cmd.ExtraFiles = []string{}, []*os.File{counters}
	printed, _ := cmd.Output()
	return counters, string(printed), cmd.ProcessState.ExitCode()
}

const scenes = "streams copying sorting switch exception fibres longjmp clock handler exit"

func TestCopyRunsAsTheOriginal(t *testing.T) {
	forEachWordSize(t, "tour.cpp", func(t *testing.T, exe string) {
		p, err := Rewrite(exe, copyOf(exe))
		check(t, err)
		count := func(args ...string) int64 {
			counters, output, status := runCopy(t, p, exe, args...)
			original := exec.Command(exe, args...)
			if want, _ := original.Output(); output != string(want) || status != original.ProcessState.ExitCode() {
				t.Errorf("%s: the copy printed %q and gave %d; the original %q and %v", args, output, status, want, original.ProcessState)
			}
			instructions, err := p.Instructions(counters)
			check(t, err)
			return instructions
		}
		const turns, margin = 100_000, 1000 // random addresses change a few paths in the C library
		start := count("known", "100000")
		if got := count("known", "200000") - start; got < 9*turns-margin || got > 9*turns+margin {
			t.Errorf("%d turns of nine instructions were counted as %d", turns, got)
		}
		// Each of these descends 2,000 calls after a step outside the translated code.
		least := map[string]int64{"handler": 10_000, "clock": 10_000, "exit": 10_000}
		for scene := range strings.FieldsSeq(scenes) {
			if got := count(scene) - (start - 9*turns); least[scene] > 0 && got < least[scene] {
				t.Errorf("%s: only %d instructions were counted", scene, got)
			}
		}
	})
}

func TestProfileChargesLibraryCodeToTheLineThatCalledIt(t *testing.T) {
	forEachWordSize(t, "lines.cpp", func(t *testing.T, exe string) {
		p, err := RewriteForProfile(exe, copyOf(exe), func(file string) bool { return strings.HasSuffix(file, ".go") })
		check(t, err)
		counters, _, _ := runCopy(t, p, exe)
		costs, err := p.Profile(counters)
		check(t, err)
		total, err := p.Instructions(counters)
		check(t, err)
		byLine := map[int]Cost{}
		for _, cost := range costs {
			byLine[cost.Number], total = cost, total-cost.Instructions
		}
		for line, turns := range map[int]int64{10: 100_000, 20: 200_000, 30: 400_000} {
			if c := byLine[line]; c.File != "/user/main.go" || c.Instructions < 2*turns || c.Instructions > 5*turns {
				t.Errorf("%d turns of a loop on line %d cost %+v", turns, line, c)
			}
		}
		if c := byLine[40]; c.Bytes != 6e9 || c.Allocations != 3 || total != 0 {
			t.Errorf("line 40 cost %+v, and %d instructions are on no line", c, total)
		}
	})
}

func FuzzRewrite(f *testing.F) {
	dir := f.TempDir()
	exe := filepath.Join(dir, "original")
	cmd := exec.Command("g++", "-x", "c++", "-static", "-nostdlib", "-Wl,--build-id,-n", "-o", exe, "-")
	cmd.Stdin = strings.NewReader(`void (*volatile p)(); void f() { p = f; } extern "C" void _start() { for (f();;) p(); }`)
	if err := cmd.Run(); err != nil {
		f.Skip("g++: ", err)
	}
	seed, err := os.ReadFile(exe)
	if _, failure := Rewrite(exe, copyOf(exe)); err != nil || failure != nil {
		f.Fatal(err, failure)
	}
	f.Add(seed)
	f.Add(seed[:len(seed)/2])
	f.Add(bytes.ReplaceAll(seed, []byte{0x55}, []byte{0xe9}))
	f.Fuzz(func(t *testing.T, file []byte) {
		check(t, os.WriteFile(exe, file, 0o600))
		if _, err := Rewrite(exe, copyOf(exe)); err != nil && !errors.Is(err, ErrUnsupported) {
			t.Error(err)
		}
	})
}
