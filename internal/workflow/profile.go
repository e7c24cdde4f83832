package workflow

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/oigo-cp/oigo/internal/target/compile"
	"github.com/oigo-cp/oigo/internal/workflow/profile"
	"github.com/oigo-cp/oigo/judge"
	"github.com/oigo-cp/oigo/judge/problem"
)

// CanProfile reports whether the solution is Go, whatever it is judged as.
func (j *Job) CanProfile() bool { return j.source != cppFile }

// Profile runs a test again, and returns a profile in pprof's format and what that
// measures. A solution that would run for long is stopped, and still profiled.
func (j *Job) Profile(ctx context.Context, test judge.TestResult) (_ []byte, measure string, err error) {
	if j.generatesCPP() {
		costs, err := j.trace(ctx, test)
		if err == nil {
			data, err := profile.Encode(costs)
			return data, "in instructions of the C++", err
		} else if !errors.Is(err, judge.ErrNoProfile) {
			return nil, "", err
		}
	}
	data, err := j.profileAsGo(ctx, test)
	return data, "as Go", err
}

func (j *Job) profileAsGo(ctx context.Context, test judge.TestResult) ([]byte, error) {
	plain := j.asPlainGo()
	file, err := plain.Bundle(ctx)
	if err != nil {
		return nil, err
	}
	source, err := profile.Instrument(file.Source, file.bundle.Origin)
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "oigo-profile-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "cpu.prof")

	opts := roomFor(test)
	opts.Writable, opts.Env = []string{dir}, profile.Env(path, opts.TimeLimit/2)
	opts.Builder = judge.BuilderFunc(func(ctx context.Context, _ problem.Program) (string, error) {
		return j.builds.compiler.Go(ctx, compile.GoFile{Source: source, Prelude: profile.Hook, Dir: folderOf(j.sourcePath())})
	})
	result, err := plain.Run(ctx, opts)
	if err != nil {
		return nil, err
	} else if len(result.Tests) == 0 {
		return nil, fmt.Errorf("no profile: %s", result.Message)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("no profile: test %s was cut short (%s %s)", test.Name, result.Tests[0].Verdict, result.Tests[0].Message)
	}
	return data, nil
}
