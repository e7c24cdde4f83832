package main

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/oigo-cp/oigo/internal/target/preset"
	"github.com/oigo-cp/oigo/internal/workflow"
	"github.com/oigo-cp/oigo/judge/problem"
)

// A parsedFlag checks its value while the command line is read, so that a
// mistake is reported before any work is done.
type parsedFlag[T any] struct {
	value    *T
	parse    func(string) (T, error)
	typeName string
	text     string
}

func parsed[T any](value *T, typeName string, parse func(string) (T, error)) *parsedFlag[T] {
	return &parsedFlag[T]{value: value, parse: parse, typeName: typeName}
}

func (f *parsedFlag[T]) String() string { return f.text }
func (f *parsedFlag[T]) Type() string   { return f.typeName }

func (f *parsedFlag[T]) Set(text string) (err error) {
	f.text = text
	*f.value, err = f.parse(text)
	return err
}

// addTargetFlags adds the flags that shape the file for the judge.
func addTargetFlags(cmd *cobra.Command, s *workflow.Settings) {
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.Var(parsed(&s.For, "JUDGE", parseJudge), "for", "the judge: "+strings.Join(preset.Names(), ", "))
	flags.Var(parsed(&s.Lang, "go|cpp", preset.ParseLang), "lang", "the file's language, in place of the judge's")
	flags.Var(parsed(&s.GoVersion, "1.N", parseGoVersion), "go", "the judge's version of Go")
	flags.Var(parsed(&s.Memory, "SIZE", problem.ParseMemory), "memory", "the memory limit, such as 256MB")
	flags.BoolVar(&s.Minify, "minify", false, "make the shortest file rather than a readable one")
	flags.BoolVar(&s.AllowFiles, "allow-files", false, "allow code that opens files, for judges that want it")
	complete(cmd, "for", preset.Names()...)
	complete(cmd, "lang", string(preset.Go), string(preset.CPP))
}

// addJudgingFlags adds the flags that say how tests are measured and scored.
func addJudgingFlags(cmd *cobra.Command, s *workflow.Settings) {
	addTimeFlags(cmd, s)
	cmd.Flags().Var(parsed(&s.Scoring, "plain|oi", problem.ParseScoring), "scoring", "with oi, tests over half the time limit lose points")
	complete(cmd, "scoring", string(problem.PlainScoring), string(problem.OIScoring))
}

// addLocalFlags adds the flags for trying a solution in ways that no judge does.
func addLocalFlags(cmd *cobra.Command, s *workflow.Settings) {
	flags := cmd.Flags()
	flags.StringVar(&s.Tests, "tests", "", "take the tests from this `DIR|ARCHIVE`, in place of the problem's own")
	flags.BoolVar(&s.Debug, "debug", false, "keep the code under the !judge tag, and leave no file to submit")
}

func addTimeFlags(cmd *cobra.Command, s *workflow.Settings) {
	flags := cmd.Flags()
	flags.Var(parsed(&s.Time, "TIME", problem.ParseTime), "time", "the time limit, such as 500ms")
	flags.BoolVar(&s.CountInstructions, "count-instructions", false, "time C++ in instructions on every test, for any judge")
	flags.BoolVar(&s.CPUTime, "cpu-time", false, "use CPU time in place of SIO's count of instructions")
	cmd.MarkFlagsMutuallyExclusive("count-instructions", "cpu-time")
}

func complete(cmd *cobra.Command, flag string, choices ...string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)))
}

func parseJudge(name string) (string, error) {
	p, err := preset.Lookup(name)
	return p.Name, err
}

var goVersionPattern = regexp.MustCompile(`^(?:go)?(1\.\d{1,3})(?:\.\d+)?$`)

func parseGoVersion(s string) (string, error) {
	m := goVersionPattern.FindStringSubmatch(strings.ToLower(strings.TrimSpace(s)))
	if m == nil {
		return "", fmt.Errorf("%q is not a version of Go, such as 1.22", s)
	}
	return m[1], nil
}

func parsePositive(s string) (int, error) {
	n, err := strconv.Atoi(s)
	if err != nil || n < 1 {
		return 0, fmt.Errorf("%q is not a whole number from 1 up", s)
	}
	return n, nil
}
