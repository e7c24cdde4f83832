//go:build unix

package judge_test

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/oigo-cp/oigo/judge"
	"github.com/oigo-cp/oigo/judge/problem"
)

// binDir holds the actor (see testdata/actor) and all that the tests build.
var binDir string

func TestMain(m *testing.M) {
	if dir := os.Getenv(doomedJudgeVariable); dir != "" {
		judgeUntilKilled(dir)
	}
	var err error
	if binDir, err = os.MkdirTemp("", "oigo-judge-test-"); err != nil {
		panic(err)
	}
	if out, err := exec.Command("go", "build", "-buildvcs=false", "-o", filepath.Join(binDir, "actor"), "./testdata/actor").CombinedOutput(); err != nil {
		panic(string(out))
	}
	code := m.Run()
	os.RemoveAll(binDir)
	os.Exit(code)
}

var buildMu sync.Mutex

// build compiles C++ that has an #include. Any other source is a script for the
// actor, and an empty one makes the actor perform its input.
func build(ctx context.Context, program problem.Program) (string, error) {
	source, err := os.ReadFile(program.Path)
	if err != nil {
		return "", err
	}
	buildMu.Lock()
	defer buildMu.Unlock()
	exe := filepath.Join(binDir, fmt.Sprintf("%x", sha256.Sum256(fmt.Append(source, program.Args))))
	if _, err := os.Stat(exe); err == nil {
		return exe, nil
	}
	switch text := string(source); {
	case strings.HasPrefix(text, "syntax error"):
		return "", &judge.CompileError{Output: text}
	case strings.Contains(text, "#include"):
		return exe, compileCPP(ctx, program, exe)
	case text == "":
		return filepath.Join(binDir, "actor"), nil
	}
	// The script also goes into the file, since generated tests are cached by its contents.
	actor, err := os.ReadFile(filepath.Join(binDir, "actor"))
	return exe, errors.Join(err, os.WriteFile(exe+".script", source, 0o600), os.WriteFile(exe, append(actor, source...), 0o700))
}

func compileCPP(ctx context.Context, program problem.Program, exe string) error {
	cmd := exec.CommandContext(ctx, "g++", "-O1", "-o", exe, program.Path)
	if runtime.GOOS == "linux" {
		cmd.Args = append(cmd.Args, "-static")
	}
	if len(program.Files) > 0 {
		cmd.Dir = filepath.Dir(program.Files[0])
	}
	cmd.Args = append(append(cmd.Args, "-I."), program.Args...)
	if out, err := cmd.CombinedOutput(); err != nil {
		return &judge.CompileError{Output: string(out)}
	}
	return nil
}

func needTool(t *testing.T, name string) {
	t.Helper()
	if _, err := exec.LookPath(name); err != nil && name == "g++" && os.Getenv("CI") == "true" {
		t.Fatal("CI needs g++")
	} else if err != nil {
		t.Skip(name + " is not installed")
	}
}

func needLinux(t *testing.T) {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("only Linux can do this")
	}
}

// write adds the files of a txtar to dir.
func write(t *testing.T, dir, files string) {
	t.Helper()
	for _, f := range txtar.Parse([]byte(files)).Files {
		writeFile(t, filepath.Join(dir, f.Name), string(f.Data))
	}
}

func writeFile(t *testing.T, path, contents string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(contents), 0o666)); err != nil {
		t.Fatal(err)
	}
}

// folder makes a problem called abc, whose solution performs its input unless files has one.
func folder(t *testing.T, files string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "abc")
	write(t, dir, "-- main.go --\n"+strings.TrimPrefix(files, "\n"))
	return dir
}

// try judges dir's main.cpp, or else its main.go.
func try(ctx context.Context, dir string, opts judge.Options) (*judge.Result, error) {
	p, err := problem.Load(ctx, dir)
	if err != nil {
		return nil, err
	}
	defer p.Close()
	source := filepath.Join(dir, "main.cpp")
	if _, err := os.Stat(source); err != nil {
		source = filepath.Join(dir, "main.go")
	}
	if opts.Builder == nil {
		opts.Builder = judge.BuilderFunc(build)
	}
	return judge.Run(ctx, p, source, opts)
}

func run(t *testing.T, dir string, opts judge.Options) *judge.Result {
	t.Helper()
	result, err := try(t.Context(), dir, opts)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// A scene is a test whose input is a script, with semicolons for line breaks.
type scene struct {
	script, answer string
	verdict        judge.Verdict
	message        string // a part of it
}

// play judges the scenes as the tests of one problem, and checks each.
func play(t *testing.T, files string, opts judge.Options, scenes ...scene) *judge.Result {
	t.Helper()
	dir := folder(t, files)
	for i, s := range scenes {
		writeFile(t, fmt.Sprintf("%s/tests/%d.in", dir, i+1), strings.NewReplacer("; ", "\n").Replace(s.script)+"\n")
		writeFile(t, fmt.Sprintf("%s/tests/%d.out", dir, i+1), s.answer)
	}
	result := run(t, dir, opts)
	if len(result.Tests) != len(scenes) {
		t.Fatalf("ran %d of %d tests: %s %s", len(result.Tests), len(scenes), result.Verdict, result.Message)
	}
	for i, s := range scenes {
		if got := result.Tests[i]; got.Verdict != s.verdict || !strings.Contains(got.Message, s.message) {
			t.Errorf("%q against %q: got %s %q, want %s %q", s.script, s.answer, got.Verdict, got.Message, s.verdict, s.message)
		}
	}
	return result
}

func wantWarning(t *testing.T, result *judge.Result, part string, want bool) {
	t.Helper()
	if strings.Contains(strings.Join(result.Warnings, "\n"), part) != want {
		t.Errorf("a warning with %q: want %v, got %q", part, want, result.Warnings)
	}
}
