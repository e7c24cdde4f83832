package bundle

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/oigo-cp/oigo/bundler"
)

const garbageProgram = "../../testdata/garbage"

// garbage is a build of the program in garbageProgram.
type garbage string

// buildGarbage returns the program as it is, and as bundled for a limit in MB.
func buildGarbage(t *testing.T, goCommand, goVersion string, limit int) (plain, tuned garbage) {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("SKIPPED: the program reads its peak memory from /proc")
	}
	bundled := func(limit int) garbage {
		result, err := bundler.Bundle(t.Context(), bundler.Options{Dir: garbageProgram, GoVersion: goVersion, MemoryLimit: int64(limit) << 20, AllowFiles: true})
		if err != nil {
			t.Fatal(err)
		}
		executable, err := buildAlone(t, goCommand, result.Source)
		if err != nil {
			t.Fatal(err)
		}
		return garbage(executable)
	}
	return bundled(0), bundled(limit)
}

func (g garbage) run(t *testing.T, input string) (peakMB, collections int) {
	t.Helper()
	b := run(t, string(g), []byte(input))
	if _, err := fmt.Sscan(b.output, &peakMB, &collections); err != nil || b.failed {
		t.Fatalf("the program gave %v", b)
	}
	return (peakMB + 1023) >> 10, collections
}

func checkFits(t *testing.T, plain, tuned garbage, input string, limit int) {
	t.Helper()
	before, _ := plain.run(t, input)
	after, _ := tuned.run(t, input)
	t.Logf("input %q: peak %d MB as plain Go, %d MB tuned to %d MB", input, before, after, limit)
	if before <= limit || after > limit {
		t.Errorf("want the limit to lie between them")
	}
}

func checkCollectsLess(t *testing.T, plain, tuned garbage) {
	t.Helper()
	const input = "0 1 300 4096 0"
	_, before := plain.run(t, input)
	_, after := tuned.run(t, input)
	t.Logf("input %q: %d collections as plain Go, %d tuned", input, before, after)
	if after*2 > before {
		t.Errorf("want under half as many")
	}
}

func TestCollectorTuning(t *testing.T) {
	plain, tuned := buildGarbage(t, "go", "", 256)
	checkFits(t, plain, tuned, "160 0 600 4096 0", 256)
	checkCollectsLess(t, plain, tuned)
}

// A ring of 2,000 slices of 1,000 ints, replaced 60,000 times, is half of the limit.
func TestHalfOfASmallLimitAlive(t *testing.T) {
	t.Setenv("GOMAXPROCS", "1")
	for _, goVersion := range []string{"1.18", ""} {
		_, tuned := buildGarbage(t, "go", goVersion, 32)
		for range 5 {
			if peak, _ := tuned.run(t, "0 0 458 8000 0 flat 16"); peak > 32 {
				t.Errorf("bundled for Go %q, it peaks at %d MB", goVersion, peak)
			}
		}
	}
}

// The tuning must survive each later stage, and a second bundling.
func TestTuningInEveryForm(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("SKIPPED: the program reads its peak memory from /proc")
	}
	t.Setenv("GOMAXPROCS", "1")
	dir := garbageProgram
	for _, options := range []bundler.Options{{MemoryLimit: 32 << 20}, {Minify: true}, {GoVersion: "1.22"}} {
		options.Dir, options.AllowFiles = dir, true
		result, err := bundler.Bundle(t.Context(), options)
		if err != nil {
			t.Fatal(err)
		}
		executable, err := buildAlone(t, "go", result.Source)
		if err != nil {
			t.Fatal(err)
		}
		if peak, _ := garbage(executable).run(t, "19 0 300 8000 0"); peak > 32 {
			t.Errorf("with %+v it peaks at %d MB", options, peak)
		}
		dir = t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, "main.go"), result.Source, 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestRuntimeSettingsLayout(t *testing.T) { checkSettingsLayout(t, "go") }

// checkSettingsLayout reads a Go's own source for what the tuning assumes of runtime.debug.
func checkSettingsLayout(t *testing.T, goCommand string) {
	t.Helper()
	cmd := exec.Command(goCommand, "env", "GOROOT")
	cmd.Dir, cmd.Env = t.TempDir(), append(cmd.Environ(), "GOROOT=", "GOFLAGS=", "GOTOOLCHAIN=local")
	root, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(strings.TrimSpace(string(root)), "src", "runtime", "runtime1.go"), nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for n := range ast.Preorder(file) {
		spec, ok := n.(*ast.ValueSpec)
		if !ok || spec.Names[0].Name != "debug" {
			continue
		}
		if len(spec.Values) > 0 {
			t.Error("runtime.debug has contents of its own")
		}
		for _, field := range spec.Type.(*ast.StructType).Fields.List {
			kind := types.ExprString(field.Type)
			if kind != "int32" && kind != "atomic.Int32" && (kind != "bool" || !slices.Contains(names, "invalidptr")) {
				t.Errorf("%s is a %s", field.Names[0], kind)
			}
			for _, name := range field.Names {
				names = append(names, name.Name)
			}
		}
	}
	// None of these is on by default, so the search for the first 1 passes them.
	off := []string{"efence", "gccheckmark", "gcpacertrace", "gcshrinkstackoff", "gcstoptheworld", "gctrace"}
	found := slices.Index(names, "invalidptr")
	if found < 6 || found >= 16 || len(names) >= 127 || !slices.Equal(names[6:found], off[max(0, 12-found):]) || names[found-2] != "gcstoptheworld" {
		t.Errorf("runtime.debug has %v", names)
	}
}
