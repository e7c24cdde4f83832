// Package stress looks for a small input on which a solution fails.
//
// The problem's generator gets a seed and a size. Sizes grow from 1, so the
// first failure is small already; further seeds are then tried for a shorter
// one. Inputs are never cut down as text, which would break their constraints.
package stress

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync"

	"github.com/oigo-cp/oigo/judge"
	"github.com/oigo-cp/oigo/judge/problem"
)

// SizeMark is replaced by the size in a generator's arguments.
const SizeMark = "{size}"

// shrinkRuns is the most seeds that are tried after the first failure.
const shrinkRuns = 300

// A Runner runs a problem's programs. A judge.Session is one.
type Runner interface {
	RunHelper(ctx context.Context, program *problem.Program, args []string, input, output string) error
	Validate(ctx context.Context, name, input string) error
	Test(ctx context.Context, input, answer string) (judge.TestResult, error)
}

// Options say what to try.
type Options struct {
	Generator *problem.Program
	Reference *problem.Program // makes the answers; nil if a checker or interactor needs none
	// Args follow the seed. By default they are the size, or nothing if the generator refuses one.
	Args     []string
	Seed     uint32 // the first
	Runs     int
	MaxSize  int
	Progress func(done int) // never called twice at once
}

// A Failure is an input that the solution fails.
type Failure struct {
	Args          []string // the generator's, the seed first
	Input, Answer []byte
	Result        judge.TestResult
}

// An Outcome is what a search found.
type Outcome struct {
	Passed   int      // runs before the first failure
	Distinct int      // different inputs tried
	Failure  *Failure // the shortest found, or nil
}

type search struct {
	Options
	runner Runner
	dir    string

	mu     sync.Mutex
	done   int
	passed map[[sha256.Size]byte]bool // has a key for every input tried
}

// Run gives the same outcome for the same options, however many processors share the work.
func Run(ctx context.Context, runner Runner, options Options) (Outcome, error) {
	dir, err := os.MkdirTemp("", "oigo-stress-")
	if err != nil {
		return Outcome{}, err
	}
	defer os.RemoveAll(dir)
	s := &search{Options: options, runner: runner, dir: dir, passed: map[[sha256.Size]byte]bool{}}
	if s.Args == nil {
		s.Args = s.defaultArgs(ctx)
	}
	if err := s.vetGenerator(ctx); err != nil {
		return Outcome{}, err
	}

	growing := func(run int) int { return 1 + int(int64(run)*int64(s.MaxSize)/int64(s.Runs)) }
	first, best, err := s.firstFailure(ctx, 0, s.Runs, growing, nil)
	if best == nil || err != nil {
		return Outcome{Passed: first, Distinct: len(s.passed)}, err
	}
	cycling := func(run int) int { return 1 + run%growing(first) }
	for run, end := first+1, first+1+min(shrinkRuns, s.Runs); run < end; run++ {
		var shorter *Failure
		// An error here only ends the shrinking: it must not cost the failure in hand.
		if run, shorter, err = s.firstFailure(ctx, run, end, cycling, best); err != nil {
			break
		} else if shorter != nil {
			best = shorter
		}
	}
	return Outcome{Passed: first, Distinct: len(s.passed), Failure: best}, nil
}

func (s *search) defaultArgs(ctx context.Context) []string {
	works := func(args ...string) bool {
		return s.runner.RunHelper(ctx, s.Generator, args, "", filepath.Join(s.dir, "probe")) == nil
	}
	if seed := fmt.Sprint(s.Seed); !works(seed, "1") && works(seed) {
		return nil
	}
	return []string{SizeMark}
}

// vetGenerator returns an error if the generator gives only one input, since
// passing that a thousand times would show nothing.
func (s *search) vetGenerator(ctx context.Context) error {
	const probes = 100
	path, first := filepath.Join(s.dir, "probe"), []byte(nil)
	for run := range probes {
		if s.runner.RunHelper(ctx, s.Generator, s.args(run, 1+run*s.MaxSize/probes), "", path) != nil {
			return ctx.Err() // the search reports a generator that fails
		}
		input, err := os.ReadFile(path)
		if input = bytes.TrimSpace(input); err != nil || run > 0 && !bytes.Equal(input, first) {
			return err
		}
		first = input
	}
	if len(first) == 0 {
		return errors.New("the generator prints nothing; it must print a test on standard output")
	}
	return fmt.Errorf("the generator printed the same input for %d seeds; seed its random numbers with its first argument", probes)
}

// firstFailure returns the lowest run in [from, to) that fails or ends in an
// error, or else to. It passes over inputs that are no shorter than toBeat's.
func (s *search) firstFailure(ctx context.Context, from, to int, size func(run int) int, toBeat *Failure) (run int, failure *Failure, err error) {
	next, lowest := from, to
	claim := func() (int, bool) {
		s.mu.Lock()
		defer s.mu.Unlock()
		next++
		return next - 1, next <= lowest
	}
	var workers sync.WaitGroup
	for worker := range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for mine, ok := claim(); ok; mine, ok = claim() {
				found, trouble := s.try(ctx, filepath.Join(s.dir, strconv.Itoa(worker)), s.args(mine, size(mine)), toBeat)
				s.mu.Lock()
				if (found != nil || trouble != nil) && mine < lowest {
					lowest, failure, err = mine, found, trouble
				}
				if s.done++; s.Progress != nil && toBeat == nil {
					s.Progress(s.done)
				}
				s.mu.Unlock()
			}
		})
	}
	workers.Wait()
	return lowest, failure, err
}

func (s *search) args(run, size int) []string {
	args := []string{fmt.Sprint(s.Seed + uint32(run))}
	for _, arg := range s.Args {
		args = append(args, strings.ReplaceAll(arg, SizeMark, strconv.Itoa(size)))
	}
	return args
}

// try runs one input, in the files stem.in and stem.out.
func (s *search) try(ctx context.Context, stem string, args []string, toBeat *Failure) (_ *Failure, err error) {
	defer func() {
		if err != nil && ctx.Err() == nil {
			err = fmt.Errorf("on the test from \"gen %s\": %w", strings.Join(args, " "), err)
		}
	}()
	input, answer := stem+".in", stem+".out"
	if err := errors.Join(ctx.Err(), s.runner.RunHelper(ctx, s.Generator, args, "", input)); err != nil {
		return nil, err
	}
	f := &Failure{Args: args}
	if f.Input, err = os.ReadFile(input); err != nil || toBeat != nil && len(f.Input) >= len(toBeat.Input) {
		return nil, err
	}
	// Small sizes give the same few inputs again and again.
	sum := sha256.Sum256(f.Input)
	if s.note(sum, false) {
		return nil, nil
	}

	if err := s.runner.Validate(ctx, "0stress", input); err != nil {
		return nil, err
	}
	if s.Reference != nil {
		err = s.runner.RunHelper(ctx, s.Reference, nil, input, answer)
	} else {
		err = os.WriteFile(answer, nil, 0o600)
	}
	if err != nil {
		return nil, err
	}
	switch f.Result, err = s.runner.Test(ctx, input, answer); {
	case err != nil:
		return nil, err
	case f.Result.Verdict == judge.OK && f.Result.Percent == nil:
		s.note(sum, true)
		return nil, nil
	case f.Result.Verdict == judge.SE:
		return nil, errors.New(f.Result.Message)
	}
	f.Answer, err = os.ReadFile(answer)
	return f, err
}

// note records that an input was tried, and reports whether it has ever passed.
func (s *search) note(input [sha256.Size]byte, passed bool) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.passed[input] = s.passed[input] || passed
	return s.passed[input]
}
