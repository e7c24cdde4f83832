package bundler_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/oigo-cp/oigo/bundler"
	"github.com/oigo-cp/oigo/bundler/internal/gotest"
)

const module = "-- go.mod --\nmodule m\n\ngo 1.26\n"

var unpack = gotest.Unpack

func mustBundle(t *testing.T, opts bundler.Options) *bundler.Result {
	t.Helper()
	result, err := bundler.Bundle(t.Context(), opts)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// holdsInOrder checks that text has each of the parts, one after the other.
func holdsInOrder(t *testing.T, text string, parts ...string) {
	t.Helper()
	rest := filepath.ToSlash(text)
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("%q is missing or out of order in:\n%s", part, text)
		}
	}
}

const library = module + `
require example.test/far v0.0.0

replace example.test/far => ./far
-- main.go --
// Problem A, by a contestant.
package main

import (
	"example.test/far"
	"m/lib"
)

// The idea: add.

// main prints the sum.
func main() { a := lib.Add(1, 2); println(a); println(far.Away) }
-- lib/lib.go --
// Copyright 2020 The Lib Authors. MIT licence.

// Package lib adds.
package lib

const debug = false

// Add adds.
func Add(a, b int) int {
	if debug {
		println(a)
	}



	return a + b // no overflow
}
-- far/go.mod --
module example.test/far

go 1.26
-- far/LICENSE --
The MIT License

Copyright (c) 2019 Far Away

Permission is granted.
-- far/far.go --
package far

const Away = 1
`

func TestReadable(t *testing.T) {
	t.Parallel()
	source := mustBundle(t, bundler.Options{Dir: unpack(t, library), MemoryLimit: 256 << 20}).Source
	holdsInOrder(t, string(source), "// Problem A", "package main", "// The idea", "// main prints", "a := Add(1, 2)",
		"// Copyright 2020 The Lib Authors", "// Add adds.", "// no overflow", "The MIT License", "Copyright (c) 2019 Far Away", "const Away",
		"func tuneCollector")
	if again := mustBundle(t, bundler.Options{Dir: unpack(t, library), MemoryLimit: 256 << 20}).Source; !bytes.Equal(source, again) {
		t.Errorf("the same program in another folder gives other bytes:\n%s\n%s", source, again)
	}
}

func TestBundleBesideItsSource(t *testing.T) {
	t.Parallel()
	dir := unpack(t, library)
	first := mustBundle(t, bundler.Options{Dir: dir})
	if err := os.WriteFile(filepath.Join(dir, "out.go"), first.Source, 0o666); err != nil {
		t.Fatal(err)
	}
	second := mustBundle(t, bundler.Options{Dir: dir})
	if !bytes.Equal(first.Source, second.Source) {
		t.Errorf("the earlier bundle changed the next:\n%s", second.Source)
	}
	got := filepath.ToSlash(strings.ReplaceAll(strings.Join(second.Files, " "), dir, ""))
	if want := "/far/far.go /far/go.mod /go.mod /lib/lib.go /main.go"; got != want {
		t.Errorf("Files are %s, want %s", got, want)
	}
}

func TestOrigin(t *testing.T) {
	t.Parallel()
	dir := unpack(t, library)
	for _, opts := range []bundler.Options{{}, {GoVersion: "1.18"}, {Minify: true}} {
		opts.Dir, opts.MemoryLimit = dir, 256<<20
		result := mustBundle(t, opts)
		origin := func(text string) string {
			before, _, found := bytes.Cut(result.Source, []byte(text))
			if !found {
				t.Fatalf("no %q in:\n%s", text, result.Source)
			}
			pos, ok := result.Origin(1 + bytes.Count(before, []byte("\n")))
			if !ok {
				return "generated"
			}
			return fmt.Sprintf("%s:%d", filepath.Base(pos.Filename), pos.Line)
		}
		for text, want := range map[string]string{"println(": "main.go:12", "return ": "lib.go:16", "ReadMemStats": "generated"} {
			if got := origin(text); got != want {
				t.Errorf("%+v: %q comes from %s, want %s\n%s", opts, text, got, want, result.Source)
			}
		}
		for _, line := range []int{-1, 0, 1 << 20} {
			if pos, ok := result.Origin(line); ok {
				t.Errorf("line %d comes from %v", line, pos)
			}
		}
	}
}

