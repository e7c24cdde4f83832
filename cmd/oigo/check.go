package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/oigo-cp/oigo/internal/commands/check"
	"github.com/oigo-cp/oigo/internal/commands/check/baseline"
	"github.com/oigo-cp/oigo/internal/output"
	"github.com/oigo-cp/oigo/internal/output/report"
	"github.com/oigo-cp/oigo/internal/workflow"
	"github.com/oigo-cp/oigo/judge/problem"
)

type checkCommand struct {
	settings workflow.Settings
	options  check.Options
	display  display
	shard    check.Shard

	baseline, junit, html string
}

func newCheckCommand() *cobra.Command {
	var c checkCommand
	cmd := &cobra.Command{
		Use:   "check [DIR]...",
		Short: "Judge every problem for each of its targets, for CI",
		Long: `Check judges each problem for every judge in its "for" list. It fails on a
solution that gets less or more than "expect" says, or else than the full score,
on a test that uses more than --budget of a limit, and on a test that costs more
than --baseline says it did. A problem with alternatives gets a table of them,
and the range of time limits that tells the right ones from the slow ones.

Under GitHub Actions it also writes annotations and a step summary.`,
		Example: `  oigo check ./... --budget 50%
  oigo check roads --update                            # expect what the alternatives get
  oigo check ./... --baseline baseline.json --update   # record, then commit it
  oigo check ./... --baseline baseline.json --shard 1/4 --junit check.xml --html check.html`,
		RunE: c.run,
	}
	flags := cmd.Flags()
	flags.Var(parsed(&c.options.Budget, "N%", check.ParseBudget), "budget", "the share of each limit that a test may use")
	flags.StringVar(&c.baseline, "baseline", "", "fail on tests that cost more than this `FILE` records")
	flags.BoolVar(&c.options.Update, "update", false, "record what the alternatives get, and rewrite the baseline")
	flags.Var(parsed(&c.junit, "FILE", output.JUnit.Check), "junit", "write JUnit XML to `FILE`")
	flags.Var(parsed(&c.html, "FILE", output.HTML.Check), "html", "write a page with plots to `FILE`")
	flags.Var(parsed(&c.shard, "I/N", check.ParseShard), "shard", "check only the Ith of N parts of the problems")
	addTargetFlags(cmd, &c.settings)
	addJudgingFlags(cmd, &c.settings)
	addRunFlags(cmd, &c.options.Judge, &c.display)
	return cmd
}

func (c *checkCommand) run(cmd *cobra.Command, patterns []string) error {
	all, err := problem.Find(patterns...)
	if err != nil {
		return err
	}
	if err := c.loadBaseline(); err != nil {
		return err
	}
	c.options.UpdateCommand = func(patterns ...string) string { return updateCommand(cmd, patterns) }
	paths := c.shard.Of(all)
	if len(paths) == 0 {
		warn(cmd, fmt.Sprintf("shard %d/%d has nothing to check: the problems number %d", c.shard.Index, c.shard.Count, len(all)))
	}
	results := c.display.start(cmd)
	for _, path := range paths {
		if err := c.checkProblem(cmd, path, results); err != nil {
			return err
		}
	}
	if c.shard.Index <= 1 {
		for _, entry := range check.Gone(patterns, all, c.options) {
			if err := results.add(entry); err != nil {
				return err
			}
		}
	}
	// One file that cannot be written does not cost the others.
	err = errors.Join(results.finish(), c.saveBaseline(cmd), c.writeReports(cmd, results.entries))
	if err != nil {
		return err
	}
	return statusOfEntries(results.entries)
}

func (c *checkCommand) loadBaseline() (err error) {
	switch {
	case c.baseline == "":
	case c.options.Update:
		c.options.Baseline, err = baseline.LoadOrNew(c.baseline)
	default:
		if c.options.Baseline, err = baseline.Load(c.baseline); errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("%s: no such baseline; make it with --update", c.baseline)
		}
	}
	return err
}

// updateCommand keeps the flags that shape a record.
func updateCommand(cmd *cobra.Command, patterns []string) string {
	words := append([]string{"oigo", "check"}, patterns...)
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		switch {
		case slices.Contains([]string{"junit", "html", "shard", "json", "all", "budget"}, flag.Name):
		case flag.NoOptDefVal == "":
			words = append(words, "--"+flag.Name, flag.Value.String())
		case flag.Value.String() == flag.NoOptDefVal:
			words = append(words, "--"+flag.Name)
		}
	})
	for i, word := range words {
		if !plainWord.MatchString(word) {
			words[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(append(words, "--update"), " ")
}

var plainWord = regexp.MustCompile(`^[\w./:-]+$`)

func (c *checkCommand) saveBaseline(cmd *cobra.Command) error {
	if c.options.Baseline == nil || !c.options.Update || !c.options.Baseline.Changed() {
		return nil
	}
	if err := c.options.Baseline.Save(); err != nil {
		return err
	}
	fmt.Fprintln(cmd.ErrOrStderr(), "Updated", c.baseline)
	return nil
}

func (c *checkCommand) checkProblem(cmd *cobra.Command, path string, results *results) error {
	first, err := workflow.Open(cmd.Context(), path, c.settings)
	if err != nil {
		return results.addError(path, nil, err)
	}
	defer first.Close()
	if first.Problem.Skip {
		return results.addSkipped(first)
	}
	progress := startProgress(cmd.ErrOrStderr(), first.Problem.Name)
	options := c.options
	options.Judge.Progress = progress.update
	checked, updated, err := check.Problem(cmd.Context(), first, options)
	progress.stop()
	if err := results.addChecked(checked); err != nil {
		return err
	}
	for _, file := range updated {
		fmt.Fprintln(cmd.ErrOrStderr(), "Updated", report.Printable(file))
	}
	if err != nil {
		return results.addError(path, nil, err)
	}
	return nil
}

func (c *checkCommand) writeReports(cmd *cobra.Command, entries []*report.Entry) error {
	errs := []error{writeReport(c.junit, output.JUnit, report.JUnit, entries), writeReport(c.html, output.HTML, report.HTML, entries)}
	if os.Getenv("GITHUB_ACTIONS") == "true" {
		log := cmd.OutOrStdout()
		if c.display.json {
			log = cmd.ErrOrStderr() // the runner reads both
		}
		errs = append(errs, report.GitHubAnnotations(log, entries, os.Getenv("GITHUB_WORKSPACE")))
	}
	if path := os.Getenv("GITHUB_STEP_SUMMARY"); path != "" {
		errs = append(errs, appendSummary(path, entries))
	}
	return errors.Join(errs...)
}

func writeReport(path string, kind output.Kind, format func(io.Writer, []*report.Entry) error, entries []*report.Entry) error {
	if path == "" {
		return nil
	}
	var content bytes.Buffer
	if err := format(&content, entries); err != nil {
		return err
	}
	return kind.Write(path, content.Bytes())
}

// appendSummary keeps what earlier commands of the same step have written.
func appendSummary(path string, entries []*report.Entry) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
	if err != nil {
		return fmt.Errorf("GITHUB_STEP_SUMMARY: %w", err)
	}
	return errors.Join(report.GitHubSummary(file, entries), file.Close())
}
