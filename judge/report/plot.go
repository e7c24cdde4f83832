package report

import (
	"fmt"
	"math"

	"github.com/oigo-cp/oigo/judge"
)

// The plotting area, within page.html's view box of 520 by 250.
const (
	plotLeft, plotRight = 44.0, 512.0
	plotTop, plotBottom = 8.0, 190.0

	// The axis is logarithmic, since most tests use a tiny share of a limit.
	lowestShare, highestShare = 0.0002, 2.5

	maxNamedMarks = 30
	maxNameLength = 10
)

// A plot shows each test as its share of one limit.
type plot struct {
	Title, Peak         string
	Left, Right, Bottom float64
	Radius              float64
	Rules               []rule
	Marks               []mark
}

// A rule is a horizontal line.
type rule struct {
	Y                float64
	Class, Tick, Tag string
}

// A mark is one test. Name is empty where there is no room for it.
type mark struct {
	X, Y      float64
	Name, Tip string
	Passed    bool
}

func (e *Entry) plot(title string, share func(judge.TestResult) float64, describe func(judge.TestResult) string, passed func(judge.TestResult) bool) plot {
	peak := e.nearestLimit(share)
	step := (plotRight - plotLeft) / float64(len(e.Tests))
	p := plot{
		Title: title, Peak: fmt.Sprintf("at most %s, on test %s", describe(peak), printable(peak.Name)),
		Left: plotLeft, Right: plotRight, Bottom: plotBottom, Radius: tenths(min(4, max(1.5, step/3))),
	}
	for _, s := range []float64{0.001, 0.01, 0.1} {
		p.Rules = append(p.Rules, rule{Y: height(s), Class: "grid", Tick: percent(s)})
	}
	p.Rules = append(p.Rules, rule{Y: height(1), Class: "limit", Tick: "limit"})
	if e.Budget > 0 && e.Budget < 1 {
		p.Rules = append(p.Rules, rule{Y: height(e.Budget), Class: "budget", Tag: "budget " + percent(e.Budget)})
	}

	namedEvery := (len(e.Tests) + maxNamedMarks - 1) / maxNamedMarks
	for i, t := range e.Tests {
		name := printable(t.Name)
		m := mark{
			X: tenths(plotLeft + step*(float64(i)+0.5)), Y: height(share(t)), Passed: passed(t),
			Tip: fmt.Sprintf("%s: %s, %s", name, t.Verdict, describe(t)),
		}
		if runes := []rune(name); i%namedEvery == 0 && len(runes) > maxNameLength {
			m.Name = string(runes[:maxNameLength-1]) + "…"
		} else if i%namedEvery == 0 {
			m.Name = name
		}
		p.Marks = append(p.Marks, m)
	}
	return p
}

func height(share float64) float64 {
	along := math.Log(min(max(share, lowestShare), highestShare)/lowestShare) / math.Log(highestShare/lowestShare)
	return tenths(plotBottom - along*(plotBottom-plotTop))
}

func tenths(x float64) float64 { return math.Round(x*10) / 10 }

func percent(share float64) string { return points(100*share) + "%" }
