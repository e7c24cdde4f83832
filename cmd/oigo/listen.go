package main

import (
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/oigo-cp/oigo/internal/commands/companion"
	"github.com/oigo-cp/oigo/internal/commands/scaffold"
)

func newListenCommand() *cobra.Command {
	var (
		base scaffold.Problem
		port uint16
	)
	cmd := &cobra.Command{
		Use:   "listen [DIR]",
		Short: "Receive problems from the Competitive Companion browser extension",
		Long: `Wait for the Competitive Companion extension, and make a folder in DIR, with
limits and samples, for each problem or contest that it sends. Only programs on
this machine are heard, web pages are refused, and nothing is overwritten.

Problems from Codeforces, AtCoder, Kattis, Library Checker and SPOJ get that
judge as their target. The extension cannot read Szkopuł or other SIO sites.
A problem that you have already gets any samples that it lacks. An interactive
one gets an interactor that replays the samples until you write its rules.

The extension's own ports are 10043, 10045, 27121, 10042, 6174, 4244 and 1327.`,
		Example: `  oigo listen                  # then click the green plus in the browser
  oigo listen --port 12345 --template many-cases`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			ports := companion.DefaultPorts
			if cmd.Flags().Changed("port") {
				ports = []int{int(port)}
			}
			return listen(cmd, scaffold.PlainPath(dirArgument(args, 0)), ports, base)
		},
	}
	addTemplateFlag(cmd, &base.Template)
	addJudgesFlag(cmd, &base.Config.For)
	cmd.Flags().Uint16Var(&port, "port", 0, "the `PORT` to listen on (default: the first free one of the extension's own)")
	return cmd
}

func listen(cmd *cobra.Command, root string, ports []int, base scaffold.Problem) error {
	if err := normalizeJudges(base.Config.For); err != nil {
		return err
	}
	if info, err := os.Stat(root); err == nil && !info.IsDir() {
		return fmt.Errorf("%s is a file, not a folder", root)
	}
	if err := base.CheckTemplate(root); err != nil {
		return err
	}
	server, err := companion.Listen(ports...)
	if err != nil {
		return err
	}
	ctx, out, stderr := cmd.Context(), cmd.OutOrStdout(), cmd.ErrOrStderr()
	fmt.Fprintf(stderr, "Listening on 127.0.0.1:%d for Competitive Companion. Ctrl+C stops.\n", server.Port)
	if !slices.Contains(companion.DefaultPorts, server.Port) {
		fmt.Fprintln(stderr, "Add this port to the custom ports in the extension's options.")
	}
	return server.Serve(ctx, companion.Handler{
		Refused: func(reason error) { printError(cmd, reason) },
		Task: func(task companion.Task) error {
			saved, err := companion.Save(ctx, root, task, base)
			switch {
			case err != nil:
				return err
			case saved.Existed && saved.Samples > 0:
				fmt.Fprintf(out, "Kept %s, and added the samples that it lacked: %d\n", saved.Dir, saved.Samples)
			case saved.Existed:
				fmt.Fprintf(out, "Kept %s: it is here already\n", saved.Dir)
			default:
				fmt.Fprintf(out, "Made %s (samples: %d)\n", saved.Dir, saved.Samples)
				warn(cmd, saved.Warnings...)
			}
			return nil
		},
	})
}
