package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/oigo-cp/oigo/internal/output"
	"github.com/oigo-cp/oigo/internal/output/report"
	"github.com/oigo-cp/oigo/internal/workflow"
	"github.com/oigo-cp/oigo/judge"
	"github.com/oigo-cp/oigo/judge/problem"
)

type judgeCommand struct {
	settings workflow.Settings
	options  judge.Options
	display  display
	sources  []string
	profile  string
	watching bool
	// named are the arguments. A problem among them is judged even if it says to skip it.
	named []string
}

func newJudgeCommand() *cobra.Command {
	var j judgeCommand
	cmd := &cobra.Command{
		Use:   "judge [DIR|ARCHIVE]...",
		Short: "Bundle a solution, compile that file alone and run the tests",
		Long: `Judge bundles each problem's solution, compiles that file alone with the target
judge's flags, and runs the tests, measured and confined. The judged file is
left in .oigo/, ready to submit.

A problem is one of oigo's folders, or a sinol or Kattis package. DIR/...
means every problem below DIR. One with no solution has its model judged.
What a failed test printed stays in .oigo/failed/ until you judge again.

A .cpp file given to --source is compiled as it is, without the headers beside
it. So is a .go file for a Go judge, unless it imports your own packages or
--minify is given. Several sources are set side by side in one table.`,
		Example: `  oigo judge                            # the problem in this folder
  oigo judge --watch                    # and again after each save
  oigo judge solutions/... --for sio    # all of them, as SIO would
  oigo judge abc.zip --source abc.cpp   # a ready file on a package's tests
  oigo judge --tests ~/ocen --for oi    # downloaded tests, scored as OI does
  oigo judge --test 2a --stderr         # one test, with its standard error
  oigo judge --profile cpu.prof         # where the slowest test's time goes`,
		RunE: j.run,
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&j.sources, "source", nil, "judge this `FILE|DIR`: a ready .go or .cpp file, or a Go package; repeat it for several")
	addLocalFlags(cmd, &j.settings)
	addTargetFlags(cmd, &j.settings)
	addJudgingFlags(cmd, &j.settings)
	flags.StringArrayVarP(&j.options.Only, "test", "t", nil, "run only this test, group or pattern, such as '2*'; give a `NAME` for each")
	flags.BoolVar(&j.display.text.Stderr, "stderr", false, "show what every test wrote to standard error")
	flags.Var(parsed(&j.profile, "FILE", output.Profile.Check), "profile", "write a profile of the slowest test that ran to `FILE`")
	flags.BoolVarP(&j.watching, "watch", "w", false, "judge again after each save, failed tests first")
	addRunFlags(cmd, &j.options, &j.display)
	return cmd
}

func (j *judgeCommand) run(cmd *cobra.Command, patterns []string) error {
	paths, err := problem.Find(patterns...)
	if err != nil {
		return err
	}
	if i := slices.IndexFunc(paths, isSourceFile); i >= 0 {
		return usageErrorf("%[1]s is no problem; to judge a file, run: oigo judge DIR --source %[1]s", paths[i])
	}
	if j.profile != "" && len(paths) > 1 {
		return usageErrorf("--profile takes one problem, not %d", len(paths))
	} else if j.profile != "" && len(j.sources) > 1 {
		return usageErrorf("--profile takes one solution, not %d", len(j.sources))
	}
	j.named = patterns
	if j.watching {
		return j.watch(cmd, paths)
	}
	entries, err := j.judgeAll(cmd, paths)
	if err != nil {
		return err
	}
	return statusOfEntries(entries)
}

func isSourceFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir() && slices.Contains([]string{".go", ".cpp"}, filepath.Ext(path))
}

// judgeAll judges and shows each problem. One that cannot be judged is
// reported, and does not stop the rest.
func (j *judgeCommand) judgeAll(cmd *cobra.Command, paths []string) ([]*report.Entry, error) {
	results := j.display.start(cmd)
	sources := j.sources
	if len(sources) == 0 {
		sources = []string{""}
	}
	for _, path := range paths {
		first := len(results.entries)
		for _, source := range sources {
			if err := j.judgeOne(cmd, path, source, results); err != nil {
				return nil, err
			}
		}
		if err := results.compare(results.entries[first:]); err != nil {
			return nil, err
		}
	}
	return results.entries, results.finish()
}

func (j *judgeCommand) judgeOne(cmd *cobra.Command, path, source string, results *results) error {
	settings := j.settings
	settings.Source = source
	if len(j.sources) > 1 {
		results.source = source
	}
	job, err := workflow.Open(cmd.Context(), path, settings)
	if err != nil {
		return results.addError(path, nil, err)
	}
	defer job.Close()
	if job.Problem.Skip && len(j.named) > 0 && !slices.Contains(j.named, path) {
		return results.addSkipped(job)
	}
	if job, err = job.OrModel(); err != nil {
		return results.addError(path, nil, err)
	}
	if j.profile != "" && !job.CanProfile() {
		return usageErrorf("--profile needs a solution in Go")
	}

	progress := startProgress(cmd.ErrOrStderr(), job.Problem.Name)
	options := j.options
	options.Progress = progress.update
	entry, err := job.JudgeAndSave(cmd.Context(), options)
	progress.stop()
	if j.profile == "" {
		job.Close() // printing into a closed pipe ends oigo before anything deferred
	}
	if err != nil {
		return results.addError(path, job, err)
	}
	warnIfUntimed(entry)
	if err := results.add(entry); err != nil || j.profile == "" || len(entry.Tests) == 0 {
		return err
	}
	return j.writeProfile(cmd, job, entry)
}

func (j *judgeCommand) writeProfile(cmd *cobra.Command, job *workflow.Job, entry *report.Entry) error {
	slowest := slices.MaxFunc(entry.Tests, func(a, b judge.TestResult) int { return cmp.Compare(a.Time, b.Time) })
	profile, measure, err := job.Profile(cmd.Context(), slowest)
	if err != nil {
		return err
	}
	if err := output.Profile.Write(j.profile, profile); err != nil {
		return err
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "Profiled test %q %s. To read it: go tool pprof -top -lines %s\n", slowest.Name, measure, j.profile)
	return nil
}
