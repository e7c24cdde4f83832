package report

import (
	_ "embed"
	"html/template"
	"io"

	"github.com/oigo-cp/oigo/judge"
)

var (
	//go:embed page.html
	pageTemplate string
	//go:embed page.css
	pageStyle string
)

// seriesColours is how many page.css has.
const seriesColours = 8

type (
	page struct {
		Style   template.CSS
		Tally   string
		Passed  bool
		Tables  []pageTable
		Entries []pageEntry
	}
	pageTable struct {
		grid
		Plot plot
	}
	pageEntry struct {
		Title, Method, Status, Outcome string
		Time, Memory                   string
		Passed                         bool
		Warnings                       []string
		Faults                         []fault
		Plots                          []plot
		Tests                          []pageTest
	}
	pageTest struct {
		Name, Group, Time, Memory string
		Verdict                   judge.Verdict
		Passed                    bool
	}
)

// HTML writes one page that needs no other file and runs no script. It plots
// each test's time and memory against the limits, and a problem's solutions together.
func HTML(w io.Writer, entries []*Entry) error {
	layout, err := template.New("page").Funcs(template.FuncMap{"colour": func(series int) int { return series % seriesColours }}).Parse(pageTemplate)
	if err != nil {
		return err
	}
	p := page{Style: template.CSS(pageStyle), Tally: tally(entries), Passed: countPassed(entries) == len(entries)}
	for _, e := range entries {
		p.Entries = append(p.Entries, e.toPage())
	}
	for _, solutions := range groupBy(entries, func(e *Entry) string { return e.Path }) {
		if HasTable(solutions) {
			p.Tables = append(p.Tables, pageTable{newGrid(solutions), plotSolutions(solutions)})
		}
	}
	return layout.Execute(w, p)
}

func (e *Entry) toPage() pageEntry {
	p := pageEntry{Title: e.title(), Method: e.method(), Status: e.status(), Outcome: e.outcome(), Passed: e.Passed(), Faults: e.faults()}
	p.Time, p.Memory = e.peaks()
	for _, warning := range e.Warnings {
		p.Warnings = append(p.Warnings, Printable(warning))
	}
	flagged := map[string]bool{}
	for _, f := range e.Findings {
		flagged[f.Test] = true
	}
	passed := func(t judge.TestResult) bool { return fullMarks(t) && !flagged[t.Name] }
	for _, t := range e.Tests {
		p.Tests = append(p.Tests, pageTest{printable(t.Name), printable(t.Group), timeOf(t), memoryOf(t), t.Verdict, passed(t)})
	}
	if len(e.Tests) > 0 {
		p.Plots = []plot{
			e.plot(timeMeasure, passed),
			e.plot(memoryMeasure, passed),
		}
	}
	return p
}
