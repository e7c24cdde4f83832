package main

import (
	"errors"
	"fmt"
	"os"
	"sync"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/oigo-cp/oigo/internal/output/report"
	"github.com/oigo-cp/oigo/internal/workflow"
	"github.com/oigo-cp/oigo/judge"
)

type runCommand struct {
	settings workflow.Settings
	test     string
}

func newRunCommand() *cobra.Command {
	var r runCommand
	cmd := &cobra.Command{
		Use:   "run [DIR]",
		Short: "Run the judge's file on what you type or pipe in",
		Long: `Run builds the very file that the judge would get, and runs it on standard input
or on one test. Its output goes to standard output, unchecked. Its time and
memory, as the judge counts them, go to standard error.

In an interactive task you play the interactor. With --test, the problem's own
interactor plays, and its side of the talk goes to standard error.`,
		Example: `  oigo run                       # type the input; Ctrl+D ends it
  oigo run --for sio < big.in    # the C++ file, by SIO's clock
  oigo run --test 2a --debug     # one test, with your debugging code`,
		Args: checkRunArguments,
		RunE: r.run,
	}
	flags := cmd.Flags()
	flags.StringVarP(&r.test, "test", "t", "", "take the input from the test with this `NAME`")
	flags.StringVar(&r.settings.Source, "source", "", "run this `FILE|DIR`: a ready .go or .cpp file, or a Go package")
	addLocalFlags(cmd, &r.settings)
	addTargetFlags(cmd, &r.settings)
	addTimeFlags(cmd, &r.settings)
	return cmd
}

func checkRunArguments(cmd *cobra.Command, args []string) error {
	if err := cobra.MaximumNArgs(1)(cmd, args); err != nil {
		return fmt.Errorf("%w; to read the input from a file, write: oigo run DIR < FILE", err)
	}
	return nil
}

func (r *runCommand) run(cmd *cobra.Command, args []string) error {
	path := dirArgument(args, 0)
	if isSourceFile(path) {
		return usageErrorf("%[1]s is no problem; to run a file, use: oigo run --source %[1]s", path)
	}
	job, err := workflow.Open(cmd.Context(), path, r.settings)
	if err != nil {
		return err
	}
	defer job.Close()

	progress := startProgress(cmd.ErrOrStderr(), job.Problem.Name)
	stopProgress := sync.OnceFunc(progress.stop)
	options := judge.Options{Progress: func(p judge.Progress) {
		if p.Stage != judge.Testing {
			progress.update(p)
			return
		}
		stopProgress()
		if r.test == "" && term.IsTerminal(int(os.Stdin.Fd())) {
			fmt.Fprintln(cmd.ErrOrStderr(), "Type the input. Ctrl+D ends it.")
		}
	}}
	if r.test != "" {
		options.Only = []string{r.test}
	}
	entry, err := job.Execute(cmd.Context(), options, judge.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr})
	stopProgress()
	if _, ok := errors.AsType[*judge.CompileError](err); ok {
		return solutionError{fmt.Errorf("the solution does not compile:\n%w", err)}
	} else if err != nil {
		return err
	}
	warnIfUntimed(entry)
	if err := errors.Join(report.Warnings(cmd.ErrOrStderr(), entry), report.Usage(cmd.ErrOrStderr(), entry)); err != nil {
		return err
	}
	return statusOfEntries([]*report.Entry{entry})
}
