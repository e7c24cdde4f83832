package report

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/oigo-cp/oigo/judge"
	"github.com/oigo-cp/oigo/judge/compare"
)

const (
	maxMessageLines = 30
	maxStderrLines  = 16
	maxInputLines   = 30
	pointsLost      = "points lost"
	stderrCaption   = "standard error"
)

// A fault is one explanation, for all the tests that failed alike. Its texts
// are printable.
type fault struct {
	Label    string // a verdict, or a finding's kind
	Test     string // the one that is explained; empty if none could run
	Message  string
	Alike    []string // the other tests
	Sections []section
	Notes    []string // single lines, such as the paths of the test's files
}

// A section is captioned lines, mostly a program's own.
type section struct {
	Caption string
	Lines   []string
}

// Heading is the fault in one line.
func (f fault) Heading() string {
	if f.Test == "" {
		return f.Label + ": " + f.Message
	}
	return fmt.Sprintf("%s on test %s: %s", f.Label, f.Test, f.Message)
}

// Details are the lines below the heading.
func (f fault) Details() []string {
	var lines []string
	for _, s := range f.Sections {
		if s.Caption != "" {
			lines = append(lines, s.Caption+":")
		}
		for _, line := range s.Lines {
			lines = append(lines, strings.TrimRight("│ "+line, " "))
		}
	}
	lines = append(lines, f.Notes...)
	if len(f.Alike) > 0 {
		lines = append(lines, "likewise: "+listed(f.Alike))
	}
	return lines
}

func (f fault) String() string {
	return strings.Join(append([]string{f.Heading()}, f.Details()...), "\n")
}

func (f *fault) add(caption string, lines []string) {
	if len(lines) > 0 {
		f.Sections = append(f.Sections, section{caption, lines})
	}
}

func (f *fault) note(label, text string) {
	if text != "" {
		f.Notes = append(f.Notes, label+printable(text))
	}
}

// faults explains why an entry failed: the groups that changed, and then its tests in order.
func (e *Entry) faults() []fault {
	if e.Skipped || e.Expected && e.Passed() {
		return nil
	} else if len(e.Tests) == 0 && e.Verdict != judge.OK {
		f := fault{Label: string(e.Verdict), Message: "the problem could not be judged"}
		if e.Verdict == judge.CE {
			f.Message = "the solution does not compile"
		}
		f.add("", excerpt(e.Message, maxMessageLines))
		return []fault{f}
	}
	var failed []*judge.TestResult
	for i, t := range e.Tests {
		if e.isFault(t) {
			failed = append(failed, &e.Tests[i])
		}
	}
	var faults []fault
	for _, alike := range groupBy(failed, failureKind) {
		f := e.explain(*alike[0])
		for _, t := range alike[1:] {
			f.Alike = append(f.Alike, t.Name)
		}
		faults = append(faults, f)
	}
	var ofGroups []fault
	for _, alike := range alikeFindings(e.Findings) {
		f := alike[0].explain()
		for _, finding := range alike[1:] {
			if finding.Group != "" {
				f.note("", finding.Message)
			} else {
				f.Alike = append(f.Alike, finding.Test)
			}
		}
		if alike[0].Group != "" {
			ofGroups = append(ofGroups, f)
		} else {
			faults = append(faults, f)
		}
	}
	faults = append(ofGroups, faults...)
	if len(faults) == 0 && !e.Passed() {
		return []fault{{Label: pointsLost, Message: "the score is " + fraction(e.Score, e.MaxScore)}}
	}
	return faults
}

func (f Finding) explain() fault {
	return fault{Label: printable(f.Kind), Test: printable(f.Test), Message: printable(f.Message)}
}

func fullMarks(t judge.TestResult) bool { return t.Verdict == judge.OK && t.Score >= t.MaxScore }

// particulars are what differs between failures with one cause.
var particulars = regexp.MustCompile(`…?"(?:[^"\\]|\\.)*"…?|-?\d+(?:\.\d+)?`)

func failureKind(t *judge.TestResult) string {
	return string(t.Verdict) + particulars.ReplaceAllString(t.Message, "_")
}

func alikeFindings(findings []Finding) [][]Finding {
	return groupBy(findings, func(f Finding) string { return f.Kind })
}

