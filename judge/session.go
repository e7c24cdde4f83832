package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/oigo-cp/oigo/internal/base/cache"
	"github.com/oigo-cp/oigo/judge/internal/counting"
	"github.com/oigo-cp/oigo/judge/internal/sandbox"
	"github.com/oigo-cp/oigo/judge/problem"
)

// A Session is a built solution, ready to be judged on any input. Its methods
// may be called from many goroutines.
type Session struct {
	problem  *problem.Problem
	opts     Options
	source   string
	lang     string
	meter    meter
	solution *executable
	tempDir  string
	cache    *cache.Cache

	countingCopy func() (*counting.Program, error)
	// countsBriefTests is set where tests are few, so that a second run of each costs little.
	countsBriefTests bool
	// watched is set if the solution's output goes to the user.
	watched bool

	keptFiles, keptBytes atomic.Int64

	buildMu sync.Mutex
	helpers map[*problem.Program]*executable

	sawLongInteraction, sawFailedInteraction atomic.Bool

	mu       sync.Mutex // guards what follows, and calls of Progress
	idle     []*worker
	warnings []string
}

// Open builds the solution, a .go or .cpp file or whatever else the Builder
// takes, and the problem's checker and interactor. A solution that does not
// compile gives a [*CompileError], and any other program a [*HelperError].
func Open(ctx context.Context, p *problem.Problem, source string, opts Options) (*Session, error) {
	s, err := newSession(p, source, opts)
	if err != nil {
		return nil, err
	}
	if err := s.build(ctx); err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

func newSession(p *problem.Problem, source string, opts Options) (s *Session, err error) {
	if opts.Builder == nil {
		return nil, errors.New("judge: Options.Builder is nil")
	}
	if opts.HelperBuilder == nil {
		opts.HelperBuilder = opts.Builder
	}
	opts.Scoring = cmp.Or(opts.Scoring, p.Scoring)
	s = &Session{problem: p, opts: opts, source: source, lang: languageOf(source), helpers: map[*problem.Program]*executable{}}
	s.meter = meter{time: CPUTime, sio: opts.SIO && s.lang == "cpp"}
	s.countingCopy = sync.OnceValues(s.makeCountingCopy)
	shortfall := sandbox.Shortfall()
	if rules := sandbox.SIOShortfall(); s.meter.sio && rules != "" {
		shortfall = joinClauses(shortfall, rules)
	}
	if shortfall != "" {
		s.warn(shortfall)
	}
	if s.tempDir, err = sandbox.TempDir("oigo-judge-"); err != nil {
		return nil, err
	}
	root, err := filepath.Abs(cmp.Or(opts.CacheDir, s.tempDir))
	s.cache = cache.In(root)
	return s, err
}

// newResult says how the solution was measured.
func (s *Session) newResult() *Result {
	return &Result{Name: s.problem.Name, Lang: s.lang, TimeSource: s.meter.time, TimeUnknown: s.meter.unknown, MemorySource: s.meter.memorySource()}
}

func languageOf(source string) string {
	if slices.Contains([]string{".cpp", ".cc", ".cxx", ".c++", ".c"}, strings.ToLower(filepath.Ext(source))) {
		return "cpp"
	}
	return "go"
}

func (s *Session) build(ctx context.Context) error {
	s.report(Progress{Stage: Building})
	program := problem.Program{Path: s.source}
	if library := s.problem.Library; library != nil && s.lang == "cpp" {
		program.Files, program.Args = library.Files, library.Args
	} else if library != nil && s.problem.Interactor == nil && len(library.Files) > 0 && s.problem.Format == problem.Sinol {
		s.warn("this is a library task, but a Go file cannot be linked with its C++ library; judge it with --for sio")
	}
	var err error
	if s.solution, err = build(ctx, s.opts.Builder, program); err != nil {
		return err
	}
	if err := s.chooseClock(); err != nil {
		return err
	}
	if referee := cmp.Or(s.problem.Interactor, s.problem.Checker); referee != nil {
		if _, err = s.helper(ctx, referee); err != nil {
			return err
		}
	}
	if s.problem.Interactor != nil && s.problem.Checker != nil && s.problem.Protocol == problem.TestlibProtocol {
		_, err = s.helper(ctx, s.problem.Checker)
	}
	return err
}

// Close removes the session's files. No other call may be under way.
func (s *Session) Close() error {
	var errs []error
	for _, w := range s.idle {
		errs = append(errs, w.close())
	}
	s.idle = nil
	return errors.Join(append(errs, os.RemoveAll(s.tempDir))...)
}

// Warnings returns what the user should know of how tests were judged so far.
func (s *Session) Warnings() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.warnings)
}

// TimeUnknown is as [Result.TimeUnknown].
func (s *Session) TimeUnknown() bool { return s.meter.unknown }

// Test judges the solution on one input file under the problem's general
// limits, with its checker, interactor or comparison. The answer file may be ""
// if a checker or interactor needs none.
func (s *Session) Test(ctx context.Context, input, answer string) (result TestResult, err error) {
	if answer == "" && s.problem.Checker == nil && s.problem.Interactor == nil {
		return result, fmt.Errorf("%s has no answer, and the problem has no checker", input)
	}
	t := problem.Test{Name: strings.TrimSuffix(filepath.Base(input), filepath.Ext(input)), Answer: answer}
	t.Limits = s.override(s.problem.Limits(s.lang))
	if t.Input, err = filepath.Abs(input); err == nil && answer != "" {
		t.Answer, err = filepath.Abs(answer)
	}
	if err != nil {
		return result, err
	}
	err = s.withWorker(func(w *worker) error {
		result, err = w.judge(ctx, t)
		return err
	})
	result.Input = input
	s.scoreTest(&result, 100)
	return result, err
}

func (s *Session) override(limits problem.Limits) problem.Limits {
	return problem.Limits{Time: s.opts.TimeLimit, Memory: s.opts.MemoryLimit}.Or(limits)
}

func (s *Session) warn(warning string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !slices.Contains(s.warnings, warning) {
		s.warnings = append(s.warnings, warning)
	}
}

func (s *Session) report(p Progress) {
	if s.opts.Progress != nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.opts.Progress(p)
	}
}
