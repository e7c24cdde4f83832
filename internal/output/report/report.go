// Package report writes the judge's results for people and for tools: as a
// table for a terminal, as JSON and JUnit XML, for GitHub Actions, and as one
// self-contained HTML page.
//
//	entry := &report.Entry{Result: *result}
//	err := report.Text(os.Stdout, entry, report.TextOptions{})
//
// Whatever a program printed, and whatever its files are called, stays inert
// text in every format.
package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/judge"
)

// An Entry is the result for one problem and target, with what a reader needs
// around it. Only the Result is required.
type Entry struct {
	judge.Result
	Path     string // of the problem, as the user named it
	Source   string // the solution, where a problem has several
	Target   string // the judge that it is meant for
	Compiler string // what built it
	File     string // where the judged file is
	FileSize int

	// Traced is the first crashed test of generated C++, run again in the form that names Go's lines.
	Traced *judge.TestResult
	// Costliest explains the first tests of generated C++ that took too long or too much memory.
	Costliest []Costliest
	// Skipped marks a problem that was not judged, because its settings say so, or a
	// solution, with the reason in Message.
	Skipped bool
	// Budget is the share of each limit that a test may use, to draw; 0 for none.
	Budget float64
	// Expected marks a solution that was held to an expectation, which may be to
	// fail tests. Only its Findings then fail it.
	Expected bool
	// Findings fail an entry whatever its verdict.
	Findings []Finding
	// LimitRange is set on one entry of a problem with several solutions.
	LimitRange *LimitRange
}

// Costliest lists the lines on which one test spent most.
type Costliest struct {
	Test string
	// Total is all the test's instructions, and zero if the lines are about memory.
	Total int64
	Lines []SourceCost
}

// A SourceCost is a line's cost, with what a reader knows the line by.
type SourceCost struct {
	judge.LineCost
	Function, Code string
}

// A Finding is a fault that is no verdict, such as a missed budget.
type Finding struct {
	Test, Group string // either may be empty
	Kind        string // a few words, the same for findings that are alike
	Message     string
}

// Passed reports whether the solution has the full score or what is expected, and no findings.
func (e *Entry) Passed() bool {
	return e.Skipped || (e.Expected || e.Result.Passed()) && len(e.Findings) == 0
}

// isFault reports whether a test lost points that it was not expected to lose.
func (e *Entry) isFault(t judge.TestResult) bool {
	return !fullMarks(t) && (!e.Expected || slices.ContainsFunc(e.Findings, func(f Finding) bool { return f.Group == t.Group && f.Group != "" }))
}

// title tells an entry from the others in a report.
func (e *Entry) title() string {
	name := e.problemName()
	if e.Source != "" {
		name += ", " + e.Source
	}
	target := cmp.Or(e.Target, e.Lang)
	switch {
	case target == "":
		return printable(name)
	case e.Lang != target:
		target += ", " + e.Lang
	}
	return printable(fmt.Sprintf("%s (%s)", name, target))
}

func (e *Entry) problemName() string {
	if strings.ContainsAny(strings.Trim(e.Path, `./\`), `/\`) {
		return e.Path
	}
	return e.Name
}

var (
	timeSources = map[judge.TimeSource]string{
		judge.CPUTime:         "CPU time",
		judge.HardwareCounter: "instructions by the hardware counter, 2×10⁹ to the second",
		judge.SoftwareCounter: "instructions, 2×10⁹ to the second",
		judge.ValgrindCount:   "instructions by valgrind, 2×10⁹ to the second",
	}
	memorySources = map[judge.MemorySource]string{
		judge.PeakRSS: "peak RSS",
		judge.VmPeak:  "peak address space",
	}
)

// method says how the solution was built and measured.
func (e *Entry) method() string {
	parts := []string{printable(e.Compiler)}
	if len(e.Tests) > 0 {
		parts = append(parts, timeSources[e.TimeSource], memorySources[e.MemorySource])
	}
	return strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), "; ")
}

// status is the verdict, unless an OK would hide that the entry failed or was not timed.
func (e *Entry) status() string {
	switch {
	case e.Skipped:
		return "SKIP"
	case e.Verdict == judge.OK && !e.Passed():
		return "FAIL"
	case e.Verdict == judge.OK && e.TimeUnknown:
		return "UNTIMED"
	}
	return string(e.Verdict)
}

// outcome follows the status in a summary.
func (e *Entry) outcome() string {
	if e.Skipped {
		return "skipped, as " + cmp.Or(e.Message, "its problem.yml says")
	} else if len(e.Tests) == 0 {
		return "no test was run"
	}
	text := fmt.Sprintf("%d/%d tests OK, %s points", e.correct(), len(e.Tests), fraction(e.Score, e.MaxScore))
	switch {
	case e.TimeUnknown:
		text = fmt.Sprintf("%d/%d answers right; SIO's time is unknown, and so are the points", e.correct(), len(e.Tests))
	case e.HalfTimeScore == e.PlainScore:
	case e.Score == e.PlainScore:
		text += fmt.Sprintf(" (%s by OI's half-time rule)", points(e.HalfTimeScore))
	default:
		text += fmt.Sprintf(" (%s without OI's half-time rule)", points(e.PlainScore))
	}
	// A test that is worth nothing loses no points to show it by.
	if i := slices.IndexFunc(e.Tests, func(t judge.TestResult) bool { return fullMarks(t) && t.Percent != nil }); i >= 0 {
		text += fmt.Sprintf(", but the checker gave test %s only %s%%", printable(e.Tests[i].Name), points(*e.Tests[i].Percent))
	}
	if e.Expected && e.Passed() && !e.Result.Passed() {
		text += ", as expected"
	}
	for _, alike := range alikeFindings(e.Findings) {
		text += ", " + alike[0].Kind
	}
	return text
}

// correct counts the tests that are OK.
func (e *Entry) correct() (n int) {
	for _, t := range e.Tests {
		if t.Verdict == judge.OK {
			n++
		}
	}
	return n
}

func timeShare(t judge.TestResult) float64   { return share(float64(t.Time), float64(t.TimeLimit)) }
func memoryShare(t judge.TestResult) float64 { return share(float64(t.Memory), float64(t.MemoryLimit)) }

func share(used, limit float64) float64 {
	if limit <= 0 {
		return 0
	}
	return used / limit
}

// nearestLimit returns the test that used the largest share of a limit.
func (e *Entry) nearestLimit(share func(judge.TestResult) float64) judge.TestResult {
	return slices.MaxFunc(e.Tests, func(a, b judge.TestResult) int { return cmp.Compare(share(a), share(b)) })
}

// peaks describes the tests that came nearest to the two limits.
func (e *Entry) peaks() (time, memory string) {
	if len(e.Tests) == 0 {
		return "", ""
	}
	return timeOf(e.nearestLimit(timeShare)), memoryOf(e.nearestLimit(memoryShare))
}

func countPassed(entries []*Entry) (n int) {
	for _, e := range entries {
		if e.Passed() {
			n++
		}
	}
	return n
}

// tally is the last line about several entries.
func tally(entries []*Entry) string {
	skipped := 0
	for _, e := range entries {
		if e.Skipped {
			skipped++
		}
	}
	judged := len(entries) - skipped
	text := fmt.Sprintf("%d of %d passed", judged, judged)
	if failed := len(entries) - countPassed(entries); failed > 0 {
		text = fmt.Sprintf("%d of %d failed", failed, judged)
	}
	if skipped > 0 {
		text += fmt.Sprintf(", %d skipped", skipped)
	}
	return text
}
