package main

import (
	"fmt"

	"github.com/spf13/cobra"
)

// commands lists every command, in the order that --help shows them.
func commands() []*cobra.Command {
	return []*cobra.Command{
		newInitCommand(),
		newNewCommand(),
		newListenCommand(),
		newImportCommand(),
		newBundleCommand(),
		newRunCommand(),
		newJudgeCommand(),
		newStressCommand(),
		newCheckCommand(),
		newExportCommand(),
		newSubmitCommand(),
	}
}

func newRootCommand() *cobra.Command {
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:   "oigo",
		Short: "Turn a modular Go solution into one file for a contest judge, and judge it",
		Long: `oigo turns a modular Go solution into the one file that a contest judge takes:
a main.go, or C++ for SIO/OI. It then judges that very file for answers, time
and memory.

Exit status: 0 all is well, 1 the solution failed, 2 oigo could not do the job.`,
		Example: `  oigo new sum                 # make a problem folder
  oigo judge sum               # bundle it and run its tests
  oigo bundle sum --for sio    # write the file to submit`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return usageError{err} })
	root.AddCommand(commands()...)
	for _, cmd := range root.Commands() {
		markArgumentErrors(cmd)
	}
	addBuiltInCommands(root)
	return root
}

// addBuiltInCommands adds cobra's own, which would else answer a mistake with help and status 0.
func addBuiltInCommands(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Example = "  oigo help judge"
			cmd.Args = func(_ *cobra.Command, args []string) error {
				_, _, err := root.Find(args)
				return err
			}
		case "completion":
			cmd.Example = "  source <(oigo completion bash)"
			cmd.Args = cobra.ArbitraryArgs
			cmd.RunE = func(*cobra.Command, []string) error {
				return usageErrorf("completion takes a shell: bash, zsh, fish or powershell")
			}
		}
	}
}

// markArgumentErrors makes a wrong number of arguments a usage error.
func markArgumentErrors(cmd *cobra.Command) {
	validate := cmd.Args
	if validate == nil {
		return
	}
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if err := validate(cmd, args); err != nil {
			return usageError{fmt.Errorf("%s %w", cmd.Name(), err)}
		}
		return nil
	}
}

// dirArgument returns the optional DIR at args[i], which defaults to the
// current folder.
func dirArgument(args []string, i int) string {
	if i < len(args) {
		return args[i]
	}
	return "."
}
