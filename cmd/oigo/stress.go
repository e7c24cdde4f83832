package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/oigo-cp/oigo/internal/commands/stress"
	"github.com/oigo-cp/oigo/internal/output/report"
	"github.com/oigo-cp/oigo/internal/target/preset"
	"github.com/oigo-cp/oigo/internal/workflow"
	"github.com/oigo-cp/oigo/judge"
	"github.com/oigo-cp/oigo/judge/problem"
)

// shownInputLines of a failing input are printed; the rest is in its file.
const shownInputLines = 20

type stressCommand struct {
	settings workflow.Settings
	options  stress.Options
	cpp      bool
}

func newStressCommand() *cobra.Command {
	s := stressCommand{options: stress.Options{Runs: 1000, MaxSize: 20}}
	cmd := &cobra.Command{
		Use:   "stress [DIR] [-- GENERATOR ARGUMENTS]",
		Short: "Find a small input that the solution fails, and save it as a test",
		Long: `Stress judges the solution on inputs from gen/, against brute/, the checker or
the interactor. The generator gets a seed and then a size, which grows from 1.
Arguments after -- take the size's place, and {size} in them stands for it.
With no brute/, the model solution makes the answers.

After a failure, more seeds are tried for a shorter input, and the shortest is
saved as a test such as 0stress1, in group 0. The same flags try the same
inputs, so change --seed for new ones.`,
		Example: `  oigo stress
  oigo stress roads --runs 10000 --size 8
  oigo stress glo -- path {size}
  oigo stress --cpp              # the C++ file against the Go one`,
		RunE: s.run,
	}
	flags := cmd.Flags()
	flags.VarP(parsed(&s.options.Runs, "N", parsePositive), "runs", "n", "how many inputs to try (default 1000)")
	flags.Var(parsed(&s.options.MaxSize, "N", parsePositive), "size", "the largest size (default 20)")
	flags.Uint32Var(&s.options.Seed, "seed", 1, "the first seed; each run takes the next `N`")
	flags.BoolVar(&s.cpp, "cpp", false, "judge the C++ file, and take the answers from the Go one")
	flags.StringVar(&s.settings.Source, "source", "", "try this `FILE|DIR`: a ready .go or .cpp file, or a Go package")
	addTargetFlags(cmd, &s.settings)
	flags.Var(parsed(&s.settings.Time, "TIME", problem.ParseTime), "time", "the time limit, such as 500ms")
	flags.BoolVar(&s.settings.CPUTime, "cpu-time", false, "use CPU time even for SIO, which counts instructions")
	cmd.MarkFlagsMutuallyExclusive("cpp", "lang")
	return cmd
}

func (s *stressCommand) run(cmd *cobra.Command, args []string) error {
	if dash := cmd.ArgsLenAtDash(); dash >= 0 {
		args, s.options.Args = args[:dash], args[dash:]
	}
	if len(args) > 1 {
		return usageErrorf("stress takes one folder; put the generator's arguments after --")
	}
	if s.cpp {
		s.settings.Lang = preset.CPP
	}
	job, err := workflow.Open(cmd.Context(), dirArgument(args, 0), s.settings)
	if err != nil {
		return err
	}
	defer job.Close()
	var goSolution string
	if s.cpp {
		goSolution = cmp.Or(s.settings.Source, job.Problem.Dir)
	}
	against, err := s.options.Choose(job.Problem, goSolution)
	if err != nil {
		return err
	}
	outcome, err := s.search(cmd, job)
	if err != nil {
		return err
	}
	if outcome.Failure == nil {
		fmt.Fprintf(cmd.OutOrStdout(), "OK  %d runs (%d different inputs) against %s\n", outcome.Passed, outcome.Distinct, against)
		return nil
	}
	if brute := job.Problem.Brute; brute != nil && s.options.Reference == brute {
		if err := stress.VetBrute(cmd.Context(), job.Problem); err != nil {
			return err
		}
	}
	fmt.Fprintf(cmd.OutOrStdout(), "Run %d failed against %s.\n", outcome.Passed+1, against)
	return reportStressFailure(cmd, job, outcome.Failure)
}

func (s *stressCommand) search(cmd *cobra.Command, job *workflow.Job) (stress.Outcome, error) {
	progress := startProgress(cmd.ErrOrStderr(), job.Problem.Name)
	defer progress.stop()
	session, err := job.Session(cmd.Context(), judge.Options{})
	if _, ok := errors.AsType[*judge.CompileError](err); ok {
		return stress.Outcome{}, solutionError{err}
	} else if err != nil {
		return stress.Outcome{}, err
	}
	defer session.Close()
	if session.TimeUnknown() {
		fmt.Fprintln(cmd.ErrOrStderr(), "warning:", judge.ErrTimeUnknown)
	}
	if s.options.Reference == nil && job.Problem.Interactor == nil {
		if err := stress.VetChecker(cmd.Context(), session, job.Problem); err != nil {
			return stress.Outcome{}, err
		}
	}
	s.options.Progress = func(done int) {
		progress.update(judge.Progress{Stage: judge.Testing, Done: done, Total: s.options.Runs})
	}
	return stress.Run(cmd.Context(), session, s.options)
}

func reportStressFailure(cmd *cobra.Command, job *workflow.Job, failure *stress.Failure) error {
	out := cmd.OutOrStdout()
	fmt.Fprintf(out, "The smallest failing input found, from \"gen %s\":\n", strings.Join(failure.Args, " "))
	lines := strings.SplitN(strings.TrimRight(string(failure.Input), "\n"), "\n", shownInputLines+1)
	if len(lines) > shownInputLines {
		lines[shownInputLines] = "…"
	}
	fmt.Fprintf(out, "  %s\n\n", report.Printable(strings.Join(lines, "\n  ")))

	path, err := stress.Save(job.Problem, failure)
	if err != nil {
		return err
	}
	result := failure.Result
	result.Name, result.Input = strings.TrimSuffix(filepath.Base(path), ".in"), ""
	job.NameUserLines(&result)
	if err := report.Failure(out, result); err != nil {
		return err
	}
	fmt.Fprintf(out, "Saved as %s\n", job.Problem.Shown(path))
	return exitFailed
}
