package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/judge/internal/text"
	"github.com/oigo-cp/oigo/judge/problem"
)

// A rejection is a validator's word against a test.
type rejection struct {
	validator *problem.Validator
	reason    string
}

func (r *rejection) Error() string { return r.reason }

// Validate has the problem's validators read an input file, as the test of the
// given name. If one rejects it, the error is a [*HelperError].
func (s *Session) Validate(ctx context.Context, name, input string) error {
	t := problem.Test{Name: name, Input: input, Limits: s.override(s.problem.Limits(s.lang))}
	return s.withWorker(func(w *worker) error {
		for _, v := range s.problem.Validators {
			err := w.runValidator(ctx, v, t)
			if r, ok := errors.AsType[*rejection](err); ok {
				return s.helperError(&v.Program, "it rejects the test: "+r.reason)
			} else if err != nil {
				return err
			}
		}
		return nil
	})
}

// validate returns a [*rejection] for a bad test. The cache remembers the good ones.
func (w *worker) validate(ctx context.Context, t problem.Test) error {
	if len(w.problem.Validators) == 0 {
		return nil
	}
	input, err := digestFiles(t.Input)
	if err != nil {
		return err
	}
	for _, v := range w.problem.Validators {
		exe, err := w.helper(ctx, &v.Program)
		if _, isBroken := errors.AsType[*HelperError](err); err != nil && !isBroken && v.Format != problem.Native && ctx.Err() == nil {
			// Whoever only solves a downloaded problem in Go need not install its validator's language.
			w.warn("the tests are not validated: " + err.Error())
			continue
		} else if err != nil {
			return err
		}
		key := append([]string{"valid", string(input), fmt.Sprint(v.Format, w.problem.IsVerbatim(t.Input))}, w.problem.ValidatorArgs(v, t)...)
		if exe.isScript { // its digest would be of a whole folder, and yet miss what it imports
			err = w.runValidator(ctx, v, t)
		} else {
			_, err = w.generated(ctx, &v.Program, key, func(mark string) (reads, error) {
				if err := w.runValidator(ctx, v, t); err != nil {
					return reads{}, err
				}
				return reads{}, os.WriteFile(mark, nil, 0o600)
			})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (w *worker) runValidator(ctx context.Context, v *problem.Validator, t problem.Test) error {
	exe, err := w.helper(ctx, &v.Program)
	if err != nil {
		return err
	}
	box, err := w.ownBox()
	if err != nil {
		return err
	}
	cmd := exe.command(helperLimits(t.Limits), w.problem.ValidatorArgs(v, t)...)
	if cmd.Stdin, err = w.openClean(t.Input, "input"); err != nil {
		return err
	}
	defer cmd.Stdin.Close()
	run, err := box.Run(ctx, cmd)
	if err != nil {
		return err
	}
	accepting := 0
	if v.Format == problem.Kattis {
		accepting = kattisAccept
	}
	if run.ExitCode == accepting {
		if run.ExitCode = 0; run.Succeeded() {
			return nil
		}
	} else if run.Succeeded() {
		return &rejection{v, "exit status 0, but a Kattis validator accepts with 42"}
	}
	// An inwer gives its reason on standard output.
	printed, _ := io.ReadAll(io.LimitReader(box.Stdout(), maxMessage))
	run.Stderr = cmp.Or(strings.TrimSpace(run.Stderr), string(printed))
	reason := describeHelperFailure(run, cmd.Limits)
	return &rejection{v, strings.TrimPrefix(reason, "exit status 1: ")}
}

// badTests names the tests that have a rejection, which is at the same index.
func (s *Session) badTests(tests []problem.Test, named []TestResult, rejections []*rejection) error {
	first := slices.IndexFunc(rejections, func(r *rejection) bool { return r != nil })
	if first < 0 {
		return nil
	}
	var others []string
	for i := first + 1; i < len(tests); i++ {
		if rejections[i] != nil {
			others = append(others, tests[i].Name)
		}
	}
	origin := cmp.Or(named[first].Input, named[first].Generator, "made by ingen")
	reason := fmt.Sprintf("it rejects test %s (%s): %s", tests[first].Name, origin, rejections[first].reason)
	if len(others) > 0 {
		reason += "\nalso rejected: " + text.Line(strings.Join(others, ", "), maxMessage)
	}
	return s.helperError(&rejections[first].validator.Program, reason)
}
