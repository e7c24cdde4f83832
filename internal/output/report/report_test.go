package report

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/oigo-cp/oigo/judge"
	"github.com/oigo-cp/oigo/judge/compare"
)

func test(name string, verdict judge.Verdict, message string) judge.TestResult {
	t := judge.TestResult{
		Name: name, Group: "1", Verdict: verdict, Message: message, MaxScore: 100,
		Time: 1400 * time.Microsecond, TimeLimit: time.Second, Memory: 2 << 20, MemoryLimit: 32 << 20,
	}
	if verdict == judge.OK {
		t.Score = 100
	}
	return t
}

func entry(tests ...judge.TestResult) *Entry {
	e := &Entry{Result: judge.Result{
		Name: "sum", Lang: "go", TimeSource: judge.CPUTime, MemorySource: judge.PeakRSS,
		Verdict: judge.OK, Score: 100, MaxScore: 100, Tests: tests,
	}}
	for _, t := range tests {
		if e.Score = min(e.Score, t.Score); e.Verdict == judge.OK {
			e.Verdict = t.Verdict
		}
	}
	return e
}

type format func(io.Writer, []*Entry) error

func render(t *testing.T, write format, entries ...*Entry) string {
	t.Helper()
	var out strings.Builder
	if err := write(&out, entries); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func text(w io.Writer, entries []*Entry) error { return Text(w, entries[0], TextOptions{}) }

func annotations(w io.Writer, entries []*Entry) error { return GitHubAnnotations(w, entries, ".") }

func TestTextAlignsAndExplains(t *testing.T) {
	wrong := test("żółw", judge.WA, `line 10: expected "5", got "4"`)
	wrong.Time, wrong.Input = 1250*time.Millisecond, "tests/żółw.in"
	wrong.Difference = &compare.Difference{Lines: []compare.LinePair{{Line: 10, Expected: "1 5", Got: "1 4"}, {Line: 112, Expected: "TAK", NoGot: true}}, MoreLines: true}
	wrong.InputText, wrong.Output = "2\n\n3 4\n", "żółw.out"
	want := `sum (go)  CPU time; peak RSS
  test  verdict   time  limit  memory  limit
  1a    OK       1.4ms     1s   2.0MB   32MB
  żółw  WA       1.25s     1s   2.0MB   32MB

  WA on test żółw: line 10: expected "5", got "4"
    input:
    │ 2
    │
    │ 3 4
    output:
    │ line  expected  got
    │   10  1 5       1 4
    │  112  TAK       (no line)
    │ … and later lines differ too
    input: tests/żółw.in
    output: żółw.out

WA  sum (go): 1/2 tests OK, 0/100 points
`
	if diff := cmp.Diff(want, render(t, text, entry(test("1a", judge.OK, ""), wrong))); diff != "" {
		t.Error(diff)
	}
}

func TestManyAlikeFailuresGetOneExplanation(t *testing.T) {
	var tests []judge.TestResult
	for i := range 50 {
		tests = append(tests, test(fmt.Sprint("t", i), judge.WA, fmt.Sprintf(`line %d: expected "a\"%d", got "b"`, i, i)))
	}
	got := render(t, text, entry(append(tests, test("slow", judge.TLE, "too slow"))...))
	if strings.Count(got, "expected") != 1 || !strings.Contains(got, "t1, t2, t3, t4, t5 and 44 more") || !strings.Contains(got, "TLE on test slow") {
		t.Errorf("want one explanation of each kind, got:\n%s", got)
	}
	if lines := strings.Count(got, "\n"); lines > 24 {
		t.Errorf("the report has %d lines, more than a screen", lines)
	}
}

func TestStackTraceOutlastsDebuggingOutput(t *testing.T) {
	crash := test("1a", judge.RE, "exit status 2")
	crash.Stderr = strings.Repeat("debug\n", 500) + "panic: oops\n\tlib/first.go:3\n" + strings.Repeat("\tcaller.go:9\n", 100)
	if got := render(t, text, entry(crash)); !strings.Contains(got, "lib/first.go:3") || strings.Count(got, "\n") > 40 {
		t.Errorf("want a short report with the top frame, got:\n%s", got)
	}
}

func TestJSONKeepsTheContract(t *testing.T) {
	e := entry(test("1a", judge.OK, ""))
	e.Groups = []judge.GroupResult{{Name: "1", Verdict: judge.OK, Score: 100, MaxScore: 100}}
	got := strings.Join(strings.Fields(render(t, JSON, e, entry())), "")
	for _, want := range []string{
		`{"problems":[{"name":"sum"`, `"lang":"go"`, `"time_source":"cpu"`, `"verdict":"OK","score":100,"max_score":100`,
		`"groups":[{"name":"1"`, `"tests":[{"name":"1a","group":"1"`, `"time_ms":1.4,"time_limit_ms":1000`,
		`"memory_kib":2048,"memory_limit_kib":32768,"message":""`, `"groups":[],"tests":[]`,
	} {
		if !strings.Contains(got, want) {
			t.Errorf("no %s in %s", want, got)
		}
	}
}

func TestUnknownTimeClaimsNoPoints(t *testing.T) {
	e := entry(test("1a", judge.OK, ""))
	e.TimeUnknown, e.Groups = true, []judge.GroupResult{{Name: "1", Verdict: judge.OK, Score: 100, MaxScore: 100}}
	for name, write := range map[string]format{"text": text, "table": Summary, "HTML": HTML, "summary": GitHubSummary} {
		if got := render(t, write, e); !strings.Contains(got, "time is unknown") || !strings.Contains(got, "UNTIMED") || strings.Contains(got, "100/100") {
			t.Errorf("%s:\n%s", name, got)
		}
	}
	if got := render(t, JSON, e); !strings.Contains(got, `"sio_time_unknown": true`) || strings.Count(got, `"score": null`) != 3 {
		t.Error(got)
	}
}

func TestSkippedProblemIsListed(t *testing.T) {
	skipped := &Entry{Result: judge.Result{Name: "later"}, Skipped: true}
	for _, c := range []struct {
		write format
		says  string
	}{{text, "SKIP  later"}, {Summary, "1 of 1 passed, 1 skipped"}, {JSON, `"skipped": true`}, {JUnit, "<skipped>"}, {HTML, "SKIP"}, {GitHubSummary, "SKIP"}} {
		if got := render(t, c.write, skipped, entry(test("1a", judge.OK, ""))); !strings.Contains(got, c.says) {
			t.Errorf("no %q in:\n%s", c.says, got)
		}
	}
}

func TestEveryWayToFailShowsInEveryFormat(t *testing.T) {
	partial := test("1a", judge.OK, "")
	partial.Score = 40
	overBudget, shortOfPoints := entry(test("1a", judge.OK, "")), entry(test("1a", judge.OK, ""))
	overBudget.Findings = []Finding{{Test: "1a", Kind: "time over budget", Message: "too slow"}}
	shortOfPoints.Score = 50
	for _, c := range []struct {
		entry        *Entry
		says, counts string
	}{
		{entry(test("1a", judge.MLE, "too big")), "too big", `failures="1" errors="0"`},
		{entry(test("1a", judge.SE, "checker died")), "checker died", `failures="0" errors="1"`},
		{entry(partial), "40/100", `failures="1" errors="0"`},
		{overBudget, "too slow", `failures="1" errors="0"`},
		{shortOfPoints, "the score is 50/100", `failures="1" errors="0"`},
		{&Entry{Result: judge.Result{Verdict: judge.CE, Message: "undefined: x"}}, "undefined: x", `failures="1" errors="0"`},
		{&Entry{Result: judge.Result{Verdict: judge.SE, Message: "no tests"}}, "no tests", `failures="0" errors="1"`},
	} {
		for name, write := range map[string]format{"text": text, "JUnit": JUnit, "HTML": HTML, "annotations": annotations, "summary": GitHubSummary} {
			if got := render(t, write, c.entry); !strings.Contains(got, c.says) {
				t.Errorf("%s does not say %q:\n%s", name, c.says, got)
			}
		}
		if got := render(t, JUnit, c.entry); !strings.Contains(got, c.counts) {
			t.Errorf("JUnit does not count %s:\n%s", c.counts, got)
		}
	}
}

func TestAnnotationPointsAtTheUsersLine(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.Mkdir("a,b", 0o700); err != nil {
		t.Fatal(err)
	}
	file := filepath.Join("a,b", "lib.go")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	crash := test("1a", judge.RE, "100% broken")
	crash.Stderr = "panic\n\t/usr/go/sort.go:3\n\t" + file + ":12\n"
	want := "::error file=a%2Cb/lib.go,line=12,title=sum (go)%3A RE::RE on test 1a: 100%25 broken%0A"
	if got := render(t, annotations, entry(crash)); !strings.HasPrefix(got, want) {
		t.Errorf("got  %s\nwant %s…", got, want)
	}
}

func FuzzOutputStaysText(f *testing.F) {
	for _, seed := range []string{
		"\x1b[2J\x1b]0;title\a\r\x00\x9b\xff\u202e", "<script>alert(1)</script>]]>\uffff", `"><img src=x>`,
		"\n::error::forged\n  ::stop-commands::x", "##[error]forged", "```\n# heading | `cell`",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, raw string) {
		failed := test(raw, judge.WA, raw)
		failed.Stderr, failed.Input, failed.Group = raw, raw, raw
		failed.Difference = &compare.Difference{Lines: []compare.LinePair{{Line: 2, Expected: raw, Got: raw}}}
		failed.InputText, failed.Output, failed.Generator = raw, raw, raw
		failed.Transcript = []judge.Exchange{{From: judge.Solution, Text: raw}}
		e := entry(failed, failed)
		e.Name, e.Compiler, e.File, e.Warnings, e.Findings = raw, raw, raw, []string{raw}, []Finding{{Test: raw, Group: raw, Kind: "kind", Message: raw}}

		e.Costliest = []Costliest{{raw, 1, []SourceCost{{judge.LineCost{File: raw}, raw, raw}}}}

		log := render(t, text, e) + render(t, Summary, e) + render(t, func(w io.Writer, _ []*Entry) error { return Warnings(w, e) })
		for line := range strings.SplitSeq(log, "\n") {
			if !utf8.ValidString(line) || strings.ContainsFunc(line, unicode.IsControl) ||
				strings.HasPrefix(strings.TrimSpace(line), "::") || strings.Contains(line, "##[") {
				t.Errorf("the log has the line %q", line)
			}
		}
		if got := strings.Count(render(t, annotations, e), "\n"); got != 3 {
			t.Errorf("%d lines of annotations, want 3", got)
		}
		if got := render(t, JSON, e); !json.Valid([]byte(got)) {
			t.Errorf("bad JSON: %s", got)
		}
		if err := xml.Unmarshal([]byte(render(t, JUnit, e)), new(struct{})); err != nil {
			t.Errorf("bad XML: %v", err)
		}
		if page := render(t, HTML, e); strings.Contains(page, "<script") || strings.Contains(page, "<img") {
			t.Errorf("the page has the program's markup")
		}
		for line := range strings.SplitSeq(render(t, GitHubSummary, e), "\n") {
			if strings.HasPrefix(line, "| `") && (strings.Count(line, "|") != 6 || strings.Count(line, "`") != 2) || strings.HasPrefix(line, "# ") {
				t.Errorf("the summary has the line %q", line)
			}
		}
	})
}
