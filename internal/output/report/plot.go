package report

import (
	"fmt"
	"math"
	"slices"

	"github.com/oigo-cp/oigo/judge"
)

// Lengths are in the units of a plot's view box, in which text is 11 high.
const (
	narrowPlot, widePlot = 520.0, 1060.0
	// The margins hold the longest tick, and a slanted name of maxNameLength wide letters.
	leftMargin, rightMargin = 76.0, 8.0
	plotTop, plotBottom     = 8.0, 228.0
	tickHeight, nameSpacing = 12.0, 15.0
	letterHeight            = 9.0 // of a slanted name

	// The axis is logarithmic, since most tests use a tiny share of a limit.
	lowestShare, highestShare = 0.0002, 4

	maxNameLength = 10
)

// A measure is time or memory.
type measure struct {
	title    string
	share    func(judge.TestResult) float64
	describe func(judge.TestResult) string
	halved   bool // half of the limit matters too
}

var (
	timeMeasure   = measure{"Time", timeShare, timeOf, true}
	memoryMeasure = measure{"Memory", memoryShare, memoryOf, false}
)

// A plot shows each test as its share of one limit.
type plot struct {
	Title, Note         string
	Width, Height       float64
	Left, Right, Bottom float64
	Radius              float64
	Legend              []string // the names of the series, if there are several
	Rules               []rule
	Labels              []label
	Marks               []mark

	measure measure
	step    float64 // from one test to the next
	column  map[string]int
}

// A rule is a horizontal line.
type rule struct {
	Y           float64
	Class, Tick string
}

// A label names a test below the axis.
type label struct {
	X    float64
	Name string
}

// A mark is one solution's run on one test.
type mark struct {
	X, Y   float64
	Tip    string
	Series int
	Passed bool
}

// plot draws one entry.
func (e *Entry) plot(m measure, passed func(judge.TestResult) bool) plot {
	p := newPlot(m, narrowPlot, []*Entry{e})
	peak := e.nearestLimit(m.share)
	p.Note = fmt.Sprintf("at most %s, on test %s", m.describe(peak), printable(peak.Name))
	p.addRules(e.Budget)
	for _, t := range e.Tests {
		p.Marks = append(p.Marks, p.mark(t, 0.5, passed(t)))
	}
	return p
}

// plotSolutions draws the times of one problem's solutions side by side.
func plotSolutions(entries []*Entry) plot {
	run := slices.DeleteFunc(slices.Clone(entries), func(e *Entry) bool { return len(e.Tests) == 0 })
	p := newPlot(timeMeasure, widePlot, run)
	p.Note = "of every solution; one that has failed a group may not have run the rest of it"
	p.addRules(0)
	for i, e := range run {
		p.Legend = append(p.Legend, e.nameAmong(entries))
		for _, t := range e.Tests {
			m := p.mark(t, 0.2+0.6*(float64(i)+0.5)/float64(len(run)), fullMarks(t))
			m.Series, m.Tip = i, p.Legend[i]+", "+m.Tip
			p.Marks = append(p.Marks, m)
		}
	}
	return p
}

// newPlot lays out a column for each test that any of the entries has.
func newPlot(m measure, width float64, entries []*Entry) plot {
	p := plot{Title: m.title, Width: width, Left: leftMargin, Right: width - rightMargin, Bottom: plotBottom, measure: m, column: map[string]int{}}
	var tests []judge.TestResult
	for _, e := range entries {
		tests = append(tests, e.Tests...)
	}
	if len(entries) > 1 { // each may lack the end of a group
		tests = slices.Concat(groupBy(tests, func(t judge.TestResult) string { return t.Group })...)
	}
	columns := groupBy(tests, func(t judge.TestResult) string { return t.Name })
	p.step = (p.Right - p.Left) / float64(len(columns))
	p.Radius = tenths(min(4, max(1.5, p.step/float64(3*len(entries)))))
	namedEvery, longest := int(math.Ceil(nameSpacing/p.step)), 0
	for i, runs := range columns {
		if p.column[runs[0].Name] = i; i%namedEvery != 0 {
			continue
		}
		name := []rune(printable(runs[0].Name))
		if len(name) > maxNameLength { // tests in one folder differ at the end
			name = slices.Concat(name[:3], []rune("…"), name[len(name)-maxNameLength+4:])
		}
		p.Labels, longest = append(p.Labels, label{tenths(p.Left + p.step*(float64(i)+0.5)), string(name)}), max(longest, len(name))
	}
	p.Height = plotBottom + 2*tickHeight + letterHeight*float64(longest)
	return p
}

// addRules adds them by importance, and leaves a tick out where it would cover an earlier one.
func (p *plot) addRules(budget float64) {
	add := func(share float64, class, tick string) {
		y := height(share)
		if slices.ContainsFunc(p.Rules, func(r rule) bool { return r.Tick != "" && math.Abs(r.Y-y) < tickHeight }) {
			tick = ""
		}
		p.Rules = append(p.Rules, rule{y, class, tick})
	}
	add(1, "limit", "limit")
	if p.measure.halved {
		add(0.5, "half", "half")
	}
	if budget > 0 && budget < 1 {
		add(budget, "budget", "budget")
		p.Note += "; the dashed budget is " + percent(budget)
	}
	for _, share := range []float64{0.001, 0.01, 0.1} {
		add(share, "grid", percent(share))
	}
}

// mark puts a test at an offset from 0 to 1 within its column.
func (p *plot) mark(t judge.TestResult, offset float64, passed bool) mark {
	return mark{
		X: tenths(p.Left + p.step*(float64(p.column[t.Name])+offset)), Y: height(p.measure.share(t)), Passed: passed,
		Tip: fmt.Sprintf("%s: %s, %s", printable(t.Name), t.Verdict, p.measure.describe(t)),
	}
}

func height(share float64) float64 {
	along := math.Log(min(max(share, lowestShare), highestShare)/lowestShare) / math.Log(highestShare/lowestShare)
	return tenths(plotBottom - along*(plotBottom-plotTop))
}

func tenths(x float64) float64 { return math.Round(x*10) / 10 }

func percent(share float64) string { return points(100*share) + "%" }
