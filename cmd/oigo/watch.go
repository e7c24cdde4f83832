package main

import (
	"context"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/oigo-cp/oigo/internal/commands/watch"
	"github.com/oigo-cp/oigo/internal/output/report"
	"github.com/oigo-cp/oigo/judge"
)

// clearScreen leaves the terminal's scrollback alone.
const clearScreen = "\x1b[H\x1b[2J"

// watch judges the problems after each save, until it is interrupted.
func (j *judgeCommand) watch(cmd *cobra.Command, paths []string) error {
	watched := slices.Concat(paths, j.sources)
	if j.settings.Tests != "" {
		watched = append(watched, j.settings.Tests)
	}
	for _, path := range watched {
		if _, err := os.Stat(path); err != nil {
			return fmt.Errorf("%s: no such folder or file", path)
		}
	}
	whole := cmd.Context()
	defer cmd.SetContext(whole)
	return watch.Run(whole, watched, func(ctx context.Context) {
		cmd.SetContext(ctx)
		if !j.display.json && term.IsTerminal(int(os.Stdout.Fd())) && os.Getenv("TERM") != "dumb" {
			fmt.Fprint(cmd.OutOrStdout(), clearScreen)
		}
		entries, err := j.judgeAll(cmd, paths)
		if ctx.Err() != nil {
			return
		}
		if err != nil {
			printError(cmd, err)
		}
		j.options.First = failedTests(entries, j.options.First)
		fmt.Fprintf(cmd.ErrOrStderr(), "[%s] Watching for changes. Ctrl+C stops.\n", time.Now().Format(time.TimeOnly))
	})
}

// failedTests names the tests to start with next time. A run in which none ran,
// as after a compile error, leaves the earlier ones standing.
func failedTests(entries []*report.Entry, earlier []string) []string {
	var failed []string
	for _, entry := range entries {
		for _, test := range entry.Tests {
			if earlier = nil; test.Verdict != judge.OK {
				failed = append(failed, test.Name)
			}
		}
	}
	return append(failed, earlier...)
}
