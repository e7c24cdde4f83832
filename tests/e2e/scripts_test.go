package e2e

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/oigo-cp/oigo/judge"
)

func TestScripts(t *testing.T) {
	repo, err := filepath.Abs(filepath.Join("..", ".."))
	if err != nil {
		t.Fatal(err)
	}
	bin := buildOigo(t, repo)
	vars := goEnv(t, "GOCACHE", "GOMODCACHE")
	vars["PATH"] = bin + string(os.PathListSeparator) + os.Getenv("PATH")
	vars["REPO"] = repo
	vars["OIGO_CACHE"] = t.TempDir()
	vars["GOPROXY"] = "off"
	vars["GOTOOLCHAIN"] = "local"

	scripts, err := filepath.Glob(filepath.Join("testdata", "*.txtar"))
	if err != nil {
		t.Fatal(err)
	}
	counter := hasCounter(t)
	testscript.Run(t, testscript.Params{
		Files:              append(scripts, pageScripts(t, repo)...),
		RequireUniqueNames: true,
		Condition: func(name string) (bool, error) {
			if name == "counter" {
				return counter, nil
			}
			return hasTool(name)
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"oigo":    runOigo,
			"exits":   exits,
			"start":   start,
			"await":   await,
			"started": started,
			"post":    post,
			"edit":    edit,
			"site":    site,
			"solve":   solve,
			"write":   write,
			"shows":   shows,
			"holds":   holds,
		},
		Setup: func(env *testscript.Env) error {
			for name, value := range vars {
				env.Setenv(name, value)
			}
			return nil
		},
	})
}

// buildOigo builds the command and returns the folder that holds it.
func buildOigo(t *testing.T, repo string) string {
	t.Helper()
	noteSources(t, repo)
	bin := t.TempDir()
	build := exec.Command("go", "build", "-buildvcs=false", "-o", bin+string(filepath.Separator), "./cmd/oigo")
	build.Dir = repo
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("go build: %v\n%s", err, out)
	}
	return bin
}

// noteSources lists oigo's source folders. "go test" sees only the files that
// the test process itself touches, and would else reuse a pass after an edit.
func noteSources(t *testing.T, repo string) {
	t.Helper()
	err := filepath.WalkDir(repo, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != repo && strings.HasPrefix(entry.Name(), ".") {
			return filepath.SkipDir
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func goEnv(t *testing.T, names ...string) map[string]string {
	t.Helper()
	out, err := exec.Command("go", append([]string{"env", "-json"}, names...)...).Output()
	if err != nil {
		t.Fatalf("go env: %v", err)
	}
	var vars map[string]string
	if err := json.Unmarshal(out, &vars); err != nil {
		t.Fatalf("go env: %v", err)
	}
	return vars
}

// hasCounter reports whether the processor's instruction counter is open.
func hasCounter(t *testing.T) (open bool) {
	t.Helper()
	t.Run("counter", func(t *testing.T) {
		t.Setenv("PATH", "") // or valgrind would do
		open = judge.CanCountInstructions()
	})
	return open
}

func hasTool(name string) (bool, error) {
	if name != "g++" && name != "valgrind" {
		return false, fmt.Errorf("unknown condition %q", name)
	}
	_, err := exec.LookPath(name)
	if err != nil && os.Getenv("CI") == "true" {
		return false, fmt.Errorf("CI needs %s: %w", name, err)
	}
	return err == nil, nil
}

func runOigo(ts *testscript.TestScript, wantFailure bool, args []string) {
	switch status := run(ts, "oigo", args); {
	case wantFailure && status == 0:
		ts.Fatalf("oigo succeeded, want a failure")
	case !wantFailure && status != 0:
		ts.Fatalf("oigo ended with status %d", status)
	}
}

func exits(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: exits STATUS PROG ARGS...")
	}
	want, err := strconv.Atoi(args[0])
	ts.Check(err)
	if got := run(ts, args[1], args[2:]); got != want {
		ts.Fatalf("%s ended with status %d, want %d", args[1], got, want)
	}
}

// run returns a program's exit status. A crash of oigo has status 2 as well,
// so its stack trace is looked for here, once for every script.
func run(ts *testscript.TestScript, program string, args []string) int {
	err := ts.Exec(program, args...)
	if program == "oigo" && strings.Contains(ts.ReadFile("stderr"), "\ngithub.com/spf13/cobra.") {
		ts.Fatalf("oigo crashed")
	}
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode()
	}
	ts.Check(err)
	return 0
}
