package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/oigo-cp/oigo/internal/commands/scaffold"
	"github.com/oigo-cp/oigo/templates"
)

func newInitCommand() *cobra.Command {
	var workspace templates.Workspace
	cmd := &cobra.Command{
		Use:   "init [DIR]",
		Short: "Make a workspace: a module, the contest library and an example",
		Long: `Make a workspace, offline: a Go module, your own copy of the contest library, an
example problem, oigo.yml and .gitignore. With --install-from it also writes a
GitHub workflow that runs oigo check.

Whatever is there already is kept, so it is safe in a module and to run again,
as for the new library packages of a later oigo. If lib/ is taken, the library
goes to oigolib/.`,
		Example: `  oigo init contest
  oigo init --for sio --install-from https://git.example.org/oigo.git`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := normalizeJudges(workspace.Judges); err != nil {
				return err
			}
			if workspace.Commit = commit(); workspace.Commit == "" {
				workspace.Commit = localHead(cmd.Context(), workspace.InstallFrom)
			}
			dir := scaffold.PlainPath(dirArgument(args, 0))
			result, err := scaffold.Init(dir, workspace)
			if err != nil {
				return err
			}
			warn(cmd, result.Warnings...)
			out := cmd.OutOrStdout()
			if len(result.Created) == 0 {
				fmt.Fprintf(out, "Nothing to add: %s is a workspace already.\n", dir)
				return nil
			}
			fmt.Fprintf(out, "Wrote in %s: %s\n", dir, topNames(result.Created))
			if len(result.Kept) > 0 {
				fmt.Fprintf(out, "Kept as found: %s\n", topNames(result.Kept))
			}
			if _, err := os.Stat(filepath.Join(dir, templates.WorkflowPath)); err != nil {
				fmt.Fprintln(out, "For CI on GitHub, run this again with --install-from URL, the address of oigo's git repository.")
			}
			return nil
		},
	}
	addJudgesFlag(cmd, &workspace.Judges)
	cmd.Flags().StringVar(&workspace.InstallFrom, "install-from", "", "where CI gets oigo: the `URL` of a git repository or a .tar.gz")
	return cmd
}

// localHead returns the newest commit of a repository on this machine, or "". Init stays offline.
func localHead(ctx context.Context, address string) string {
	dir := strings.TrimPrefix(address, "file://")
	if !filepath.IsAbs(dir) {
		return ""
	}
	head, err := exec.CommandContext(ctx, "git", "-C", dir, "rev-parse", "--verify", "--quiet", "HEAD").Output()
	if err != nil {
		return ""
	}
	return strings.TrimSpace(string(head))
}
