package judge

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"io"
	"math"
	"math/big"
	"os"

	"github.com/oigo-cp/oigo/judge/internal/sandbox"
	"github.com/oigo-cp/oigo/judge/problem"
)

// A trial is a test with its files open, and clean.
type trial struct {
	problem.Test
	input, answer *os.File
	inputSHA256   string
	// alone is set if input is what the user said in the interactor's place.
	alone bool
}

func (t *trial) newResult() TestResult {
	return TestResult{Name: t.Name, Group: t.Group, InputSHA256: t.inputSHA256, TimeLimit: t.Limits.Time, MemoryLimit: t.Limits.Memory}
}

func (w *worker) open(test problem.Test) (_ *trial, err error) {
	t := &trial{Test: test}
	if t.input, err = w.openClean(t.Input, "input"); err == nil {
		t.answer, err = w.openClean(t.Answer, "answer")
	}
	if err == nil && w.opts.HashInputs {
		hash := sha256.New()
		_, err = io.Copy(hash, io.NewSectionReader(t.input, 0, math.MaxInt64))
		t.inputSHA256 = hex.EncodeToString(hash.Sum(nil))
	}
	if err != nil {
		t.close()
	}
	return t, err
}

func (t *trial) close() {
	t.input.Close()
	t.answer.Close()
}

// judge gives one test its verdict.
func (w *worker) judge(ctx context.Context, test problem.Test) (TestResult, error) {
	t, err := w.open(test)
	if err != nil {
		return TestResult{}, err
	}
	defer t.close()
	if w.opts.Profile != nil {
		return w.profile(ctx, t)
	}
	result, err := w.attempt(ctx, t, w.solutionCommand(t.Limits))
	if err != nil {
		return result, err
	}
	return w.count(ctx, t, result)
}

// attempt runs the solution once, as cmd says, and judges that run.
func (w *worker) attempt(ctx context.Context, t *trial, cmd sandbox.Command) (TestResult, error) {
	result := t.newResult()
	run := w.runBatch
	if w.problem.Interactor != nil {
		run = w.interact
	}
	r, err := run(ctx, t, cmd, &result)
	result.rule(r)
	return result, err
}

func (t *TestResult) rule(r ruling) {
	t.Verdict, t.Message, t.credit = r.verdict, r.message, r.credit
	if r.verdict == OK && r.credit.share != nil {
		if share, _ := r.credit.share.Float64(); share < 1 {
			t.Percent = new(100 * share)
		}
	}
}

func (w *worker) runBatch(ctx context.Context, t *trial, cmd sandbox.Command, result *TestResult) (ruling, error) {
	box, run, err := w.feed(ctx, t, cmd)
	if err != nil {
		return ruling{}, err
	}
	result.record(run)
	r := w.conduct(run, t.Limits)
	switch {
	case r.verdict != OK:
	case run.NoOutputFile:
		r = ruling{verdict: WA, message: "the solution wrote no " + cmd.Files.Output}
	case w.problem.Checker != nil:
		r, err = w.check(ctx, t, box.StdoutPath())
	default:
		r, err = w.compare(t, box.Stdout(), result)
	}
	if output := box.Stdout(); err == nil && (r.verdict != OK || r.credit.isPartial()) && (output.Size() > 0 || r.verdict == WA && !run.NoOutputFile) {
		result.Output = w.keep(t.Name+".out", output, output.Size())
	}
	return r, err
}

// isPartial reports whether the checker may have held points back.
func (c credit) isPartial() bool {
	return c.points != nil || c.share != nil && c.share.Cmp(big.NewRat(1, 1)) < 0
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