func TestSourceLimit(t *testing.T) {
	t.Parallel()
	dir := unpack(t, module+"-- main.go --\npackage main\n\nimport \"m/lib\"\n\nfunc main() { println(lib.Table[lib.Pick()]) }\n"+
		"-- lib/lib.go --\npackage lib\n\n"+strings.Repeat("// Pick is explained at length.\n", 100)+"func Pick() int { return 1 }\n\n"+
		"var Table = `"+strings.Repeat("x", 2048)+"`\n")
	readable := mustBundle(t, bundler.Options{Dir: dir})
	pasted := int64(len(readable.Source) + bytes.Count(readable.Source, []byte("\n"))) // a browser sends CRLF
	if over := mustBundle(t, bundler.Options{Dir: dir, SourceLimit: pasted - 1}); len(over.Source) >= len(readable.Source) {
		t.Error("a file that is a byte over when pasted was not shrunk")
	}
	if exact := mustBundle(t, bundler.Options{Dir: dir, SourceLimit: pasted}); !bytes.Equal(exact.Source, readable.Source) || len(exact.Warnings) > 0 {
		t.Errorf("a file that just fits was changed: %v", exact.Warnings)
	}

	shrunk := mustBundle(t, bundler.Options{Dir: dir, SourceLimit: 3000})
	if len(shrunk.Source) > 3000 {
		t.Errorf("the shrunk file has %d bytes", len(shrunk.Source))
	}
	holdsInOrder(t, string(shrunk.Source), "func Pick(") // the first step is enough
	holdsInOrder(t, fmt.Sprint(shrunk.Warnings), "over the limit of 3000", "removed comments")

	_, err := bundler.Bundle(t.Context(), bundler.Options{Dir: dir, SourceLimit: 1000})
	if _, ok := errors.AsType[*bundler.CodeError](err); !ok {
		t.Fatalf("got %v, want a CodeError", err)
	}
	holdsInOrder(t, err.Error(), "over the limit of 1000", "2 KB  var Table", "lib/lib.go:105", "func main")
}

func TestWithoutModule(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(unpack(t, `
-- kółko a b/main.go --
package main

func main() {
	for i := range 2 {
		println(i, where)
	}
}
-- kółko a b/judge.go --
//go:build judge

package main

const where = "judge"
-- kółko a b/local.go --
//go:build !judge

package main

const where = "local"
-- kółko a b/main_test.go --
package main

broken
-- kółko a b/alone/one.go --
package main

func main() { println("one") }
-- kółko a b/alone/two.go --
package main

func main() { println("two") }
`), "kółko a b")
	holdsInOrder(t, string(mustBundle(t, bundler.Options{Dir: dir, MemoryLimit: 64 << 20}).Source), `"judge"`, "SetMemoryLimit")
	holdsInOrder(t, string(mustBundle(t, bundler.Options{Dir: filepath.Join(dir, "alone", "two.go")}).Source), `"two"`)
}

func TestFoldersThatGoBuildRejects(t *testing.T) {
	t.Parallel()
	const solution = "/main.go --\npackage main\nimport \"m/internal/lib\"\nfunc main() { lib.Run() }\n"
	dir := unpack(t, module+"-- A. Kółko"+solution+"-- b"+solution+
		"-- b/brute.cpp --\nint main() {}\n-- internal/lib/lib.go --\npackage lib\nfunc Run() { println(42) }\n")
	for _, folder := range []string{"A. Kółko", "b"} {
		holdsInOrder(t, string(mustBundle(t, bundler.Options{Dir: filepath.Join(dir, folder)}).Source), "func main", "println(42)")
	}
}

