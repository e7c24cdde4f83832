package companion

import (
	"bytes"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/oigo-cp/oigo/internal/foldername"
	"github.com/oigo-cp/oigo/internal/scaffold"
	"github.com/oigo-cp/oigo/templates"
)

// Limits beyond these were misread from the page.
const (
	maxTimeMS   = 3_600_000
	maxMemoryMB = 1 << 16
)

// judges maps a site to its preset.
var judges = map[string]string{
	"codeforces.com":  "codeforces",
	"atcoder.jp":      "atcoder",
	"kattis.com":      "kattis",
	"judge.yosupo.jp": "library-checker",
	"szkopul.edu.pl":  "sio",
}

// Saved says what became of a task.
type Saved struct {
	Dir      string
	Existed  bool // it was received before, and nothing was changed
	Warnings []string
}

// Save makes a task's folder under root; a contest's problems share a parent
// folder. The template and the default judge come from base.
func Save(root string, task Task, base scaffold.Problem) (Saved, error) {
	problem, warnings := task.problem(base)
	if task.Batch.Size > 1 {
		root = filepath.Join(root, foldername.Plain(foldername.Lower(task.Group)))
	}
	name := filepath.Join(root, foldername.Plain(foldername.Lower(task.Name)))
	dir := name
	for n := 2; ; n++ {
		if _, err := os.Lstat(dir); err != nil {
			break
		}
		if holdsSameProblem(dir, problem.Config) {
			return Saved{Dir: dir, Existed: true}, nil
		}
		dir = fmt.Sprintf("%s-%d", name, n)
	}
	_, err := scaffold.NewProblem(dir, problem)
	return Saved{Dir: dir, Warnings: warnings}, err
}

// holdsSameProblem goes by the statement's address, since titles such as "A" recur.
func holdsSameProblem(dir string, config templates.Config) bool {
	text, _ := os.ReadFile(filepath.Join(dir, "problem.yml"))
	text = bytes.ReplaceAll(text, []byte("\r"), nil)
	return config.URL != "" && bytes.Contains(text, []byte(config.Heading()))
}

func (t Task) problem(p scaffold.Problem) (_ scaffold.Problem, warnings []string) {
	p.Blank = true
	p.Config.Title, p.Config.URL = t.Name, t.URL
	if t.TimeMS >= 1 && t.TimeMS <= maxTimeMS {
		p.Config.Time = fmt.Sprintf("%dms", int(t.TimeMS))
		if int(t.TimeMS)%1000 == 0 {
			p.Config.Time = fmt.Sprintf("%ds", int(t.TimeMS)/1000)
		}
	} else {
		warnings = append(warnings, "the page gave no usable time limit")
	}
	if t.MemoryMB >= 1 && t.MemoryMB <= maxMemoryMB {
		p.Config.Memory = fmt.Sprintf("%dMB", int(t.MemoryMB))
	} else {
		warnings = append(warnings, "the page gave no usable memory limit")
	}
	if judge := judgeAt(t.URL); judge != "" && len(p.Config.For) == 0 {
		p.Config.For = []string{judge}
	}
	switch {
	case t.Interactive:
		p.Template, p.Kind = "", templates.Interactive
		warnings = append(warnings, "the problem is interactive, and interactor/ only replays the samples until you write its rules")
	case t.TestType == "multiNumber":
		p.Kind = templates.ManyCases
	}
	for _, test := range t.Tests {
		p.Samples = append(p.Samples, scaffold.Sample{Input: test.Input, Answer: test.Output})
	}
	if len(t.Tests) == 0 {
		warnings = append(warnings, "the page gave no samples")
	}
	for _, stream := range []Stream{t.Input, t.Output} {
		if stream.Type == "file" {
			warnings = append(warnings, fmt.Sprintf("the judge uses the file %.80q, but local tests use standard input and output", stream.FileName))
		}
	}
	return p, warnings
}

func judgeAt(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return ""
	}
	for site, judge := range judges {
		if strings.HasSuffix("."+parsed.Hostname(), "."+site) {
			return judge
		}
	}
	return ""
}
