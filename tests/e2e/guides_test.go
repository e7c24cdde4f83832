package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/tools/txtar"
)

var guides = []string{"first-problem", "downloaded-tests", "debugging", "library-and-interactive", "ci", "preparing-a-task"}

var (
	// A block that is not a console is the file that its lead-in names, or its solve function.
	codeBlock     = regexp.MustCompile("(?s)(?:(`solve` in )?`([^`\n]+)`:\n\n)?```(\\w+)\n(.*?)```")
	solveFunction = regexp.MustCompile(`(?s)func solve\(.*?\n}\n`)
	echoToFile    = regexp.MustCompile(`^echo (.*) > (\S+)$`)
	failure       = regexp.MustCompile(`(?m)^ *(WA|RE|TLE|MLE|FAIL) `)
	// Times, sizes, shares and versions differ from run to run. Scores and test counts do not.
	measurement = regexp.MustCompile(`(at least |>)?[\d.]+(ms|MB| bytes|%)|Go [\d.]+`)
)

const needsSIOClock = "[!linux] skip\n[!amd64] skip\n[!g++] skip\n"

// pageScripts turns the README and the guides into scripts, and returns their paths.
func pageScripts(t *testing.T, repo string) (paths []string) {
	t.Helper()
	scripts := map[string]*txtar.Archive{"README": readmeScript(t, readPage(t, filepath.Join(repo, "README.md")))}
	for _, name := range guides {
		scripts[name] = guideScript(t, readPage(t, filepath.Join(repo, "docs", name+".md")))
	}
	for name, script := range scripts {
		path := filepath.Join(t.TempDir(), name+".txtar")
		if err := os.WriteFile(path, txtar.Format(script), 0o666); err != nil {
			t.Fatal(err)
		}
		paths = append(paths, path)
	}
	return paths
}

func readPage(t *testing.T, path string) string {
	t.Helper()
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(page), "\r", "")
}

// readmeScript judges the README's Go, and looks for its C++ in the file that is made.
func readmeScript(t *testing.T, page string) *txtar.Archive {
	t.Helper()
	blocks := codeBlock.FindAllStringSubmatch(page, 3)
	if len(blocks) < 3 || blocks[2][3] != "console" {
		t.Fatal("the README must open with Go, its C++ and a console")
	}
	return &txtar.Archive{
		Comment: []byte(needsSIOClock + consoleScript(blocks[2][4]) + "holds maxsum/.oigo/maxsum.cpp shown.cpp\n"),
		Files: []txtar.File{
			{Name: "maxsum/main.go", Data: []byte(blocks[0][4])},
			{Name: "shown.cpp", Data: []byte(blocks[1][4])},
			{Name: "maxsum/1.in", Data: []byte("4\n-2 3 -1 4\n")},
			{Name: "maxsum/1.out", Data: []byte("6\n")},
		},
	}
}

func guideScript(t *testing.T, page string) *txtar.Archive {
	t.Helper()
	var script strings.Builder
	var files []txtar.File
	if strings.Contains(page, "need g++ on x86-64 Linux") {
		script.WriteString(needsSIOClock)
	}
	for i, block := range codeBlock.FindAllStringSubmatch(page, -1) {
		isSolve, path, language, text := block[1] != "", block[2], block[3], block[4]
		switch {
		case language == "console":
			script.WriteString(consoleScript(text))
		case path == "":
			t.Fatalf("a guide names no file for:\n%s", text)
		case isSolve:
			fmt.Fprintf(&script, "solve %s $WORK/block%d\n", path, i)
		default:
			fmt.Fprintf(&script, "mkdir %s\ncp $WORK/block%d %s\n", filepath.Dir(path), i, path)
		}
		files = append(files, txtar.File{Name: fmt.Sprint("block", i), Data: []byte(text)})
	}
	if !strings.Contains(script.String(), "\noigo ") {
		t.Fatalf("found no commands in:\n%s", page)
	}
	return &txtar.Archive{Comment: []byte(script.String()), Files: files}
}

func consoleScript(console string) string {
	var script strings.Builder
	for _, session := range strings.Split("\n"+console, "\n$ ")[1:] {
		command, output, _ := strings.Cut(session, "\n")
		command = strings.ReplaceAll(command, "~/Downloads", "$REPO/tests/e2e/testdata/downloads")
		if strings.HasPrefix(command, "oigo judge") && strings.Contains(command, "--for sio") {
			script.WriteString("[!g++] stop 'no g++'\n")
		}
		switch program, _, _ := strings.Cut(command, " "); {
		case failure.MatchString(output):
			command = "exits 1 " + command
		case program == "echo":
			command = echoToFile.ReplaceAllString(command, "write $2 $1")
		case program != "oigo" && program != "cd":
			command = "exec " + command
		}
		script.WriteString(command + "\n")
		for line := range strings.Lines(output) {
			pattern := regexp.QuoteMeta(strings.Join(strings.Fields(measurement.ReplaceAllString(line, "\x00")), " "))
			fmt.Fprintf(&script, "shows '^ *%s$'\n", strings.NewReplacer(" ", " +", "\x00", ".+", "/", `[/\\]`, "'", "''").Replace(pattern))
		}
	}
	return script.String()
}

// solve replaces a file's solve function with the contents of another: solve FILE NEW
func solve(ts *testscript.TestScript, _ bool, args []string) {
	source := solveFunction.ReplaceAllLiteralString(ts.ReadFile(args[0]), ts.ReadFile(args[1]))
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(source), 0o666))
}

// write puts one line in a file: write FILE WORDS...
func write(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(strings.Join(args[1:], " ")+"\n"), 0o666))
}

// shows looks in both streams of the last command, as a terminal shows them: shows REGEXP
func shows(ts *testscript.TestScript, _ bool, args []string) {
	if !regexp.MustCompile("(?m)" + args[0]).MatchString(ts.ReadFile("stdout") + ts.ReadFile("stderr")) {
		ts.Fatalf("no line matches %#q", args[0])
	}
}

// holds checks that a file has all of another in it: holds FILE PART
func holds(ts *testscript.TestScript, _ bool, args []string) {
	if text := ts.ReadFile(args[0]); !strings.Contains(text, ts.ReadFile(args[1])) {
		ts.Fatalf("%s is not in:\n%s", args[1], text)
	}
}
