package companion

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/oigo-cp/oigo/internal/base/foldername"
	"github.com/oigo-cp/oigo/internal/commands/scaffold"
	"github.com/oigo-cp/oigo/judge/problem"
	"github.com/oigo-cp/oigo/templates"
)

// Limits outside these were misread from the page, as when "2 GB" comes as 2.
const (
	minTimeMS, maxTimeMS     = 20, 3_600_000
	minMemoryMB, maxMemoryMB = 4, 1 << 16
)

// Saved says what became of a task.
type Saved struct {
	Dir      string
	Existed  bool // it was received before
	Samples  int  // how many were written
	Warnings []string
}

// Save makes a task's folder under root; a contest's problems share a parent folder.
// One that is there already only gets the samples that it lacks. The template and the
// default judge come from base.
func Save(ctx context.Context, root string, task Task, base scaffold.Problem) (Saved, error) {
	request, warnings := task.request(base)
	parent := root
	if task.Batch.Size > 1 {
		parent = filepath.Join(root, foldername.Plain(cmp.Or(foldername.Words(task.Group), "contest")))
	}
	// Without an address, a title such as "A" means the same problem only in the same contest.
	candidates := subfolders(parent)
	if task.URL != "" {
		candidates = subfolders(root)
		for _, contest := range subfolders(root) {
			candidates = append(candidates, subfolders(contest)...)
		}
	}
	for _, dir := range candidates {
		if existing := sameProblemIn(ctx, dir, task); existing != nil {
			added, err := scaffold.AddSamples(existing, request.Samples)
			return Saved{Dir: dir, Existed: true, Samples: added}, errors.Join(err, existing.Close())
		}
	}

	name := filepath.Join(parent, foldername.Plain(cmp.Or(foldername.Words(task.Name), foldername.Lower(nameIn(task.URL)))))
	dir := name
	for n := 2; ; n++ {
		if _, err := os.Lstat(dir); err != nil {
			break
		}
		dir = fmt.Sprintf("%s-%d", name, n)
	}
	made, err := scaffold.NewProblem(ctx, dir, request)
	return Saved{Dir: dir, Samples: len(request.Samples), Warnings: append(warnings, made.Warnings...)}, err
}

func subfolders(dir string) (paths []string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	return paths
}

// sameProblemIn opens the problem in dir if it is the task's. It goes by the title too,
// since some sites show a whole contest at one address.
func sameProblemIn(ctx context.Context, dir string, task Task) *problem.Problem {
	if _, err := os.Stat(filepath.Join(dir, "problem.yml")); err != nil {
		return nil
	}
	existing, err := problem.Load(ctx, dir)
	if err != nil {
		return nil
	}
	sameTitle := slices.Equal(strings.Fields(existing.Title), strings.Fields(task.Name))
	// These judges give each problem its own address, and may translate its title.
	if identity(existing.URL) == identity(task.URL) && (sameTitle || task.Batch.Size <= 1 && judgeAt(task.URL) != "" || isNamedFor(dir, task)) {
		return existing
	}
	existing.Close()
	return nil
}

// isNamedFor recognises a problem whose title the user has edited.
func isNamedFor(dir string, task Task) bool {
	return task.URL != "" && filepath.Base(dir) == foldername.Words(task.Name)
}

func (t Task) request(p scaffold.Problem) (_ scaffold.Problem, warnings []string) {
	p.Blank = true
	p.Config.Title, p.Config.URL = t.Name, t.URL
	if t.TimeMS >= minTimeMS && t.TimeMS <= maxTimeMS {
		p.Config.Time = problem.FormatTime(time.Duration(t.TimeMS) * time.Millisecond)
	} else {
		warnings = append(warnings, "the page gave no usable time limit; set it in problem.yml")
	}
	if t.MemoryMB >= minMemoryMB && t.MemoryMB <= maxMemoryMB {
		p.Config.Memory = problem.FormatMemory(int64(t.MemoryMB) << 20)
	} else {
		warnings = append(warnings, "the page gave no usable memory limit; set it in problem.yml")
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
		p.Samples = append(p.Samples, scaffold.Sample{Input: plainSpaces(test.Input), Answer: plainSpaces(test.Output)})
	}
	if len(t.Tests) == 0 {
		warnings = append(warnings, "the page gave no samples")
	}
	if named := (templates.NamedFiles{Input: t.Input.fileName(), Output: t.Output.fileName()}); !t.Interactive && named.Input != named.Output {
		p.Config.Files = named
	}
	if t.Input.usesFile() && p.Config.Files.Input == "" || t.Output.usesFile() && p.Config.Files.Output == "" {
		warnings = append(warnings, "the judge uses a file whose name oigo cannot take; local tests use standard input or output in its place")
	}
	return p, warnings
}

// plainSpaces undoes what a web page does to a sample's spaces.
func plainSpaces(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\u200b' || r == '\ufeff':
			return -1
		case unicode.Is(unicode.Zs, r):
			return ' '
		}
		return r
	}, text)
}
