package e2e

import (
	"errors"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

// patience bounds a wait for something that should take a second.
const patience = 2 * time.Minute

// start runs oigo until the script ends: start LOG ARGS...
func start(ts *testscript.TestScript, _ bool, args []string) {
	log, err := os.Create(ts.MkAbs(args[0]))
	ts.Check(err)
	defer log.Close()
	bin := filepath.SplitList(ts.Getenv("PATH"))[0]
	cmd := exec.Command(filepath.Join(bin, "oigo"), args[1:]...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = ts.MkAbs("."), log, log
	for _, name := range []string{"PATH", "HOME", "TMPDIR", "GOCACHE", "GOMODCACHE", "GOPROXY", "GOTOOLCHAIN", "OIGO_CACHE"} {
		cmd.Env = append(cmd.Env, name+"="+ts.Getenv(name))
	}
	ts.Check(cmd.Start())
	ts.Defer(func() {
		if cmd.Process.Signal(os.Interrupt) != nil {
			_ = cmd.Process.Kill() // it has ended already, or this is Windows
		}
		_ = cmd.Wait() // an interrupted command has nothing more to tell
	})
}

// await waits for a file to match, and puts the first group in $MATCH: await FILE REGEXP
func await(ts *testscript.TestScript, _ bool, args []string) {
	pattern, err := regexp.Compile(args[1])
	ts.Check(err)
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if match := pattern.FindStringSubmatch(ts.ReadFile(args[0])); match != nil {
			ts.Setenv("MATCH", match[min(1, len(match)-1)])
			return
		}
	}
	ts.Fatalf("no match for %#q in:\n%s", args[1], ts.ReadFile(args[0]))
}

var startTime = regexp.MustCompile(`"name": "(\w+)",\s+"group"[^}]*"stderr": "(\d+)`)

// started checks the order of the last tests in a JSON log, each of which wrote
// the time to standard error: started LOG NAMES...
func started(ts *testscript.TestScript, _ bool, args []string) {
	want, tests := args[1:], startTime.FindAllStringSubmatch(ts.ReadFile(args[0]), -1)
	tests = tests[max(0, len(tests)-len(want)):]
	slices.SortFunc(tests, func(a, b []string) int { return strings.Compare(a[2], b[2]) })
	var got []string
	for _, test := range tests {
		got = append(got, test[1])
	}
	if !slices.Equal(got, want) {
		ts.Fatalf("the tests started in the order %v, want %v", got, want)
	}
}

// post sends a file as Competitive Companion does: post PORT FILE
func post(ts *testscript.TestScript, _ bool, args []string) {
	_, err := strconv.ParseUint(args[0], 10, 16)
	ts.Check(err)
	response, err := http.Post("http://127.0.0.1:"+args[0]+"/", "application/json", strings.NewReader(ts.ReadFile(args[1])))
	ts.Check(err)
	response.Body.Close()
	if response.StatusCode != http.StatusOK {
		ts.Check(errors.New(response.Status))
	}
}

// edit replaces text that must be in a file: edit FILE OLD NEW
func edit(ts *testscript.TestScript, _ bool, args []string) {
	text := ts.ReadFile(args[0])
	if !strings.Contains(text, args[1]) {
		ts.Fatalf("no %q in:\n%s", args[1], text)
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(strings.Replace(text, args[1], args[2], 1)), 0o666))
}
