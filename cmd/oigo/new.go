package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/oigo-cp/oigo/internal/commands/scaffold"
	"github.com/oigo-cp/oigo/internal/target/preset"
	"github.com/oigo-cp/oigo/judge/problem"
	"github.com/oigo-cp/oigo/templates"
)

type newOptions struct {
	scaffold.Problem
	header  string
	exports []string
}

func newNewCommand() *cobra.Command {
	var o newOptions
	cmd := &cobra.Command{
		Use:   "new NAME",
		Short: "Make a problem folder that builds and judges at once",
		Long: `Make a problem folder with a solution, problem.yml and a test. Given a problem
that exists, --checker, --gen, --brute and --validator add to it, and --input
fills in the solution that oigo listen or import left. Nothing of yours is
overwritten.

An input description lists values by line, with semicolons between lines:

  n m            integers
  s:string       a word; also float, bytes, char, int64 and uint64
  n:1..1e5       an integer in a range, for --gen and --validator
  a[n] g[n][m]   arrays; a size may be arithmetic, such as n-1
  (u v)[m]       m rows, read into the slices u and v
  edge(u v)[m]   m rows, read into a slice of structs
  (k a[k])[n]    rows of different lengths

The templates are plain, many-cases, interactive and library. With many-cases
the description is of one case, and with interactive of what precedes the
dialogue. The test made from a description is a placeholder, which is judged
only until you edit it or add another.`,
		Example: `  oigo new sum
  oigo new roads --input 'n m; a[n]; (u v)[m]' --time 1s --memory 64MB
  oigo new roads --gen --brute       # add what oigo stress needs
  oigo new guess --template interactive
  oigo new glo --header glolib.h     # a library task`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return o.run(cmd, args[0]) },
	}
	addTemplateFlag(cmd, &o.Template)
	addJudgesFlag(cmd, &o.Config.For)
	flags := cmd.Flags()
	flags.StringVarP(&o.Input, "input", "i", "", "write code that reads the input in this `DESCRIPTION`")
	flags.StringVar(&o.header, "header", "", "declare the functions of a library task's header `FILE`")
	flags.StringSliceVar(&o.exports, "export", nil, "the `NAMES` of the header's functions that the solution defines")
	flags.BoolVar(&o.Checker, "checker", false, "add a checker, for problems with many right outputs")
	flags.BoolVar(&o.Generator, "gen", false, "add a test generator")
	flags.BoolVar(&o.Brute, "brute", false, "add a brute force")
	flags.BoolVar(&o.Validator, "validator", false, "add a validator, which rejects tests that break the input description")
	flags.StringVar(&o.Config.Time, "time", "", "the `TIME` limit, such as 500ms")
	flags.StringVar(&o.Config.Memory, "memory", "", "the memory limit, a `SIZE` such as 32MB")
	return cmd
}

func addTemplateFlag(cmd *cobra.Command, template *string) {
	cmd.Flags().StringVarP(template, "template", "t", "", "plain, many-cases, interactive, library, or the `NAME` or folder of your own")
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("template",
		func(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
			return scaffold.TemplateNames("."), cobra.ShellCompDirectiveDefault
		}))
}

func addJudgesFlag(cmd *cobra.Command, judges *[]string) {
	cmd.Flags().StringSliceVar(judges, "for", nil, "the `JUDGES` to name in the configuration: "+strings.Join(preset.Names(), ", "))
	complete(cmd, "for", preset.Names()...)
}

// normalizeJudges replaces each name with its preset's own.
func normalizeJudges(judges []string) error {
	for i, name := range judges {
		found, err := preset.Lookup(name)
		if err != nil {
			return usageErrorf("--for: %w", err)
		}
		judges[i] = found.Name
	}
	return nil
}

func (o *newOptions) run(cmd *cobra.Command, name string) error {
	if err := o.complete(name); err != nil {
		return err
	}
	var dir string
	dir, o.Config.Title = scaffold.FolderAndTitle(name)
	create, heading := scaffold.NewProblem, "Made"
	if entries, _ := os.ReadDir(dir); len(entries) > 0 {
		create, heading = scaffold.AddTo, "Added to"
	}
	result, err := create(cmd.Context(), dir, o.Problem)
	if err != nil {
		return err
	}
	warn(cmd, result.Warnings...)
	fmt.Fprintf(cmd.OutOrStdout(), "%s %s: %s\n", heading, dir, topNames(result.Created))
	return nil
}

// complete checks the flags, and reads the header.
func (o *newOptions) complete(name string) (err error) {
	if strings.TrimSpace(name) == "" {
		return usageErrorf("the problem needs a name")
	}
	if _, err := problem.ParseTime(o.Config.Time); o.Config.Time != "" && err != nil {
		return usageErrorf("--time: %w", err)
	}
	if _, err := problem.ParseMemory(o.Config.Memory); o.Config.Memory != "" && err != nil {
		return usageErrorf("--memory: %w", err)
	}
	if err := normalizeJudges(o.Config.For); err != nil {
		return err
	}
	switch {
	case o.header != "":
		o.Kind = templates.Library
		o.Header, err = scaffold.ReadHeader(o.header, o.exports)
	case len(o.exports) > 0:
		err = usageErrorf("--export names functions of a --header")
	}
	return err
}

// topNames lists paths by their first element: "gen/ main.go tests/".
func topNames(paths []string) string {
	var names []string
	for _, path := range paths {
		if strings.HasPrefix(path, "../") { // a package that the workspace's library lacked
			names = append(names, path[:strings.LastIndex(path, "/")+1])
		} else {
			names = append(names, strings.SplitAfter(path, "/")[0])
		}
	}
	slices.Sort(names)
	return strings.Join(slices.Compact(names), " ")
}
