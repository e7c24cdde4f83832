package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/oigo-cp/oigo/internal/workflow"
)

type bundleCommand struct {
	settings workflow.Settings
	output   string
	copy     bool
}

func newBundleCommand() *cobra.Command {
	var b bundleCommand
	cmd := &cobra.Command{
		Use:   "bundle [DIR]",
		Short: "Write a solution as one file to submit",
		Long: `Bundle flattens a main package, and all it imports from outside the standard
library, into one main.go or one C++ file. DIR may also be a single .go file.

Without -o the file goes to DIR/.oigo/, which git ignores. If bundling fails,
the older file is deleted, so that you cannot paste it by mistake.

On Linux --copy uses wl-copy, xclip or xsel. Over SSH, or without those, it asks
the terminal, which may ignore that or cut the text. In tmux it needs
"set-clipboard on" or "allow-passthrough on".`,
		Example: `  oigo bundle                    # .oigo/main.go, for the installed Go
  oigo bundle --for sio          # C++ for SIO/OI
  oigo bundle a --go 1.18 -o -   # for an old Go, to standard output`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return b.run(cmd, dirArgument(args, 0)) },
	}
	cmd.Flags().StringVarP(&b.output, "output", "o", "", "write to this `FILE`, or with - to standard output")
	cmd.Flags().BoolVar(&b.copy, "copy", false, "also put the file on the clipboard, over SSH too")
	addTargetFlags(cmd, &b.settings)
	return cmd
}

func (b *bundleCommand) run(cmd *cobra.Command, dir string) error {
	// The heap is small and short-lived, and collecting it eagerly is a fifth of the work.
	debug.SetGCPercent(400)
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		b.settings.Source, dir = dir, filepath.Dir(dir)
	} else if err != nil && filepath.Base(dir) == "..." {
		return usageErrorf("bundle takes one folder, not a pattern such as %s", dir)
	}
	job, err := workflow.Open(cmd.Context(), dir, b.settings)
	if err != nil {
		return errors.Join(err, b.discardOlder(dir))
	}
	defer job.Close()
	if b.output != "-" {
		b.output = job.FileAt(b.output)
	}
	file, err := job.Bundle(cmd.Context())
	if err != nil {
		return errors.Join(err, b.discardOlder(dir))
	}
	warn(cmd, file.Warnings...)
	if err := b.write(cmd, job, file); err != nil || !b.copy {
		return err
	}
	return copyToClipboard(cmd, file.Source)
}

// discardOlder leaves nothing that could be taken for the bundle that failed.
func (b *bundleCommand) discardOlder(dir string) error {
	source := cmp.Or(b.settings.Source, dir)
	if b.output == "" || b.output == "-" {
		return workflow.DiscardSaved(source)
	}
	return errors.Join(workflow.DiscardSaved(source), workflow.Discard(source, b.output))
}

func (b *bundleCommand) write(cmd *cobra.Command, job *workflow.Job, file *workflow.File) (err error) {
	switch b.output {
	case "-":
		_, err = cmd.OutOrStdout().Write(file.Source)
		return err
	case "":
		err = job.Save(file)
	default:
		err = file.SaveAs(b.output)
	}
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s (%d bytes)\n", file.Path, len(file.Source))
	return err
}
