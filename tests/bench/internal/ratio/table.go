package ratio

import (
	"fmt"
	"io"
	"os"
	"text/tabwriter"
	"time"
)

// A Target bounds a figure. The zero Target is for figures given for information.
type Target struct {
	relation string
	bound    float64
}

// AtMost is met by figures up to bound.
func AtMost(bound float64) Target { return Target{"at most", bound} }

// AtLeast is met by figures from bound up.
func AtLeast(bound float64) Target { return Target{"at least", bound} }

func (t Target) describe(figure float64, unit string) string {
	if t == (Target{}) {
		return "\t"
	}
	outcome := "MISSED"
	if t == AtMost(t.bound) && figure <= t.bound || t == AtLeast(t.bound) && figure >= t.bound {
		outcome = "met"
	}
	return fmt.Sprintf("%s %g%s\t%s", t.relation, t.bound, unit, outcome)
}

// A Table collects the rows of one benchmark.
type Table struct {
	rows    []string
	skipped []string
}

// Times adds the row subject/baseline, and returns that ratio.
func (t *Table) Times(name string, subject, baseline time.Duration, target Target) float64 {
	r := float64(subject) / float64(baseline)
	t.add(name, r, "x", target, fmt.Sprintf("%v / %v", rounded(subject), rounded(baseline)))
	return r
}

// Ratio adds a ratio worked out by the caller, such as a mean or one of counts.
func (t *Table) Ratio(name string, ratio float64, target Target) {
	t.add(name, ratio, "x", target, "")
}

// Figure adds a quantity that is no ratio, such as a size in "KB".
func (t *Table) Figure(name string, figure float64, unit string, target Target) {
	t.add(name, figure, " "+unit, target, "")
}

// Skip records that something was not measured, and why.
func (t *Table) Skip(name, reason string) {
	t.skipped = append(t.skipped, fmt.Sprintf("SKIPPED %s: %s", name, reason))
}

func (t *Table) add(name string, figure float64, unit string, target Target, detail string) {
	t.rows = append(t.rows, fmt.Sprintf("%s\t%.2f%s\t%s\t%s", name, figure, unit, target.describe(figure, unit), detail))
}

func (t *Table) print(w io.Writer) {
	columns := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, row := range t.rows {
		fmt.Fprintln(columns, "  "+row)
	}
	columns.Flush()
	for _, line := range t.skipped {
		fmt.Fprintln(w, "  "+line)
	}
}

// Main runs a benchmark and prints its table. A missed target is shown, but
// only an error fails the program: timings are no ground for a red build.
func Main(title string, run func(*Table) error) {
	fmt.Println(title)
	var table Table
	err := run(&table)
	table.print(os.Stdout)
	if err != nil {
		fmt.Fprintln(os.Stderr, "benchmark failed:", err)
		os.Exit(1)
	}
	fmt.Println()
}

// rounded keeps three significant digits.
func rounded(d time.Duration) time.Duration {
	unit := time.Duration(1)
	for d/unit >= 1000 {
		unit *= 10
	}
	return d.Round(unit)
}
