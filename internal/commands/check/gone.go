package check

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/internal/output/report"
	"github.com/oigo-cp/oigo/judge"
)

// Gone returns a failed entry for each problem of the baseline that is no longer there,
// given those that were found for the patterns. An update drops their records instead.
func Gone(patterns, found []string, opts Options) (entries []*report.Entry) {
	if opts.Baseline == nil {
		return nil
	}
	for _, path := range opts.Baseline.Others(found) {
		// A folder that a search passed over has lost its tests or its solution.
		_, err := os.Stat(path)
		if err == nil && !slices.ContainsFunc(patterns, func(pattern string) bool { return searches(pattern, path) }) {
			continue
		}
		if opts.Update {
			opts.Baseline.Remove(path)
			continue
		}
		message := fmt.Sprintf("%s has this problem, and it is gone; if that is intended, run: %s", opts.Baseline.Path(), opts.UpdateCommand(patterns...))
		entries = append(entries, &report.Entry{
			Path: path, Result: judge.Result{Name: filepath.Base(path), Verdict: judge.OK},
			Findings: []report.Finding{{Kind: outOfDate, Message: message}},
		})
	}
	return entries
}

func searches(pattern, path string) bool {
	dir, recursive := strings.CutSuffix(pattern, "...")
	dir, _ = filepath.Abs(dir)
	path, _ = filepath.Abs(path)
	below, err := filepath.Rel(dir, path)
	return recursive && err == nil && filepath.IsLocal(below)
}
