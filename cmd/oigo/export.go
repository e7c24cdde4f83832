package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/oigo-cp/oigo/internal/commands/check"
	"github.com/oigo-cp/oigo/internal/commands/export"
	"github.com/oigo-cp/oigo/internal/output"
	"github.com/oigo-cp/oigo/internal/output/report"
	"github.com/oigo-cp/oigo/internal/workflow"
	"github.com/oigo-cp/oigo/judge"
)

func newExportCommand() *cobra.Command {
	var path string
	cmd := &cobra.Command{
		Use:   "export [DIR|ARCHIVE]",
		Short: "Write a problem as a sinol package, to upload to SIO",
		Long: `Export checks a problem, and writes its tests, limits, expected scores, statement
and programs as a sinol package, with Go translated to C++. It then checks the
package too. The same problem gives the same bytes.

Without -o the package goes to DIR/.oigo/, which git ignores.`,
		Example: `  oigo export                    # .oigo/ID.tgz
  oigo export roads -o dro.tgz`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return runExport(cmd, dirArgument(args, 0), path) },
	}
	cmd.Flags().VarP(parsed(&path, "FILE", parsePackagePath), "output", "o", "write to this `FILE`, which ends in .tgz")
	return cmd
}

func parsePackagePath(path string) (string, error) {
	if lower := strings.ToLower(path); !strings.HasSuffix(lower, ".tgz") && !strings.HasSuffix(lower, ".tar.gz") {
		return "", errors.New("SIO goes by a package's name, which must end in .tgz or .tar.gz")
	}
	return output.Package.Check(path)
}

func runExport(cmd *cobra.Command, dir, path string) error {
	job, err := workflow.Open(cmd.Context(), dir, workflow.Settings{AlsoSIO: true})
	if err != nil {
		return err
	}
	defer job.Close()
	id, err := export.ID(job.Problem)
	if err != nil {
		return err
	}
	if path == "" {
		// An older package must not be uploaded in place of one that fails.
		if path, err = job.OutputPath(id + ".tgz"); err == nil {
			err = output.Package.Remove(path)
		}
		if err != nil {
			return err
		}
	}

	progress := startProgress(cmd.ErrOrStderr(), job.Problem.Name)
	checked, _, err := check.Problem(cmd.Context(), job, check.Options{Exporting: true, Judge: judge.Options{Progress: progress.update}})
	progress.stop()
	results := display{}.start(cmd)
	if err := errors.Join(err, results.addChecked(checked)); err != nil {
		return err
	}
	if err := statusOfEntries(results.entries); err != nil {
		printError(cmd, fmt.Errorf("%s is not exported, as it fails its check", dir))
		return err
	}

	progress = startProgress(cmd.ErrOrStderr(), id+".tgz")
	made, err := export.Make(cmd.Context(), job, checked, judge.Options{Progress: progress.update})
	progress.stop()
	if err != nil {
		return err
	}
	warn(cmd, made.Warnings...)
	if err := output.Package.Write(path, made.Archive); err != nil {
		return err
	}
	_, err = fmt.Fprintf(cmd.OutOrStdout(), "\n%s (%d bytes): tests %d, solutions %d\n", report.Printable(path), len(made.Archive), made.Tests, made.Solutions)
	return err
}
