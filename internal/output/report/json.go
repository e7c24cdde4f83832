package report

import (
	"encoding/json"
	"io"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/judge"
)

// Scripts depend on these names: add to them, but rename none.
type (
	jsonProblem struct {
		Name          string             `json:"name"`
		Path          string             `json:"path"`
		Source        string             `json:"source,omitempty"`
		Target        string             `json:"target"`
		Lang          string             `json:"lang"`
		Compiler      string             `json:"compiler,omitempty"`
		File          string             `json:"file,omitempty"`
		TimeSource    judge.TimeSource   `json:"time_source"`
		MemorySource  judge.MemorySource `json:"memory_source"`
		Passed        bool               `json:"passed"`
		Skipped       bool               `json:"skipped,omitempty"`
		Verdict       judge.Verdict      `json:"verdict"`
		TimeUnknown   bool               `json:"sio_time_unknown,omitempty"`
		Score         *float64           `json:"score"`
		HalfTimeScore *float64           `json:"half_time_score,omitempty"`
		MaxScore      float64            `json:"max_score"`
		Message       string             `json:"message,omitempty"`
		Warnings      []string           `json:"warnings,omitempty"`
		Findings      []jsonFinding      `json:"findings,omitempty"`
		LimitRange    *jsonRange         `json:"time_limit_range,omitempty"`
		Groups        []jsonGroup        `json:"groups"`
		Tests         []jsonTest         `json:"tests"`
	}
	jsonFinding struct {
		Test    string `json:"test"`
		Group   string `json:"group,omitempty"`
		Kind    string `json:"kind"`
		Message string `json:"message"`
	}
	jsonGroup struct {
		Name     string        `json:"name"`
		Verdict  judge.Verdict `json:"verdict"`
		Score    *float64      `json:"score"`
		MaxScore float64       `json:"max_score"`
		TimeMS   float64       `json:"time_ms"`
		NotRun   int           `json:"tests_not_run,omitempty"`
	}
	jsonRange struct {
		Exists       bool     `json:"exists"`
		MinMS        float64  `json:"min_ms"`
		MaxMS        *float64 `json:"max_ms"`
		MaxIsAtLeast bool     `json:"max_is_at_least,omitempty"`
		Text         string   `json:"text"`
	}
	jsonTest struct {
		Name           string        `json:"name"`
		Group          string        `json:"group"`
		Verdict        judge.Verdict `json:"verdict"`
		Score          *float64      `json:"score"`
		MaxScore       float64       `json:"max_score"`
		Percent        *float64      `json:"percent,omitempty"`
		TimeMS         float64       `json:"time_ms"`
		TimeLimitMS    float64       `json:"time_limit_ms"`
		Instructions   int64         `json:"instructions,omitempty"`
		MemoryKiB      int64         `json:"memory_kib"`
		MemoryLimitKiB int64         `json:"memory_limit_kib"`
		Message        string        `json:"message"`
		Input          string        `json:"input,omitempty"`
		Generator      string        `json:"generator,omitempty"`
		Output         string        `json:"output,omitempty"`
		AcceptedBy     string        `json:"accepted_by,omitempty"`
		MemoryParts    *jsonMemory   `json:"memory_parts,omitempty"`
		Costliest      []jsonLine    `json:"costliest_lines,omitempty"`
		Stderr         string        `json:"stderr,omitempty"`
		GoStderr       string        `json:"go_stderr,omitempty"`
		Transcript     []string      `json:"transcript,omitempty"`
	}
	jsonMemory struct {
		HeapKiB    int64 `json:"heap_kib"`
		StackKiB   int64 `json:"stack_kib"`
		GlobalsKiB int64 `json:"globals_kib"`
	}
	jsonLine struct {
		File         string `json:"file"`
		Line         int    `json:"line"`
		Function     string `json:"function"`
		Instructions int64  `json:"instructions"`
		Bytes        int64  `json:"allocated_bytes"`
	}
)

// JSON writes one document with all the entries.
func JSON(w io.Writer, entries []*Entry) error {
	document := struct {
		Problems []jsonProblem `json:"problems"`
	}{Problems: []jsonProblem{}}
	for _, e := range entries {
		document.Problems = append(document.Problems, e.toJSON())
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(document)
}

// claimed makes a score null where time could still take it away.
func (e *Entry) claimed(score float64) *float64 {
	if e.TimeUnknown {
		return nil
	}
	return &score
}

func (e *Entry) toJSON() jsonProblem {
	p := jsonProblem{
		Name: e.Name, Path: e.Path, Source: e.Source, Skipped: e.Skipped, Target: e.Target, Lang: e.Lang, Compiler: e.Compiler, File: e.File,
		TimeSource: e.TimeSource, MemorySource: e.MemorySource,
		Passed: e.Passed(), Verdict: e.Verdict, TimeUnknown: e.TimeUnknown, Score: e.claimed(e.Score), MaxScore: e.MaxScore, Message: e.Message, Warnings: e.Warnings,
		Groups: make([]jsonGroup, 0, len(e.Groups)), Tests: make([]jsonTest, 0, len(e.Tests)),
	}
	if e.HalfTimeScore != e.PlainScore {
		p.HalfTimeScore = e.claimed(e.HalfTimeScore)
	}
	for _, f := range e.Findings {
		p.Findings = append(p.Findings, jsonFinding(f))
	}
	if r := e.LimitRange; r != nil {
		p.LimitRange = &jsonRange{Exists: r.Exists(), MinMS: milliseconds(r.Min()), Text: strings.Join(r.lines(), "\n")}
		if r.Slow != nil {
			p.LimitRange.MaxMS, p.LimitRange.MaxIsAtLeast = new(milliseconds(r.Max())), r.Slow.AtLeast
		}
	}
	slowest := e.slowestByGroup()
	for _, g := range e.Groups {
		p.Groups = append(p.Groups, jsonGroup{g.Name, g.Verdict, e.claimed(g.Score), g.MaxScore, milliseconds(slowest[g.Name].Time), len(g.NotRun)})
	}
	for _, t := range e.Tests {
		test := jsonTest{
			Name: t.Name, Group: t.Group, Verdict: t.Verdict, Score: e.claimed(t.Score), MaxScore: t.MaxScore, Percent: t.Percent,
			TimeMS: milliseconds(t.Time), TimeLimitMS: milliseconds(t.TimeLimit), Instructions: t.Instructions,
			MemoryKiB: t.Memory >> 10, MemoryLimitKiB: t.MemoryLimit >> 10,
			Message: t.Message, Stderr: t.Stderr, Transcript: transcriptLines(t.Transcript),
			Input: t.Input, Generator: t.Generator, Output: t.Output,
		}
		if t.Difference != nil {
			test.AcceptedBy = t.Difference.AcceptedBy
		}
		if parts := t.MemoryParts; parts != nil {
			test.MemoryParts = &jsonMemory{parts.Heap >> 10, parts.Stack >> 10, parts.Globals >> 10}
		}
		if i := slices.IndexFunc(e.Costliest, func(c Costliest) bool { return c.Test == t.Name }); i >= 0 {
			for _, line := range e.Costliest[i].Lines {
				test.Costliest = append(test.Costliest, jsonLine{line.File, line.Line, line.Function, line.Instructions, line.Bytes})
			}
		}
		if e.Traced != nil && e.Traced.Name == t.Name {
			test.GoStderr = e.Traced.Stderr
		}
		p.Tests = append(p.Tests, test)
	}
	return p
}
