package main

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/oigo-cp/oigo/internal/commands/check"
	"github.com/oigo-cp/oigo/internal/output/report"
	"github.com/oigo-cp/oigo/internal/workflow"
	"github.com/oigo-cp/oigo/judge"
)

// A display is how the user wants results shown.
type display struct {
	json bool
	text report.TextOptions
}

// addRunFlags adds the flags that judge and check share for running and showing.
func addRunFlags(cmd *cobra.Command, options *judge.Options, d *display) {
	flags := cmd.Flags()
	flags.VarP(parsed(&options.Parallel, "N", parsePositive), "jobs", "j", "how many tests run at once (default: as many as fit)")
	flags.BoolVar(&d.text.All, "all", false, "list every test and failure, however many")
	flags.BoolVar(&d.json, "json", false, "print one JSON document in place of the tables")
}

// results shows entries as they come, and sums them up at the end.
type results struct {
	display
	cmd     *cobra.Command
	entries []*report.Entry
	shown   int
	// source, if set, tells the next entries from those of other solutions.
	source string
}

func (d display) start(cmd *cobra.Command) *results { return &results{display: d, cmd: cmd} }

func (r *results) add(entry *report.Entry) error {
	entry.Source = cmp.Or(entry.Source, r.source)
	r.entries = append(r.entries, entry)
	if !r.json {
		r.separate()
	}
	if err := report.Warnings(r.cmd.ErrOrStderr(), entry); err != nil || r.json {
		return err
	}
	return report.Text(r.cmd.OutOrStdout(), entry, r.text)
}

// addChecked shows a problem's solutions. Of the others than its own, one that
// passes is only a row of the table, if there is a table.
func (r *results) addChecked(checked []check.Checked) error {
	first := len(r.entries)
	for _, c := range checked {
		if c.Err == nil && (c.Solution.Own && !c.Entry.Skipped || !c.Entry.Passed() || r.text.All || len(checked) == 1) {
			if err := r.add(c.Entry); err != nil {
				return err
			}
			continue
		}
		if r.entries = append(r.entries, c.Entry); c.Err != nil {
			printError(r.cmd, c.Err)
		}
	}
	return r.compare(r.entries[first:])
}

// compare shows the table of a problem's solutions, if it has several.
func (r *results) compare(entries []*report.Entry) error {
	if r.json || !report.HasTable(entries) {
		return nil
	}
	r.separate()
	return report.Table(r.cmd.OutOrStdout(), entries)
}

// addError records a problem that could not be judged; job is nil if it could
// not even be opened. It returns an error only if the run was interrupted.
func (r *results) addError(path string, job *workflow.Job, err error) error {
	if err := r.cmd.Context().Err(); err != nil {
		return err
	}
	entry := workflow.Unjudged(path, job, err)
	entry.Source = r.source
	r.entries = append(r.entries, entry)
	printError(r.cmd, err)
	return nil
}

// addSkipped lists a problem whose settings say to pass it over.
func (r *results) addSkipped(job *workflow.Job) error {
	return r.add(&report.Entry{Result: judge.Result{Name: job.Problem.Name}, Path: job.Problem.Path, Skipped: true})
}

func (r *results) separate() {
	if r.shown++; r.shown > 1 {
		fmt.Fprintln(r.cmd.OutOrStdout())
	}
}

func (r *results) finish() error {
	switch {
	case r.json:
		return report.JSON(r.cmd.OutOrStdout(), r.entries)
	case len(r.entries) > 1:
		r.separate()
		return report.Summary(r.cmd.OutOrStdout(), r.entries)
	}
	return nil
}

// statusOfEntries returns the exit status for entries that have been shown.
func statusOfEntries(entries []*report.Entry) error {
	switch {
	case slices.ContainsFunc(entries, (*report.Entry).SystemError):
		return exitTrouble
	case slices.ContainsFunc(entries, func(e *report.Entry) bool { return !e.Passed() }):
		return exitFailed
	}
	return nil
}

func warnIfUntimed(entry *report.Entry) {
	if entry.TimeUnknown {
		entry.Warnings = append(entry.Warnings, judge.ErrTimeUnknown.Error())
	}
}

func warn(cmd *cobra.Command, warnings ...string) {
	// Where standard error is closed, there is nobody to tell.
	_ = report.Warnings(cmd.ErrOrStderr(), &report.Entry{Result: judge.Result{Warnings: warnings}})
}