// groupBy keeps the order in which keys first appear.
func groupBy[T any](items []T, key func(T) string) [][]T {
	var groups [][]T
	index := map[string]int{}
	for _, item := range items {
		k := key(item)
		if _, ok := index[k]; !ok {
			index[k] = len(groups)
			groups = append(groups, nil)
		}
		groups[index[k]] = append(groups[index[k]], item)
	}
	return groups
}

func (e *Entry) explain(t judge.TestResult) fault {
	f := fault{Label: string(t.Verdict), Test: printable(t.Name), Message: printable(t.Message)}
	if t.Verdict == judge.OK {
		f.Label = pointsLost
		f.Message = strings.TrimSuffix(fmt.Sprintf("%s in %s; %s", fraction(t.Score, t.MaxScore), timeOf(t), f.Message), "; ")
	} else if f.Message == "" {
		f.Message = "no reason was given"
	}
	if strings.Count(t.InputText, "\n") <= maxInputLines {
		f.add("input", excerpt(t.InputText, maxInputLines+1))
	}
	f.add("output", differenceLines(t.Difference))
	f.addCosts(t, e.Costliest)
	if d := t.Difference; d != nil {
		f.note("it would be right with compare: ", d.AcceptedBy)
	}
	f.note("input: ", t.Input)
	f.note("made by: ", t.Generator)
	f.note("output: ", t.Output)
	f.add("interaction", transcriptLines(t.Transcript))
	if traced := e.Traced; traced != nil && traced.Name == t.Name && crashStart.MatchString(traced.Stderr) {
		t.Stderr = traced.Stderr
	}
	f.add(stderrCaption, stderrLines(t.Stderr))
	return f
}

var crashStart = regexp.MustCompile(`(?m)^(panic|fatal error): `)

// stderrLines keeps debugging output from crowding out a stack trace.
func stderrLines(stderr string) []string {
	crash := crashStart.FindStringIndex(stderr)
	if crash == nil {
		return excerpt(stderr, maxStderrLines)
	}
	return append(excerpt(stderr[:crash[0]], maxStderrLines/2), excerpt(stderr[crash[0]:], maxStderrLines)...)
}

// differenceLines shows the lines that differ, side by side.
func differenceLines(d *compare.Difference) []string {
	if d == nil || len(d.Lines) == 0 {
		return nil
	}
	cell := func(text string, missing bool) string {
		if missing {
			return "(no line)"
		}
		return printable(text)
	}
	rows := [][]string{{"line", "expected", "got"}}
	for _, pair := range d.Lines {
		rows = append(rows, []string{strconv.Itoa(pair.Line), cell(pair.Expected, pair.NoExpected), cell(pair.Got, pair.NoGot)})
	}
	lines := columns("rll", rows)
	if d.MoreLines {
		lines = append(lines, "… and later lines differ too")
	}
	return lines
}

// addCosts says where a test's time or memory went.
func (f *fault) addCosts(t judge.TestResult, all []Costliest) {
	if p := t.MemoryParts; p != nil {
		f.Message += fmt.Sprintf(": heap %s, stack %s, globals and code %s", megabytes(p.Heap), megabytes(p.Stack), megabytes(p.Globals))
	}
	for _, c := range all {
		if c.Test != t.Name || len(c.Lines) == 0 {
			continue
		}
		caption := "largest allocations, garbage included"
		var rows [][]string
		for _, line := range c.Lines {
			cost := megabytes(line.Bytes)
			if line.Allocations > 1 {
				cost += fmt.Sprintf(" in %d pieces", line.Allocations)
			}
			if c.Total > 0 {
				caption, cost = "costliest lines", fmt.Sprintf("%.0f%%", 100*float64(line.Instructions)/float64(c.Total))
			}
			rows = append(rows, []string{cost, printable(fmt.Sprintf("%s:%d", line.File, line.Line)), printable(line.Function), printable(line.Code)})
		}
		f.add(caption, columns("rlll", rows))
	}
}

func transcriptLines(transcript []judge.Exchange) []string {
	several := false
	for _, x := range transcript {
		several = several || x.Process > 0
	}
	var text strings.Builder
	for _, x := range transcript {
		speaker := string(x.From)
		if several && x.From != judge.Narrator {
			speaker = fmt.Sprintf("[%d] %s", x.Process, speaker)
		}
		fmt.Fprintf(&text, "%-10s  %s\n", speaker, strings.TrimRight(x.Text, "\r\n"))
	}
	// The judge has already cut the middle out of a long one.
	return excerpt(text.String(), maxPrintableLines)
}
