package report

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

const (
	// GitHub shows ten annotations of each level for a step, and drops the rest.
	maxAnnotations = 10
	// GitHub drops a whole step summary that is over 1 MiB.
	maxSummarySize = 900 << 10
)

var (
	commandData     = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	commandProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
)

// GitHubAnnotations writes a workflow command for each kind of failure and each
// warning. Paths are made relative to root, the checked-out repository.
func GitHubAnnotations(w io.Writer, entries []*Entry, root string) error {
	// Every failed entry gets one annotation before any gets a second.
	var firsts, others, warnings []string
	for _, e := range entries {
		for i, f := range e.faults() {
			line := annotation("error", e.locate(f, root), e.title()+": "+f.Label, f.String())
			if i == 0 {
				firsts = append(firsts, line)
			} else {
				others = append(others, line)
			}
		}
		for _, warning := range e.Warnings {
			warnings = append(warnings, annotation("warning", "", e.title(), Printable(warning)))
		}
	}
	errors := append(firsts, others...)
	lines := append(errors[:min(len(errors), maxAnnotations)], warnings[:min(len(warnings), maxAnnotations)]...)
	_, err := io.WriteString(w, strings.Join(lines, ""))
	return err
}

func annotation(level, location, title, message string) string {
	return fmt.Sprintf("::%s %stitle=%s::%s\n", level, location, commandProperty.Replace(title), commandData.Replace(message))
}

var sourcePosition = regexp.MustCompile(`^\s*(\S.*?\.(?:go|cpp)):(\d+)`)

// locate returns the properties that pin a fault to a file below root: the first
// line that a compiler or a stack trace names, or else the solution's main file.
func (e *Entry) locate(f fault, root string) string {
	for _, s := range f.Sections {
		for _, line := range s.Lines {
			if m := sourcePosition.FindStringSubmatch(line); m != nil {
				if file, ok := fileBelow(root, m[1]); ok {
					return fmt.Sprintf("file=%s,line=%s,", commandProperty.Replace(file), m[2])
				}
			}
		}
	}
	for _, name := range []string{"main.go", "problem.yml"} {
		if file, ok := fileBelow(root, filepath.Join(e.Path, name)); ok {
			return "file=" + commandProperty.Replace(file) + ","
		}
	}
	return ""
}

func fileBelow(root, path string) (string, bool) {
	root, rootErr := filepath.Abs(root)
	path, pathErr := filepath.Abs(path)
	if _, err := os.Stat(path); err != nil || rootErr != nil || pathErr != nil {
		return "", false
	}
	rel, err := filepath.Rel(root, path)
	return filepath.ToSlash(rel), err == nil && filepath.IsLocal(rel)
}

// GitHubSummary writes Markdown for a step summary: a table of the entries, and
// the explanations of those that failed.
func GitHubSummary(w io.Writer, entries []*Entry) error {
	parts := []string{
		fmt.Sprintf("### oigo: %s\n\n", tally(entries)),
		"| Problem | Result | Tests | Time | Memory |\n|---|---|---|--:|--:|\n",
	}
	for _, e := range entries {
		mark := "❌"
		if e.Passed() {
			mark = "✅"
		}
		time, memory := e.peaks()
		parts = append(parts, fmt.Sprintf("| %s | %s %s | %s | %s | %s |\n", codeSpan(e.title()), mark, e.status(), e.outcome(), time, memory))
	}
	for _, e := range entries {
		faults := e.faults()
		if len(faults) == 0 {
			continue
		}
		part := "\n#### " + codeSpan(e.title()) + "\n"
		for _, f := range faults[:min(len(faults), faultsInFull+faultsByHeading)] {
			// Nothing can close a block that is made by indenting.
			part += "\n    " + strings.ReplaceAll(f.String(), "\n", "\n    ") + "\n"
		}
		parts = append(parts, part)
	}

	var summary strings.Builder
	for _, part := range parts {
		if summary.Len()+len(part) > maxSummarySize {
			summary.WriteString("\nThe rest does not fit here; see the log.\n")
			break
		}
		summary.WriteString(part)
	}
	_, err := io.WriteString(w, summary.String()+"\n")
	return err
}

// codeSpan keeps a name from being read as Markdown, in a table too.
func codeSpan(text string) string {
	return "`" + strings.NewReplacer("`", `\x60`, "|", `\x7c`).Replace(text) + "`"
}
