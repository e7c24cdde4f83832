package judge

import (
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

func (t *trial) newResult() TestResult {
	return TestResult{Name: t.Name, Group: t.Group, InputSHA256: t.inputSHA256, TimeLimit: t.Limits.Time, MemoryLimit: t.Limits.Memory}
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

	if w.opts.Profile != nil {
		return w.profile(ctx, t)
	}
	cmd := w.solutionCommand(t.Limits)
	switch result, err = w.attempt(ctx, t, cmd); {
	case err != nil:
	case w.meter.time == SoftwareCounter:
		result, err = w.countWithCopy(ctx, t, result)
	case w.meter.time == ValgrindCount:
		result, err = w.countWithValgrind(ctx, t, result)
	case result.Verdict == OK && w.opts.Repeat > 1:
		result, err = w.repeat(ctx, t, cmd, result)
	}
	if result.Verdict == MLE && w.meter.memorySource() == VmPeak {
		result.MemoryParts = w.divideMemory(result)
	}
	return result, err
}

// repeat returns the fastest run, with the times of all.
func (w *worker) repeat(ctx context.Context, t *trial, cmd sandbox.Command, result TestResult) (TestResult, error) {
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
	result := t.newResult()
	run := w.runBatch
	if w.problem.Interactor != nil {
		run = w.interact
	}
	r, err := run(ctx, t, cmd, &result)
	result.Verdict, result.Message, result.credit = r.verdict, r.message, r.credit
	if r.verdict == OK && r.credit.share != nil {
		if share, _ := r.credit.share.Float64(); share < 1 {
			result.Percent = new(100 * share)
		}
	}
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
