package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"github.com/oigo-cp/oigo/judge"
	"github.com/oigo-cp/oigo/judge/problem"
)

// These keep a report near one screen, however many tests fail.
const (
	maxRows          = 40
	maxFailedRows    = 10
	faultsInFull     = 3
	faultsByHeading  = 5
	maxAskedForLines = 2000
)

// TextOptions ask for more than a report shows by default.
type TextOptions struct {
	// All lists every test and every kind of failure, however many there are.
	All bool
	// Stderr shows what each test wrote to standard error, passed ones too.
	Stderr bool
}

// Text writes an entry as an aligned table, explains its failures, and ends
// with its summary. There is colour only if w is a terminal.
func Text(w io.Writer, e *Entry, opts TextOptions) error {
	s := newScreen(w)
	if !e.Skipped {
		s.line(s.bold.Render(e.title()) + "  " + s.faint.Render(e.method()))
	}
	s.tests(e, opts.All)
	if opts.Stderr {
		s.stderr(e.Tests)
	}
	faults := e.faults()
	s.faults(faults, opts)
	if e.File != "" && e.Verdict != judge.CE {
		s.line(fmt.Sprintf("  file: %s (%d bytes)", printable(e.File), e.FileSize))
	}
	s.line(fmt.Sprintf("%s  %s: %s", s.status(e.status(), e.Passed()), e.title(), e.outcome()))
	return s.flush()
}

// Failure writes the explanation that [Text] would give for one failed test.
func Failure(w io.Writer, test judge.TestResult) error {
	s := newScreen(w)
	s.fault(new(Entry).explain(test), true)
	return s.flush()
}

// Usage writes how the one run in an entry ended, and what it used.
func Usage(w io.Writer, e *Entry) error {
	s, t := newScreen(w), e.Tests[0]
	if t.Verdict != judge.OK {
		s.fault(e.explain(t), true)
	} else if t.Message != "" {
		s.line(printable(t.Message))
	}
	used := fmt.Sprintf("time %s, memory %s", s.usage(timeOf(t), timeShare(t)), s.usage(memoryOf(t), memoryShare(t)))
	s.line(used + "  " + s.faint.Render(e.method()))
	return s.flush()
}

// Summary writes a line for each of several entries, and their tally.
func Summary(w io.Writer, entries []*Entry) error {
	s := newScreen(w)
	var rows [][]string
	for _, e := range entries {
		time, memory := e.peaks()
		rows = append(rows, []string{s.status(e.status(), e.Passed()), e.title(), time, memory, e.outcome()})
	}
	s.table("", "llrrl", rows)
	s.line(s.status(tally(entries), countPassed(entries) == len(entries)))
	return s.flush()
}

// Warnings writes an entry's warnings, one to a line.
func Warnings(w io.Writer, e *Entry) error {
	s := newScreen(w)
	for _, warning := range e.Warnings {
		s.line(s.yellow.Render("warning:") + " " + Printable(warning))
	}
	return s.flush()
}

// A screen gathers text for one writer, in the styles that it can show.
type screen struct {
	w                               io.Writer
	text                            strings.Builder
	bold, faint, green, red, yellow lipgloss.Style
}

func newScreen(w io.Writer) *screen {
	plain := lipgloss.NewRenderer(w).NewStyle()
	return &screen{
		w:      w,
		bold:   plain.Bold(true),
		faint:  plain.Faint(true),
		green:  plain.Bold(true).Foreground(lipgloss.Color("2")),
		red:    plain.Bold(true).Foreground(lipgloss.Color("1")),
		yellow: plain.Foreground(lipgloss.Color("3")),
	}
}

func (s *screen) line(text string) { s.text.WriteString(strings.TrimRight(text, " ") + "\n") }

func (s *screen) flush() error {
	_, err := io.WriteString(s.w, s.text.String())
	return err
}

func (s *screen) status(text string, good bool) string {
	if good {
		return s.green.Render(text)
	}
	return s.red.Render(text)
}

