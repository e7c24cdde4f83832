package judge

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"io"
	"math"
	"os"
	"time"

	"github.com/oigo-cp/oigo/judge/internal/sandbox"
	"github.com/oigo-cp/oigo/judge/problem"
)

// A trial is a test with its files open, and clean.
type trial struct {
	problem.Test
	input, answer *os.File
	inputSHA256   string
}

// judge gives one test its verdict.
func (w *worker) judge(ctx context.Context, test problem.Test) (result TestResult, err error) {
	t := &trial{Test: test}
	if t.input, err = w.openClean(t.Input, "input"); err != nil {
		return result, err
	}
	defer t.input.Close()
	if t.answer, err = w.openClean(t.Answer, "answer"); err != nil {
		return result, err
	}
	defer t.answer.Close()
	if w.opts.HashInputs {
		hash := sha256.New()
		if _, err := io.Copy(hash, io.NewSectionReader(t.input, 0, math.MaxInt64)); err != nil {
			return result, err
		}
		t.inputSHA256 = hex.EncodeToString(hash.Sum(nil))
	}

	cmd := w.solutionCommand(t.Limits)
	if result, err = w.attempt(ctx, t, cmd); err != nil || result.Verdict != OK {
		return result, err
	}
	if w.meter.time == ValgrindCount {
		return result, w.countWithValgrind(ctx, t, &result)
	}
	if w.opts.Repeat <= 1 {
		return result, nil
	}
	times := []time.Duration{result.Time}
	for len(times) < w.opts.Repeat {
		again, err := w.attempt(ctx, t, cmd)
		if err != nil || again.Verdict != OK && again.Verdict != TLE {
			return again, err
		}
		if times = append(times, again.Time); again.Verdict == OK && again.Time < result.Time {
			result = again
		}
	}
	result.Times = times
	return result, nil
}

// attempt runs the solution once, as cmd says, and judges that run.
func (w *worker) attempt(ctx context.Context, t *trial, cmd sandbox.Command) (TestResult, error) {
	result := TestResult{Name: t.Name, Group: t.Group, InputSHA256: t.inputSHA256, TimeLimit: t.Limits.Time, MemoryLimit: t.Limits.Memory}
	run := w.runBatch
	if w.problem.Interactor != nil {
		run = w.interact
	}
	r, err := run(ctx, t, cmd, &result)
	result.Verdict, result.Message, result.credit = r.verdict, r.message, r.credit
	return result, err
}

func (w *worker) runBatch(ctx context.Context, t *trial, cmd sandbox.Command, result *TestResult) (ruling, error) {
	box, run, err := w.feed(ctx, t, cmd)
	if err != nil {
		return ruling{}, err
	}
	result.record(run)
	if r := w.conduct(run, t.Limits); r.verdict != OK {
		return r, nil
	}
	if w.problem.Checker != nil {
		return w.check(ctx, t, box.StdoutPath())
	}
	return w.compare(t, box.Stdout(), result)
}

// feed runs the solution on the test's input.
func (w *worker) feed(ctx context.Context, t *trial, cmd sandbox.Command) (box *sandbox.Box, run sandbox.Outcome, err error) {
	if box, err = w.solutionBox(0); err != nil {
		return nil, run, err
	}
	if _, err = t.input.Seek(0, io.SeekStart); err != nil {
		return nil, run, err
	}
	cmd.Stdin = t.input
	run, err = box.Run(ctx, cmd)
	return box, run, err
}

func (w *worker) compare(t *trial, output io.ReaderAt, result *TestResult) (ruling, error) {
	mode := w.problem.Compare
	if t.Compare != nil {
		mode = *t.Compare
	}
	difference, err := mode.Compare(t.answer, output)
	if err != nil || difference == nil {
		return accepted, err
	}
	// However strict the mode, a copy of the answer as it was saved is right too.
	if t.answer.Name() != t.Answer {
		saved, err := os.Open(t.Answer)
		if err != nil {
			return ruling{}, err
		}
		defer saved.Close()
		if d, err := mode.Compare(saved, output); err != nil || d == nil {
			return accepted, err
		}
	}
	result.Difference = difference
	return ruling{verdict: WA, message: difference.Message}, nil
}

// countWithValgrind replaces the time of a test that passed natively.
func (w *worker) countWithValgrind(ctx context.Context, t *trial, result *TestResult) error {
	cmd := w.valgrindCommand(t.Limits, result.CPUTime)
	var failure string
	if w.problem.Interactor != nil {
		if r, err := w.interact(ctx, t, cmd, new(TestResult)); err != nil {
			return err
		} else if r.verdict != OK {
			failure = cmp.Or(r.message, string(r.verdict))
		}
	} else {
		_, run, err := w.feed(ctx, t, cmd)
		if err != nil {
			return err
		}
		if !run.Succeeded() {
			failure = describeHelperFailure(run, cmd.Limits)
		}
	}
	// A run that broke off has counted only a part of the work.
	if failure != "" {
		result.Verdict, result.Message = SE, "the solution passed, but failed under valgrind: "+failure
		return nil
	}
	for _, box := range w.solutionBoxes {
		count, ok := readValgrindCount(box)
		if !ok {
			result.Verdict, result.Message = SE, "valgrind gave no instruction count"
			return nil
		}
		result.record(sandbox.Outcome{Instructions: count})
	}
	if result.Time > result.TimeLimit {
		result.Verdict, result.Message = TLE, tooSlow
	}
	return nil
}
