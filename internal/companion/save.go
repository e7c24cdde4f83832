package companion

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/oigo-cp/oigo/internal/foldername"
	"github.com/oigo-cp/oigo/internal/scaffold"
	"github.com/oigo-cp/oigo/judge/problem"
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
func Save(ctx context.Context, root string, task Task, base scaffold.Problem) (Saved, error) {
	request, warnings := task.request(base)
	if task.Batch.Size > 1 {
		root = filepath.Join(root, foldername.Plain(foldername.Lower(task.Group)))
	}
	name := filepath.Join(root, foldername.Plain(foldername.Lower(task.Name)))
	dir := name
	for n := 2; ; n++ {
		if _, err := os.Lstat(dir); err != nil {
			break
		}
		if holdsSameProblem(ctx, dir, task) {
			return Saved{Dir: dir, Existed: true}, nil
		}
		dir = fmt.Sprintf("%s-%d", name, n)
	}
	made, err := scaffold.NewProblem(ctx, dir, request)
	return Saved{Dir: dir, Warnings: append(warnings, made.Warnings...)}, err
}

// holdsSameProblem goes by the statement's address, since titles such as "A" recur.
func holdsSameProblem(ctx context.Context, dir string, task Task) bool {
	existing, err := problem.Load(ctx, dir)
	if err != nil {
		return false
	}
	defer existing.Close()
	return existing.URL == task.URL && (task.URL != "" || existing.Title == task.Name)
}

func (t Task) request(p scaffold.Problem) (_ scaffold.Problem, warnings []string) {
	p.Blank = true
	p.Config.Title, p.Config.URL = t.Name, t.URL
	if t.TimeMS >= 1 && t.TimeMS <= maxTimeMS {
		p.Config.Time = problem.FormatTime(time.Duration(t.TimeMS) * time.Millisecond)
	} else {
		warnings = append(warnings, "the page gave no usable time limit")
	}
	if t.MemoryMB >= 1 && t.MemoryMB <= maxMemoryMB {
		p.Config.Memory = problem.FormatMemory(int64(t.MemoryMB) << 20)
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
