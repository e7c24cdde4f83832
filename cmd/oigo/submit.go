package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/oigo-cp/oigo/internal/commands/submit"
	"github.com/oigo-cp/oigo/internal/commands/submit/oioioi"
	"github.com/oigo-cp/oigo/internal/output/report"
	"github.com/oigo-cp/oigo/internal/workflow"
	"github.com/oigo-cp/oigo/judge"
)

const (
	// pollInterval keeps a long wait well inside the API's 1,000 requests an hour.
	pollInterval  = 4 * time.Second
	usualMaxScore = 100
)

type submitCommand struct {
	settings   workflow.Settings
	to         submit.Destination
	yes, force bool
	wait       time.Duration
	client     *oioioi.Client
}

func newSubmitCommand() *cobra.Command {
	var s submitCommand
	cmd := &cobra.Command{
		Use:   "submit [DIR]",
		Short: "Judge a solution here, then send it to an OIOIOI site",
		Long: `Submit judges the C++ file locally, shows how many submissions are left, asks,
and sends that file once. It then waits for the score, if the site shows one.

The site is --site, or else $OIGO_SITE, or else the url in problem.yml. Its
address may name the contest (/c/NAME/), the problem (/p/NAME/) or a problem in
the problem set (/problemset/problem/KEY/), for which no score is shown. If the
contest has renamed the problem, put its package's name in problem.yml as id.

The site shows your token at /api/token. Put it in $OIGO_TOKEN, for the site in
$OIGO_SITE alone, or on a line "SITE TOKEN" of the file oigo/tokens in your
configuration folder (~/.config on Linux), closed to others with chmod 600.
A token goes only to its own site, over HTTPS, and is never printed.

The exit status is 1 if the site gives less than the full score, and 0 if it
reports nothing in time.`,
		Example: `  oigo submit --site sio.example.org --contest oi33-1 --problem abc
  oigo submit --site https://sio.example.org/c/oi33-1/p/abc/
  oigo submit abc                # to the url in abc/problem.yml`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return s.run(cmd, dirArgument(args, 0)) },
	}
	flags := cmd.Flags()
	flags.StringVar(&s.to.Site, "site", "", "the `URL` of the site, or of the contest's or problem's page")
	flags.StringVar(&s.to.Contest, "contest", "", "the contest's `NAME`, which follows /c/ in its address")
	flags.StringVar(&s.to.Problem, "problem", "", "the problem's short `NAME` (default: its id, or its folder's name)")
	flags.StringVar(&s.to.SiteKey, "key", "", "the problem's `KEY` in the problem set, in place of a contest")
	flags.BoolVarP(&s.yes, "yes", "y", false, "send without asking")
	flags.BoolVar(&s.force, "force", false, "send a file that fails tests here, or cannot be judged here")
	flags.DurationVar(&s.wait, "wait", 3*time.Minute, "the longest `TIME` to wait for the score; 0 not to wait")
	flags.StringVar(&s.settings.Source, "source", "", "send this `FILE|DIR`: a ready .cpp file, or a Go package")
	addTargetFlags(cmd, &s.settings)
	return cmd
}

func (s *submitCommand) run(cmd *cobra.Command, dir string) error {
	ctx := cmd.Context()
	job, err := workflow.Open(ctx, dir, s.settings)
	if err != nil {
		return err
	}
	defer job.Close()
	if job, err = submit.ForSIO(job); err != nil {
		return err
	}
	if s.to, err = submit.Resolve(s.to, job.Problem); err != nil {
		return err
	}
	if s.client, err = submit.Connect(s.to.Site, job.Problem.Dir); err != nil {
		return err
	}
	left, err := submit.SubmissionsLeft(ctx, s.client, s.to.Task)
	if err != nil {
		return err
	}
	maxScore, err := s.judgeLocally(cmd, job)
	if err != nil {
		return err
	}
	file, err := job.File(ctx)
	if err != nil {
		return err
	}

	fmt.Fprintf(cmd.OutOrStdout(), "\n%s (%d bytes) goes to %v.\nSubmissions left: %s.\n", file.Name, len(file.Source), s.to, left)
	if !s.yes && !confirm(cmd, "Send it?") {
		return errors.New("nothing was sent")
	}
	sent := oioioi.Sent{Task: s.to.Task, PackageNames: []string{job.Problem.ID, strings.ToLower(job.Problem.Name)}, Before: s.standing(ctx)}
	sent.ID, err = s.client.Submit(ctx, s.to.Task, file.Name, file.Source)
	if err != nil {
		// Printed here, since an interruption would else hide that the file may have arrived.
		printError(cmd, err)
		return exitTrouble
	}
	fmt.Fprintf(cmd.OutOrStdout(), "Sent as submission %d: %s\n", sent.ID, s.client.SubmissionURL(s.to.Task, sent.ID))
	return s.showResult(cmd, sent, maxScore)
}

