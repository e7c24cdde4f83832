package report

import (
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/lipgloss/table"

	"github.com/oigo-cp/oigo/judge"
	"github.com/oigo-cp/oigo/judge/problem"
)

const (
	// maxLineLength is how many characters of one line are shown.
	maxLineLength = 500
	// maxPrintableLines is above any message of oigo's own.
	maxPrintableLines = 200
)

// Printable returns a message that may quote programs or files in a form that
// is safe for a terminal or a log. It keeps line breaks, but not endless lines.
func Printable(message string) string {
	return strings.Join(excerpt(message, maxPrintableLines), "\n")
}

// printable makes one inert line of s. Control characters and invalid bytes
// are escaped, and so are the marks by which CI runners find commands in a log.
func printable(s string) string {
	var b strings.Builder
	for count := 0; s != ""; count++ {
		if count == maxLineLength {
			b.WriteString("…")
			break
		}
		r, size := utf8.DecodeRuneInString(s)
		switch {
		case r == '\t':
			b.WriteString("    ")
		case r != utf8.RuneError && strconv.IsGraphic(r):
			b.WriteRune(r)
		default:
			b.WriteString(strings.Trim(strconv.QuoteToASCII(s[:size]), `"`))
		}
		s = s[size:]
	}
	line := strings.ReplaceAll(b.String(), "##[", `##\x5b`)
	if strings.HasPrefix(strings.TrimSpace(line), "::") {
		line = strings.Replace(line, ":", `\x3a`, 1)
	}
	return line
}

// excerpt returns text as printable lines, at most limit of them: more of the
// beginning, where a compiler puts the cause, and some of the end.
func excerpt(text string, limit int) []string {
	if text = strings.TrimRight(text, "\r\n"); text == "" {
		return nil
	}
	lines := strings.Split(text, "\n")
	if len(lines) > limit {
		head := limit * 2 / 3
		tail := lines[len(lines)-(limit-head-1):]
		gap := fmt.Sprintf("… %d more lines …", len(lines)-head-len(tail))
		lines = append(append(lines[:head:head], gap), tail...)
	}
	for i, line := range lines {
		lines[i] = printable(strings.TrimSuffix(line, "\r"))
	}
	return lines
}

// columns lines rows up, with each column aligned as its letter says: l or r.
func columns(alignments string, rows [][]string) []string { return spaced(alignments, 2, rows) }

func spaced(alignments string, gap int, rows [][]string) []string {
	left := lipgloss.NewStyle().PaddingRight(gap)
	styles := map[byte]lipgloss.Style{'l': left, 'r': left.Align(lipgloss.Right)}
	text := table.New().Rows(rows...).Wrap(false).
		BorderTop(false).BorderBottom(false).BorderLeft(false).BorderRight(false).BorderColumn(false).
		StyleFunc(func(_, column int) lipgloss.Style { return styles[alignments[column]] }).String()
	return strings.Split(strings.TrimRight(text, "\n"), "\n")
}

func duration(d time.Duration) string {
	switch {
	case d < 100*time.Millisecond:
		return fmt.Sprintf("%.1fms", milliseconds(d))
	case d < time.Second:
		return fmt.Sprintf("%dms", d.Milliseconds())
	}
	return fmt.Sprintf("%.2fs", d.Seconds())
}

func milliseconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }

func megabytes(bytes int64) string { return fmt.Sprintf("%.1fMB", float64(bytes)/(1<<20)) }

func timeOf(t judge.TestResult) string {
	return duration(t.Time) + " / " + problem.FormatTime(t.TimeLimit)
}

func memoryOf(t judge.TestResult) string {
	return megabytes(t.Memory) + " / " + problem.FormatMemory(t.MemoryLimit)
}

func verdictOf(t judge.TestResult) string {
	if t.Verdict == judge.OK && t.Percent != nil {
		return "OK " + points(*t.Percent) + "%"
	}
	return string(t.Verdict)
}

func points(x float64) string {
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(x, 'f', 4, 64), "0"), ".")
}

func fraction(score, maxScore float64) string { return points(score) + "/" + points(maxScore) }

// listed joins the first few names, and counts the rest.
func listed(names []string) string {
	const shown = 6
	if len(names) <= shown {
		return printable(strings.Join(names, ", "))
	}
	return printable(fmt.Sprintf("%s and %d more", strings.Join(names[:shown-1], ", "), len(names)-shown+1))
}
