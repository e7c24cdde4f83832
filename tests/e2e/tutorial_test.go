package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var (
	// A block that is not a console is the file that its lead-in names, or its solve function.
	tutorialBlock = regexp.MustCompile("(?s)(?:(`solve` in )?`([^`\n]+)`:\n\n)?```(\\w+)\n(.*?)```")
	solveFunction = regexp.MustCompile(`(?s)func solve\(.*?\n}\n`)
	// Times, sizes and versions differ from run to run. Scores and test counts do not.
	measurement = regexp.MustCompile(`(at least |>)?[\d.]+(ms|MB| bytes)|Go [\d.]+`)
)

// tutorialScript turns a page of docs/ into a script, and returns its path.
// Each command must print the lines that the page shows under it.
func tutorialScript(t *testing.T, repo, name string) string {
	t.Helper()
	page, err := os.ReadFile(filepath.Join(repo, "docs", name+".md"))
	if err != nil {
		t.Fatal(err)
	}
	var script, files strings.Builder
	if strings.Contains(string(page), "It needs g++ on x86-64 Linux") {
		script.WriteString("[!linux] skip\n[!amd64] skip\n[!g++] skip\n")
	}
	for i, block := range tutorialBlock.FindAllStringSubmatch(strings.ReplaceAll(string(page), "\r", ""), -1) {
		isSolve, path, language, text := block[1] != "", block[2], block[3], block[4]
		switch {
		case language == "console":
			script.WriteString(consoleScript(text))
		case path == "":
			t.Fatalf("the tutorial names no file for:\n%s", text)
		case isSolve:
			fmt.Fprintf(&script, "solve %s $WORK/block%d\n", path, i)
		default:
			fmt.Fprintf(&script, "mkdir %s\ncp $WORK/block%d %s\n", filepath.Dir(path), i, path)
		}
		fmt.Fprintf(&files, "-- block%d --\n%s", i, text)
	}
	if !strings.Contains(script.String(), "\noigo ") {
		t.Fatal("found no commands in the tutorial")
	}
	path := filepath.Join(t.TempDir(), name+".txtar")
	if err := os.WriteFile(path, []byte(script.String()+files.String()), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func consoleScript(console string) string {
	var script strings.Builder
	for _, session := range strings.Split("\n"+console, "\n$ ")[1:] {
		command, output, _ := strings.Cut(session, "\n")
		if strings.HasPrefix(command, "oigo judge") && strings.Contains(command, "--for sio") {
			script.WriteString("[!g++] stop 'no g++'\n")
		}
		if strings.Contains(output, "WA ") && !strings.HasSuffix(strings.TrimSpace(output), " passed") {
			script.WriteString("exits 1 ")
		} else if strings.HasPrefix(command, "tail ") {
			script.WriteString("exec ")
		}
		script.WriteString(command + "\n")
		for line := range strings.Lines(output) {
			pattern := regexp.QuoteMeta(strings.Join(strings.Fields(measurement.ReplaceAllString(line, "\x00")), " "))
			fmt.Fprintf(&script, "stdout '^ *%s$'\n", strings.NewReplacer(" ", " +", "\x00", ".+", "/", `[/\\]`, "'", "''").Replace(pattern))
		}
	}
	return script.String()
}

// solve replaces a file's solve function with the contents of another: solve FILE NEW
func solve(ts *testscript.TestScript, _ bool, args []string) {
	source := solveFunction.ReplaceAllLiteralString(ts.ReadFile(args[0]), ts.ReadFile(args[1]))
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(source), 0o666))
}