func (s *screen) table(indent, alignments string, rows [][]string) {
	for _, line := range columns(alignments, rows) {
		s.line(indent + line)
	}
}

func (s *screen) block(text string) {
	for line := range strings.SplitSeq(text, "\n") {
		s.line("  " + line)
	}
}

func (s *screen) tests(e *Entry, all bool) {
	if len(e.Tests) == 0 {
		return
	}
	shown := e.Tests
	if !all {
		shown = e.notableTests()
	}
	rows := [][]string{s.headings("test", "verdict", "time", "limit", "memory", "limit")}
	for _, t := range shown {
		rows = append(rows, []string{
			printable(t.Name), s.status(verdictOf(t), fullMarks(t) && t.Percent == nil),
			s.usage(duration(t.Time), timeShare(t)), s.faint.Render(problem.FormatTime(t.TimeLimit)),
			s.usage(megabytes(t.Memory), memoryShare(t)), s.faint.Render(problem.FormatMemory(t.MemoryLimit)),
		})
	}
	s.table("  ", "llrrrr", rows)
	if hidden := len(e.Tests) - len(shown); hidden > 0 {
		s.line(s.faint.Render(fmt.Sprintf("  … and %d more tests", hidden)))
	}
	if len(e.Groups) > 1 && !e.TimeUnknown && (all || !e.Result.Passed() && len(e.Groups) <= maxRows) {
		rows = [][]string{s.headings("group", "verdict", "points")}
		for _, g := range e.Groups {
			rows = append(rows, []string{printable(g.Name), s.status(string(g.Verdict), g.Verdict == judge.OK && g.Score >= g.MaxScore), fraction(g.Score, g.MaxScore)})
		}
		s.table("  ", "llr", rows)
	}
}

func (s *screen) headings(names ...string) []string {
	for i, name := range names {
		names[i] = s.faint.Render(name)
	}
	return names
}

func (s *screen) usage(text string, share float64) string {
	switch {
	case share > 1:
		return s.red.Render(text)
	case share > 0.5:
		return s.yellow.Render(text)
	}
	return text
}

// notableTests returns every test if they are few. Of many it picks the first
// failures, and the tests nearest to the two limits.
func (e *Entry) notableTests() []judge.TestResult {
	if len(e.Tests) <= maxRows {
		return e.Tests
	}
	peaks := []string{e.nearestLimit(timeShare).Name, e.nearestLimit(memoryShare).Name}
	var notable []judge.TestResult
	for _, t := range e.Tests {
		if (!fullMarks(t) || t.Percent != nil) && len(notable) < maxFailedRows || slices.Contains(peaks, t.Name) {
			notable = append(notable, t)
		}
	}
	return notable
}

func (s *screen) stderr(tests []judge.TestResult) {
	for _, t := range tests {
		f := fault{}
		f.add("standard error of test "+printable(t.Name), excerpt(t.Stderr, maxAskedForLines))
		for _, line := range f.Details() {
			s.line("  " + line)
		}
	}
}

func (s *screen) faults(faults []fault, opts TextOptions) {
	for i, f := range faults {
		if !opts.All && i == faultsInFull+faultsByHeading {
			s.line(fmt.Sprintf("  … and %d more kinds of failure", len(faults)-i))
			break
		}
		if opts.Stderr {
			f.Sections = slices.DeleteFunc(f.Sections, func(s section) bool { return s.Caption == stderrCaption })
		}
		inFull := opts.All || i < faultsInFull
		if inFull || i == faultsInFull {
			s.line("")
		}
		s.fault(f, inFull)
	}
	if len(faults) > 0 {
		s.line("")
	}
}

func (s *screen) fault(f fault, inFull bool) {
	heading := "  " + s.red.Render(f.Label) + strings.TrimPrefix(f.Heading(), f.Label)
	if !inFull {
		if len(f.Alike) > 0 {
			heading += fmt.Sprintf(" (and %d likewise)", len(f.Alike))
		}
		s.line(heading)
		return
	}
	s.line(heading)
	for _, line := range f.Details() {
		s.line("    " + line)
	}
}
