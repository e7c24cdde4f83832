package bundle

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"go/format"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/oigo-cp/oigo/bundler"
)

// A program is a main package on disk.
type program struct {
	dir     string
	stdin   []byte
	options bundler.Options
	// goCommand compiles the bundle; the default is the installed Go, which compiles the original.
	goCommand string
	// expected, if it is known, saves running the original when the bundle agrees with it.
	expected *behaviour
}

// behaviour is what a run shows: standard output and error together, and whether it failed.
type behaviour struct {
	output string
	failed bool
}

type verdict string

const (
	exact    verdict = "exact"
	warned   verdict = "differs as warned"
	refused  verdict = "refused"
	wrong    verdict = "wrong"
	unusable verdict = "original unusable" // it does not build, or differs from run to run
)

type outcome struct {
	verdict verdict
	detail  string
	result  *bundler.Result
}

// compare bundles p, compiles the file alone and sets its run against the original's.
func compare(t *testing.T, p program) outcome {
	t.Helper()
	p.options.Dir = p.dir
	result, err := bundler.Bundle(t.Context(), p.options)
	if err != nil {
		if _, buildErr := build(t, p.dir, "."); buildErr != nil {
			return outcome{verdict: unusable, detail: buildErr.Error()}
		}
		if _, ok := errors.AsType[*bundler.CodeError](err); ok {
			return outcome{verdict: refused, detail: err.Error()}
		}
		return outcome{verdict: wrong, detail: err.Error()}
	}
	if clean, err := format.Source(result.Source); !p.options.Minify && (err != nil || !bytes.Equal(clean, result.Source)) {
		return outcome{wrong, "the bundle is not as gofmt leaves it", result}
	}
	bundled, err := buildAlone(t, cmp.Or(p.goCommand, "go"), result.Source)
	if err != nil {
		return outcome{wrong, err.Error(), result}
	}
	got := run(t, bundled, p.stdin)
	if p.expected != nil && got == *p.expected {
		return outcome{exact, "", result}
	}
	original, err := build(t, p.dir, ".")
	if err != nil {
		return outcome{unusable, err.Error(), result}
	}
	want := run(t, original, p.stdin)
	if got == want {
		return outcome{exact, "", result}
	}
	difference := fmt.Sprintf("the original gives %.2000v\nthe bundle gives %.2000v", want, got)
	const retries = 20
	for range retries {
		if run(t, original, p.stdin) != want {
			return outcome{unusable, "the original differs from run to run", result}
		}
	}
	if len(result.Warnings) > 0 {
		return outcome{warned, fmt.Sprintf("%v\n%s", result.Warnings[0], difference), result}
	}
	return outcome{wrong, difference, result}
}

func buildAlone(t *testing.T, goCommand string, source []byte) (string, error) {
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "main.go"), source)
	return buildWith(t, goCommand, dir, "main.go")
}

func build(t *testing.T, dir, target string) (string, error) {
	return buildWith(t, "go", dir, target)
}

func buildWith(t *testing.T, goCommand, dir, target string) (string, error) {
	executable := filepath.Join(t.TempDir(), "program.exe")
	cmd := exec.CommandContext(t.Context(), goCommand, "build", "-tags=judge", "-ldflags=-s -w", "-o", executable, target)
	cmd.Dir = dir
	if out, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("go build: %w\n%s", err, out)
	}
	return executable, nil
}

func run(t *testing.T, executable string, stdin []byte) behaviour {
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, executable)
	cmd.Dir, cmd.Stdin = filepath.Dir(executable), bytes.NewReader(stdin)
	out, err := cmd.CombinedOutput()
	// A traceback holds addresses and file names.
	output, _, _ := strings.Cut(string(out), "\ngoroutine ")
	return behaviour{output: output, failed: err != nil}
}

func writeFile(t *testing.T, name string, content []byte) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, content, 0o666)); err != nil {
		t.Fatal(err)
	}
}

// writeTree writes files, named by slash-separated paths, to a new folder.
func writeTree(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		writeFile(t, filepath.Join(dir, filepath.FromSlash(name)), []byte(content))
	}
	return dir
}

// A tally counts the outcomes of one collection, and prints them when the test ends.
type tally struct {
	parent *testing.T
	mu     sync.Mutex
	counts map[verdict]int
}

func newTally(t *testing.T, collection string) *tally {
	c := &tally{parent: t, counts: map[verdict]int{}}
	t.Cleanup(func() {
		t.Logf("%s: %d exact, %d differ as warned, %d refused, %d wrong (%d originals unusable)", collection,
			c.counts[exact], c.counts[warned], c.counts[refused], c.counts[wrong], c.counts[unusable])
		if c.counts[exact] == 0 {
			t.Errorf("%s: nothing was exact", collection)
		}
	})
	return c
}

// add compares the program that prepare makes, in a subtest that fails if the bundle is wrong.
func (c *tally) add(name string, prepare func(t *testing.T) program) {
	c.parent.Run(name, func(t *testing.T) {
		t.Parallel()
		o := compare(t, prepare(t))
		c.mu.Lock()
		defer c.mu.Unlock()
		c.counts[o.verdict]++
		if o.verdict == wrong {
			t.Error(o.detail)
		} else if o.verdict != exact {
			t.Logf("%s: %s", o.verdict, o.detail)
		}
	})
}