// standing is empty where the site does not tell it.
func (s *submitCommand) standing(ctx context.Context) oioioi.Standing {
	found, _ := s.client.Problem(ctx, s.to.Task)
	return found.Standing
}

// judgeLocally returns the problem's full score, or an error if the file should not be sent.
func (s *submitCommand) judgeLocally(cmd *cobra.Command, job *workflow.Job) (maxScore float64, err error) {
	progress := startProgress(cmd.ErrOrStderr(), job.Problem.Name)
	entry, err := job.JudgeAndSave(cmd.Context(), judge.Options{Progress: progress.update})
	progress.stop()
	if err != nil {
		if !s.force || cmd.Context().Err() != nil {
			return 0, fmt.Errorf("%w\nNothing was sent; --force sends a file unjudged", err)
		}
		warn(cmd, "not judged here: "+err.Error())
		return usualMaxScore, nil
	}
	if err := (display{}).start(cmd).add(entry); err != nil {
		return 0, err
	}
	if entry.TimeUnknown {
		warn(cmd, judge.ErrTimeUnknown.Error())
	}
	switch {
	case entry.Verdict == judge.CE:
		fmt.Fprintln(cmd.ErrOrStderr(), "Nothing was sent.")
	case !entry.Passed() && !s.force:
		fmt.Fprintln(cmd.ErrOrStderr(), "Nothing was sent; --force sends it as it is.")
	default:
		return cmp.Or(entry.MaxScore, usualMaxScore), nil
	}
	return 0, statusOfEntries([]*report.Entry{entry})
}

// confirm takes anything but a yes for a no, the end of input included.
func confirm(cmd *cobra.Command, question string) bool {
	fmt.Fprintf(cmd.ErrOrStderr(), "%s [y/N] ", question)
	answer := make(chan string, 1)
	go func() {
		line, err := bufio.NewReader(cmd.InOrStdin()).ReadString('\n')
		if err != nil {
			fmt.Fprintln(cmd.ErrOrStderr())
		}
		answer <- strings.ToLower(strings.TrimSpace(line))
	}()
	select {
	case line := <-answer:
		return line == "y" || line == "yes"
	case <-cmd.Context().Done():
		return false
	}
}

// showResult never fails for want of a result: a script that saw an error might send the file again.
func (s *submitCommand) showResult(cmd *cobra.Command, sent oioioi.Sent, maxScore float64) error {
	out := cmd.OutOrStdout()
	if s.to.SiteKey != "" {
		fmt.Fprintln(out, "The API gives no results for the problem set, so see that page.")
	}
	if s.to.SiteKey != "" || s.wait <= 0 {
		return nil
	}
	ctx, cancel := context.WithTimeout(cmd.Context(), s.wait)
	defer cancel()
	fmt.Fprintln(cmd.ErrOrStderr(), "Waiting for the result. Ctrl+C stops the wait, not the submission.")
	result, err := s.client.Wait(ctx, sent, pollInterval)
	if err != nil && ctx.Err() == nil {
		warn(cmd, "cannot get the result: "+err.Error())
		if result.Pending() {
			result.Status = "" // it may well have been judged
		}
	}
	score := "not shown"
	if result.Score != nil {
		score = fmt.Sprint(*result.Score)
	}
	fmt.Fprintf(out, "Status: %s. Score: %s.\n", cmp.Or(statusWords[result.Status], result.Status), score)

	if result.Failed(maxScore, s.standing(cmd.Context())) {
		return exitFailed
	}
	return nil
}

var statusWords = map[string]string{
	"": "not shown", "?": "not judged yet", "INI_OK": "the examples pass", "INI_ERR": "the examples fail",
}
