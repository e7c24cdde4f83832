//go:build conformance

package judging

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/oigo-cp/oigo/internal/base/cache"
	"github.com/oigo-cp/oigo/internal/target/compile"
	"github.com/oigo-cp/oigo/judge"
	"github.com/oigo-cp/oigo/judge/problem"
)

func given(t *testing.T, variable string) string {
	t.Helper()
	path := os.Getenv(variable)
	if path == "" {
		t.Skipf("SKIPPED: %s is not set", variable)
	}
	return path
}

func check(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, path, contents string) {
	t.Helper()
	check(t, os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(contents), 0o666))
}

// options judge as SIO does, and keep what they build and generate for the next run.
func options(t *testing.T, flags ...string) judge.Options {
	root, err := cache.Root()
	check(t, err)
	compiler, err := compile.New(root)
	check(t, err)
	build := func(ctx context.Context, program problem.Program) (string, error) {
		source, err := os.ReadFile(program.Path)
		if err != nil {
			return "", err
		}
		exe, err := compiler.CPP(ctx, compile.CPPFile{
			Name: filepath.Base(program.Path), Source: source, Beside: program.Files, Args: program.Args, IncludeFrom: filepath.Dir(program.Path),
			Rules: compile.CPPRules{Flags: append([]string{"-O2", "-static", "-std=c++20"}, flags...)},
		})
		if rejection, ok := errors.AsType[*compile.Error](err); ok {
			return "", &judge.CompileError{Output: rejection.Output}
		}
		return exe, err
	}
	return judge.Options{Builder: judge.BuilderFunc(build), SIO: true, CacheDir: root}
}

func load(t *testing.T, path string) *problem.Problem {
	t.Helper()
	p, err := problem.Load(t.Context(), path)
	check(t, err)
	t.Cleanup(func() { p.Close() })
	return p
}

func run(t *testing.T, p *problem.Problem, source string, opts judge.Options) *judge.Result {
	t.Helper()
	result, err := judge.Run(t.Context(), p, source, opts)
	check(t, err)
	return result
}

// firstFault explains a result in a failure message.
func firstFault(result *judge.Result) string {
	for _, test := range result.Tests {
		if test.Verdict != judge.OK {
			return test.Name + " " + string(test.Verdict) + " " + test.Message
		}
	}
	return result.Message
}
