package main

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/oigo-cp/oigo/internal/base/foldername"
	"github.com/oigo-cp/oigo/judge/problem"
)

func newImportCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "import ARCHIVE [DIR]",
		Short: "Make a problem folder from a sinol or Kattis package",
		Long: `Import makes a problem folder from a sinol or Kattis package: a .zip, a .tgz or
an unpacked folder. The package's files are kept as they stand, and a
problem.yml is added.

DIR must be new or empty. By default it is named after the package.`,
		Example: `  oigo import gloocen.zip        # makes glo/
  oigo import abc.tgz week1/abc`,
		Args: cobra.RangeArgs(1, 2),
		RunE: runImport,
	}
}

func runImport(cmd *cobra.Command, args []string) error {
	p, err := problem.Load(cmd.Context(), args[0])
	if err != nil {
		return err
	}
	defer p.Close()
	dir := foldername.Plain(p.Name)
	if len(args) > 1 {
		dir = filepath.Clean(args[1])
		// A folder that the user made stays theirs to name.
		if _, err := os.Stat(dir); err != nil {
			dir = filepath.Join(filepath.Dir(dir), foldername.Plain(filepath.Base(dir)))
		}
	}
	if err := p.Import(cmd.Context(), dir); err != nil {
		return err
	}
	fmt.Fprintf(cmd.OutOrStdout(), "Made %[1]s. Write a solution in %[2]s, then run: oigo judge %[1]s\n", dir, filepath.Join(dir, "main.go"))
	return nil
}
