package workflow

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/internal/target/compile"
	"github.com/oigo-cp/oigo/judge"
	"github.com/oigo-cp/oigo/judge/problem"
)

// Generated C++ spends nothing on explaining a panic. So after a crash, the same input is given
// to another form of the file, which prints Go's message and the Go line of each call.

func (j *Job) buildTracingPanics(ctx context.Context, program problem.Program) (string, error) {
	options := j.bundleOptions()
	options.TracePanics = true
	file, err := bundle(ctx, options)
	if err != nil {
		return "", err
	}
	file.Name = j.fileName()
	return j.builds.cpp(ctx, file, program, compile.CPPRules{Flags: j.Target.CPP.Flags}, "")
}

// tracingOptions run a test with that form, which is slower and needs more stack.
func (j *Job) tracingOptions(test judge.TestResult) judge.Options {
	opts := roomFor(test)
	opts.Builder, opts.CPUTime, opts.MemoryLimit = judge.BuilderFunc(j.buildTracingPanics), true, opts.MemoryLimit+2*test.MemoryLimit
	return opts
}

// traceCrash explains the first crash of generated C++. It returns nil if there is none, or if it cannot.
func (j *Job) traceCrash(ctx context.Context, result *judge.Result) *judge.TestResult {
	i := slices.IndexFunc(result.Tests, func(t judge.TestResult) bool { return t.Verdict == judge.RE })
	if i < 0 || !j.generatesCPP() {
		return nil
	}
	traced, err := j.Run(ctx, j.tracingOptions(result.Tests[i]))
	if err != nil || len(traced.Tests) == 0 {
		return nil
	}
	test := &traced.Tests[0]
	test.Stderr = shortenFrames(test.Stderr)
	return test
}

var frameFile = regexp.MustCompile(`(?m)^\t.*\.go:`)

func shortenFrames(stderr string) string {
	return frameFile.ReplaceAllStringFunc(stderr, func(frame string) string {
		return "\t" + shortPath(strings.Trim(frame, "\t:")) + ":"
	})
}

// executeTracingCrash is [judge.Execute] for generated C++. It keeps a copy of the input, to
// follow a crash's one line with the whole message and the calls.
func (j *Job) executeTracingCrash(ctx context.Context, opts judge.Options, streams judge.Streams) (*judge.Result, error) {
	dir, err := os.MkdirTemp("", "oigo-run-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	input, err := os.Create(filepath.Join(dir, "input"))
	if err != nil {
		return nil, err
	}
	defer input.Close()
	streams.In = io.TeeReader(streams.In, input)
	result, err := judge.Execute(ctx, j.Problem, j.judgedName(), opts, streams)
	if err != nil || result.Verdict != judge.RE {
		return result, err
	}
	again := j.tracingOptions(result.Tests[0])
	again.Only = opts.Only
	// The verdict stands whether or not it can be explained.
	if stderr, err := j.stderrOf(ctx, again, input); err == nil {
		if crashes := crashStart.FindAllStringIndex(stderr, -1); crashes != nil {
			_, _ = io.WriteString(streams.Err, "\nIn full:\n"+shortenFrames(stderr[crashes[len(crashes)-1][0]:]))
		}
	}
	return result, nil
}

// stderrOf runs the solution unseen, and returns the end of its standard error.
func (j *Job) stderrOf(ctx context.Context, opts judge.Options, input *os.File) (string, error) {
	const kept = 1 << 20
	opts, err := j.complete(opts)
	if err != nil {
		return "", err
	}
	nowhere, err := os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	if err != nil {
		return "", err
	}
	defer nowhere.Close()
	stderr, err := os.Create(input.Name() + ".stderr")
	if err != nil {
		return "", err
	}
	defer stderr.Close()
	streams := judge.Streams{In: io.NewSectionReader(input, 0, 1<<62), Out: nowhere, Err: stderr}
	if _, err := judge.Execute(ctx, j.Problem, j.judgedName(), opts, streams); err != nil {
		return "", err
	}
	size, err := stderr.Seek(0, io.SeekEnd)
	if err != nil {
		return "", err
	}
	end, err := io.ReadAll(io.NewSectionReader(stderr, max(size-kept, 0), kept))
	return string(end), err
}