// Only a real Go 1.21 or 1.22 shows the faults that this layout avoids, so it is pinned here.
func TestStartUpIsSpeltOutForOldCompilers(t *testing.T) {
	t.Parallel()
	dir := unpack(t, module+`-- main.go --
package main
import ("m/lib"; "unicode/utf16")
var x, fixed = 3, 4
var first = say(lib.Green)
var copied = x
var fetched = get()
var table = func() (t [9]int) { for i := 0; i < 9; i++ { t[i] = x }; return }()
var safe, width = fixed, utf16.RuneLen('x')
func get() int { return x; panic("dead") }
func say(n int) int { x++; println(n, "said"); return n }
func main() { println(first, copied, fetched, table[0], safe, width) }
-- lib/lib.go --
package lib
const ( Red = iota; Green )
`)
	source := func(opts bundler.Options) string {
		opts.Dir = dir
		return string(mustBundle(t, opts).Source)
	}
	holdsInOrder(t, source(bundler.Options{GoVersion: "1.22"}),
		"const utf16", "= iota", "var first", "var copied = *&x", "atStartUp(get())", "var table = func", "= fixed", "The Go Authors")
	holdsInOrder(t, source(bundler.Options{GoVersion: "1.22", Minify: true}), "iota", "var(", "*&", "//go:noinline")
	holdsInOrder(t, source(bundler.Options{GoVersion: "1.23"}), "var first", "var copied = x", "var fetched = get()", "= iota")
}

func TestALinkIntoAModule(t *testing.T) {
	t.Parallel()
	dir := unpack(t, module+"-- a/main.go --\npackage main\nimport \"m/lib\"\nfunc main() { lib.Run() }\n"+
		"-- lib/lib.go --\npackage lib\nfunc Run() { println(42) }\n")
	for _, target := range []string{"a", "a/main.go"} {
		link := filepath.Join(t.TempDir(), filepath.Base(target))
		if err := os.Symlink(filepath.Join(dir, target), link); err != nil {
			t.Skip("no links here: ", err)
		}
		holdsInOrder(t, string(mustBundle(t, bundler.Options{Dir: link}).Source), "func main", "println(42)")
	}
}

func TestDefaultSettingsAreWrittenOut(t *testing.T) {
	t.Parallel()
	dir := unpack(t, module+"-- main.go --\n//go:debug default=go1.20\npackage main\nfunc main() { defer func() { println(recover() == nil) }(); panic(nil) }\n")
	holdsInOrder(t, string(mustBundle(t, bundler.Options{Dir: dir, GoVersion: "1.22"}).Source), "//go:debug panicnil=1\n", "package main")
}

func TestOwnCollectorSettingsWin(t *testing.T) {
	t.Parallel()
	for call, wantCalls := range map[string]string{"SetGCPercent(-1)": "1 1", "SetMemoryLimit(1 << 20)": "0 1"} {
		dir := unpack(t, module+"-- main.go --\npackage main\n\nimport \"runtime/debug\"\n\nfunc main() { debug."+call+" }\n")
		source := string(mustBundle(t, bundler.Options{Dir: dir, MemoryLimit: 64 << 20}).Source)
		if got := fmt.Sprint(strings.Count(source, "SetGCPercent"), strings.Count(source, "SetMemoryLimit")); got != wantCalls {
			t.Errorf("calls of SetGCPercent and SetMemoryLimit: %s, want %s\n%s", got, wantCalls, source)
		}
	}
}

func TestCancelled(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := bundler.Bundle(ctx, bundler.Options{Dir: unpack(t, library)}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want context.Canceled", err)
	}
}

func TestLibraryTaskInCPP(t *testing.T) {
	t.Parallel()
	dir := unpack(t, module+`-- main.go --
package main

import (
	"m/jury"
	"os"
)

//oigo:export int solve(int n)
func Solve(n int) int { return jury.Ask(n) + 1 }

func main() { os.Open("only the Go form reaches this") }
-- jury/jury.go --
package jury

import "os"

//oigo:extern "jury.h" int ask_jury(int n)
func Ask(n int) int {
	data, _ := os.ReadFile("nor this")
	return len(data)
}
`)
	source := string(mustBundle(t, bundler.Options{Dir: dir, Lang: bundler.CPP}).Source)
	holdsInOrder(t, source, `#include "jury.h"`, "ask_jury(")
	holdsInOrder(t, source, "int solve(int")
}
