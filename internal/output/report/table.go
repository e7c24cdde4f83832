package report

import (
	"cmp"
	"io"
	"slices"

	"github.com/charmbracelet/lipgloss"

	"github.com/oigo-cp/oigo/judge"
)

// tableWidth is where a table of many groups goes on below.
const tableWidth = 110

// A grid sets one problem's solutions against its groups. The last column is the total.
type grid struct {
	Problem  string
	Headings []string
	Rows     []gridRow
	Limits   []string // the range of time limits, in words
}

type gridRow struct {
	Name   string
	Passed bool
	Cells  []gridCell
}

// A gridCell is empty for a group of which no test was run.
type gridCell struct {
	Verdict, Points, Time string
	Full                  bool // marks
	Unexpected            bool
}

// HasTable reports whether one problem's entries are of several solutions, and any was run.
func HasTable(entries []*Entry) bool {
	return slices.ContainsFunc(entries, func(e *Entry) bool { return e.Source != entries[0].Source }) &&
		slices.ContainsFunc(entries, func(e *Entry) bool { return len(e.Groups) > 0 })
}

// Table writes the verdict, points and time of each of one problem's solutions
// in each group, and then the range of time limits.
func Table(w io.Writer, entries []*Entry) error {
	s, g := newScreen(w), newGrid(entries)
	s.line(s.bold.Render(g.Problem) + "  " + s.faint.Render("verdict, points and time"))
	names := []string{s.faint.Render("solution")}
	for _, row := range g.Rows {
		names = append(names, row.Name)
	}
	start := lipgloss.JoinVertical(lipgloss.Left, names...)
	block, marked := start, false
	for i, heading := range g.Headings {
		var rows [][]string
		for _, row := range g.Rows {
			rows, marked = append(rows, s.cell(row.Cells[i])), marked || row.Cells[i].Unexpected
		}
		column := lipgloss.NewStyle().PaddingLeft(2).Render(lipgloss.JoinVertical(lipgloss.Left, append([]string{s.faint.Render(heading)}, spaced("lrr", 1, rows)...)...))
		if block != start && lipgloss.Width(block)+lipgloss.Width(column) > tableWidth {
			s.block(block)
			s.line("")
			block = start
		}
		block = lipgloss.JoinHorizontal(lipgloss.Top, block, column)
	}
	if s.block(block); marked {
		s.line("  ! not as expected")
	}
	for _, line := range g.Limits {
		s.line("  " + line)
	}
	return s.flush()
}

func (s *screen) cell(c gridCell) []string {
	verdict := cmp.Or(c.Verdict, "-")
	switch {
	case c.Unexpected:
		verdict = s.red.Render(verdict + "!")
	case c.Full:
		verdict = s.green.Render(verdict)
	default:
		verdict = s.yellow.Render(verdict)
	}
	return []string{verdict, c.Points, s.faint.Render(c.Time)}
}

func newGrid(entries []*Entry) grid {
	g := grid{Problem: printable(entries[0].problemName())}
	column := map[string]int{}
	for _, e := range entries {
		for _, group := range e.Groups {
			if _, known := column[group.Name]; !known {
				column[group.Name], g.Headings = len(column), append(g.Headings, "group "+printable(group.Name))
			}
		}
		if e.LimitRange != nil {
			g.Limits = e.LimitRange.lines()
		} else if g.Limits == nil && e.Expected && e.Verdict == judge.TLE && e.TimeSource == judge.CPUTime {
			g.Limits = []string{"time limit: its range needs instruction counts, as with --for sio"}
		}
	}
	g.Headings = append(g.Headings, "total")
	for _, e := range entries {
		g.Rows = append(g.Rows, gridRow{e.nameAmong(entries), e.Passed(), e.cells(column)})
	}
	return g
}

// nameAmong has the target too, if the entries have several.
func (e *Entry) nameAmong(entries []*Entry) string {
	if e.Target != "" && slices.ContainsFunc(entries, func(other *Entry) bool { return other.Target != "" && other.Target != e.Target }) {
		return printable(e.Source + " (" + e.Target + ")")
	}
	return printable(e.Source)
}

func (e *Entry) cells(column map[string]int) []gridCell {
	cells := make([]gridCell, len(column)+1)
	total := &cells[len(column)]
	if *total = (gridCell{Verdict: e.status(), Full: !e.Skipped && e.Result.Passed(), Unexpected: e.Expected && !e.Passed()}); len(e.Tests) == 0 {
		return cells
	}
	earned := func(score float64) string {
		if e.TimeUnknown {
			return "?"
		}
		return points(score)
	}
	slowest := e.slowestByGroup()
	for _, g := range e.Groups {
		cells[column[g.Name]] = gridCell{
			Verdict: string(g.Verdict), Points: earned(g.Score), Time: timeTaken(slowest[g.Name]),
			Full:       g.Verdict == judge.OK && g.Score >= g.MaxScore,
			Unexpected: slices.ContainsFunc(e.Findings, func(f Finding) bool { return f.Group == g.Name }),
		}
	}
	total.Points, total.Time = earned(e.Score), timeTaken(slices.MaxFunc(e.Tests, func(a, b judge.TestResult) int { return cmp.Compare(a.Time, b.Time) }))
	return cells
}

func (e *Entry) slowestByGroup() map[string]judge.TestResult {
	slowest := map[string]judge.TestResult{}
	for _, t := range e.Tests {
		if t.Time >= slowest[t.Group].Time {
			slowest[t.Group] = t
		}
	}
	return slowest
}

// timeTaken marks the time of a test that was stopped.
func timeTaken(t judge.TestResult) string {
	if t.Stopped() {
		return ">" + duration(t.Time)
	}
	return duration(t.Time)
}
