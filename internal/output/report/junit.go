package report

import (
	"encoding/xml"
	"fmt"
	"io"
	"strings"

	"github.com/oigo-cp/oigo/judge"
)

type (
	junitCounts struct {
		Tests    int     `xml:"tests,attr"`
		Failures int     `xml:"failures,attr"`
		Errors   int     `xml:"errors,attr"`
		Time     seconds `xml:"time,attr"`
	}
	junitReport struct {
		XMLName xml.Name `xml:"testsuites"`
		junitCounts
		Suites []junitSuite `xml:"testsuite"`
	}
	junitSuite struct {
		Name string `xml:"name,attr"`
		junitCounts
		Cases []junitCase `xml:"testcase"`
	}
	junitCase struct {
		Name    string      `xml:"name,attr"`
		Class   string      `xml:"classname,attr"`
		Time    seconds     `xml:"time,attr"`
		Failure *junitFault `xml:"failure"`
		Error   *junitFault `xml:"error"`
		Skipped *struct{}   `xml:"skipped"`
		Output  string      `xml:"system-out,omitempty"`
	}
	junitFault struct {
		Type    string `xml:"type,attr"`
		Message string `xml:"message,attr"`
		Text    string `xml:",chardata"`
	}
)

// seconds are written with three decimals, the most that some readers take.
type seconds float64

func (s seconds) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "%.3f", s), nil }

// JUnit writes a suite for each entry, with a case for each test and, for one of several
// solutions, each group. SE is an error, and every other unexpected way to fail is a failure.
func JUnit(w io.Writer, entries []*Entry) error {
	var document junitReport
	for _, e := range entries {
		suite := junitSuite{Name: e.title(), Cases: e.junitCases()}
		for _, c := range suite.Cases {
			suite.count(c)
			document.count(c)
		}
		document.Suites = append(document.Suites, suite)
	}
	body, err := xml.MarshalIndent(document, "", "  ")
	if err == nil {
		_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, body)
	}
	return err
}

func (n *junitCounts) count(c junitCase) {
	n.Tests++
	n.Time += c.Time
	if c.Failure != nil {
		n.Failures++
	}
	if c.Error != nil {
		n.Errors++
	}
}

func (e *Entry) junitCases() []junitCase {
	if e.Skipped {
		return []junitCase{{Name: "solution", Class: e.title(), Skipped: new(struct{})}}
	}
	findings := map[string][]fault{}
	for _, f := range e.Findings {
		if f.Group == "" {
			findings[f.Test] = append(findings[f.Test], f.explain())
		}
	}
	var cases []junitCase
	failed := false
	for _, t := range e.Tests {
		faults := findings[t.Name]
		if e.isFault(t) {
			faults = append([]fault{e.explain(t)}, faults...)
		}
		failed = failed || len(faults) > 0
		cases = append(cases, e.junitCase(printable(t.Name), seconds(t.Time.Seconds()), faults))
	}
	if e.Source != "" || e.Expected {
		slowest := e.slowestByGroup()
		for _, g := range e.Groups {
			var faults []fault
			for _, f := range e.Findings {
				if f.Group == g.Name {
					faults, failed = append(faults, f.explain()), true
				}
			}
			// Its time is in its tests' cases already.
			c := e.junitCase("group "+printable(g.Name), 0, faults)
			c.Output = fmt.Sprintf("%s, %s points, %s", g.Verdict, fraction(g.Score, g.MaxScore), timeTaken(slowest[g.Name]))
			cases = append(cases, c)
		}
	}
	// What no test is to blame for must show too, as a compile error does.
	if !failed && !e.Passed() {
		cases = append(cases, e.junitCase("solution", 0, e.faults()))
	}
	return cases
}

func (e *Entry) junitCase(name string, time seconds, faults []fault) junitCase {
	c := junitCase{Name: name, Class: e.title(), Time: time}
	if len(faults) == 0 {
		return c
	}
	var texts []string
	for _, f := range faults {
		texts = append(texts, f.String())
	}
	detail := &junitFault{Type: faults[0].Label, Message: faults[0].Heading(), Text: strings.Join(texts, "\n")}
	if detail.Type == string(judge.SE) {
		c.Error = detail
	} else {
		c.Failure = detail
	}
	return c
}
