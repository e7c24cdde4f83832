package judge

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/oigo-cp/oigo/judge/internal/sandbox"
	"github.com/oigo-cp/oigo/judge/internal/text"
	"github.com/oigo-cp/oigo/judge/problem"
)

// Streams are a user's own, for [Execute].
type Streams struct {
	In       io.Reader
	Out, Err *os.File
}

// Execute builds the solution and runs it once for the user to watch, confined and
// measured as by [Run]. The result has that one test, whose output is not checked.
//
// The input is the one test that opts.Only names, against the interactor if there
// is one. Without Only it is streams.In, which the solution gets as it comes.
// Errors are as for [Open].
func Execute(ctx context.Context, p *problem.Problem, source string, opts Options, streams Streams) (*Result, error) {
	s, err := newSession(p, source, opts)
	if err != nil {
		return nil, err
	}
	defer s.Close()
	s.countsBriefTests, s.watched = true, true
	test := problem.Test{Limits: s.override(p.Limits(s.lang))}
	if len(opts.Only) > 0 {
		if test, err = s.chooseOne(ctx); err != nil {
			return nil, err
		}
	}
	if err := s.build(ctx); err != nil {
		return nil, err
	}
	s.report(Progress{Stage: Testing})
	var outcome TestResult
	err = s.withWorker(func(w *worker) (err error) {
		if test.Input == "" {
			outcome, err = w.executeOnStream(ctx, test, streams)
		} else {
			outcome, err = w.executeOnTest(ctx, test, streams)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	result := s.newResult()
	result.Verdict, result.Tests, result.Warnings = outcome.Verdict, []TestResult{outcome}, s.Warnings()
	return result, nil
}

func (s *Session) chooseOne(ctx context.Context) (problem.Test, error) {
	suite, err := s.loadSuite(ctx)
	if err != nil {
		return problem.Test{}, err
	}
	tests, err := s.choose(suite.Tests)
	if err != nil {
		return problem.Test{}, err
	} else if len(tests) != 1 {
		return problem.Test{}, fmt.Errorf("%q stands for %d tests; name one, such as %s", s.opts.Only[0], len(tests), tests[0].Name)
	}
	test := tests[0]
	return test, s.withWorker(func(w *worker) error {
		if s.problem.Interactor == nil {
			test.Answer = "" // nothing reads it, and making it may be slow
		}
		return w.completeInput(ctx, &test)
	})
}

func (w *worker) executeOnTest(ctx context.Context, test problem.Test, streams Streams) (TestResult, error) {
	t, err := w.open(test)
	if err != nil {
		return TestResult{}, err
	}
	defer t.close()
	result := t.newResult()
	if w.problem.Interactor == nil {
		if result, err = w.watch(ctx, t, t.input, streams); err != nil {
			return result, err
		}
		return w.count(ctx, t, result)
	}
	cmd := w.watchedCommand(t.Limits)
	cmd.Stderr = streams.Err
	r, err := w.runInteraction(ctx, t, cmd, &connection{
		sinol: w.problem.Protocol == problem.SinolProtocol,
		echo:  map[Speaker]io.Writer{Solution: streams.Out, Interactor: streams.Err},
	}, &result)
	if err != nil {
		return result, err
	}
	result.rule(r)
	return w.count(ctx, t, result)
}

// maxTyped keeps an endless input from filling the disk.
const maxTyped = 1 << 30

// executeOnStream keeps a copy of what the solution is given, to count its instructions by.
func (w *worker) executeOnStream(ctx context.Context, test problem.Test, streams Streams) (TestResult, error) {
	path := filepath.Join(w.dir, "typed")
	record, err := os.Create(path)
	if err != nil {
		return TestResult{}, err
	}
	defer record.Close()
	t := &trial{Test: test, alone: true}
	if t.input, err = os.Open(path); err != nil {
		return TestResult{}, err
	}
	defer t.close()
	stdin, feed, err := os.Pipe()
	if err != nil {
		return TestResult{}, err
	}
	defer stdin.Close()
	// Nothing can interrupt a read from a terminal, so this may outlast the call.
	go func() {
		defer feed.Close()
		_ = copyTyped(io.MultiWriter(record, feed), io.LimitReader(streams.In, maxTyped+1)) // the solution need not read it all
	}()
	defer context.AfterFunc(ctx, func() { feed.Close() })()
	result, err := w.watch(ctx, t, stdin, streams)
	if err != nil {
		return result, err
	}
	if info, err := record.Stat(); err == nil && info.Size() > maxTyped {
		return result, fmt.Errorf("the input is longer than %s, and was cut short there", problem.FormatMemory(maxTyped))
	}
	return w.count(ctx, t, result)
}

// copyTyped passes each line on at once, unless the first bytes show a file that
// needs cleaning, as a test's would.
func copyTyped(dst io.Writer, src io.Reader) error {
	in := bufio.NewReaderSize(src, 1<<20)
	if _, err := in.Peek(1); err != nil {
		return err
	}
	first, _ := in.Peek(in.Buffered())
	if dirty, _ := text.NeedsCleaning(bytes.NewReader(append(bytes.Clone(first), '\n'))); dirty {
		return text.Clean(dst, in)
	}
	_, err := in.WriteTo(dst)
	return err
}

// watch runs the solution alone, with its output on the user's streams.
func (w *worker) watch(ctx context.Context, t *trial, stdin *os.File, streams Streams) (TestResult, error) {
	const never = 1000 * time.Hour
	result := t.newResult()
	box, err := w.solutionBox(0)
	if err != nil {
		return result, err
	}
	cmd := w.watchedCommand(t.Limits)
	cmd.Stdin, cmd.Stderr, cmd.Limits.Wall = stdin, streams.Err, never
	if cmd.Files.Output == "" {
		// The limit would also bound a file that the user appends to.
		cmd.Stdout, cmd.Limits.Output = streams.Out, math.MaxInt64/2
	}
	run, err := box.Run(ctx, w.withoutInteractor(cmd))
	if err != nil {
		return result, err
	}
	result.record(run)
	result.rule(w.conduct(run, t.Limits))
	_, err = io.Copy(streams.Out, box.Stdout())
	return result, err
}

// watchedCommand lets a solution run far past its limit, since the user waits for
// its output, and a second attempt would print that twice.
func (s *Session) watchedCommand(limits problem.Limits) sandbox.Command {
	cmd := s.solutionCommand(limits)
	cmd.Limits.CPU = max(cmd.Limits.CPU, 10*limits.Time)
	cmd.Limits.Instructions *= 10
	return cmd
}

// withoutInteractor gives a solution that runs without its sinol interactor the number that it expects.
func (s *Session) withoutInteractor(cmd sandbox.Command) sandbox.Command {
	if s.problem.Interactor != nil && s.problem.Protocol == problem.SinolProtocol {
		cmd.Argv = append(slices.Clip(cmd.Argv), "0")
	}
	return cmd
}
