package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/oigo-cp/oigo/bundler"
	"github.com/oigo-cp/oigo/internal/output/report"
)

// exitStatus is what scripts see. As an error it ends a command that has
// already explained itself, and prints nothing more.
type exitStatus int

const (
	exitOK          exitStatus = 0
	exitFailed      exitStatus = 1 // the solution is at fault
	exitTrouble     exitStatus = 2 // oigo could not do the job
	exitInterrupted exitStatus = 130
)

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// solutionError is printed like any error, but blames the solution.
type solutionError struct{ error }

func (e solutionError) Unwrap() error { return e.error }

// usageError is printed with a pointer to the command's help.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

func usageErrorf(format string, args ...any) error {
	return usageError{fmt.Errorf(format, args...)}
}

// finish prints the error that ended cmd, if any, and returns the exit status.
func finish(ctx context.Context, cmd *cobra.Command, err error) int {
	if err == nil {
		return int(exitOK)
	}
	stderr := cmd.ErrOrStderr()
	if ctx.Err() != nil {
		fmt.Fprintln(stderr, "oigo: interrupted")
		return int(exitInterrupted)
	}
	if status, ok := errors.AsType[exitStatus](err); ok {
		return int(status)
	}
	printError(cmd, err)
	if _, ok := errors.AsType[usageError](err); ok {
		fmt.Fprintf(stderr, "Run '%s --help' for usage.\n", cmd.CommandPath())
	}
	return int(statusOf(err))
}

func printError(cmd *cobra.Command, err error) {
	fmt.Fprintln(cmd.ErrOrStderr(), "oigo:", report.Printable(err.Error()))
}

// statusOf tells the solution's faults from everything else.
func statusOf(err error) exitStatus {
	_, blamed := errors.AsType[solutionError](err)
	_, refused := errors.AsType[*bundler.CodeError](err)
	if blamed || refused {
		return exitFailed
	}
	return exitTrouble
}
