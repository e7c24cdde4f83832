// Watch measures the time from saving a file to the verdict of "oigo judge
// --watch", against a plain "go build" of the same edit in a twin workspace.
package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/oigo-cp/oigo/tests/bench/internal/ratio"
)

const (
	rounds = 15
	// rest lets the watcher finish what it does after a verdict, which would else slow the next trial.
	rest = 500 * time.Millisecond
)

func main() { ratio.Main("From save to verdict", run) }

func run(table *ratio.Table) error {
	dir, err := os.MkdirTemp("", "oigo-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	oigo, err := ratio.BuildOigo(dir)
	if err != nil {
		return err
	}
	watched, plain := filepath.Join(dir, "watched"), filepath.Join(dir, "plain")
	for _, workspace := range []string{watched, plain} {
		if out, err := exec.Command(oigo, "init", workspace).CombinedOutput(); err != nil {
			return fmt.Errorf("oigo init: %w\n%s", err, out)
		}
	}
	awaitVerdict, stop, err := startWatching(oigo, watched)
	if err != nil {
		return err
	}
	defer stop()
	if err := awaitVerdict(); err != nil {
		return err
	}
	build := func() error {
		cmd := exec.Command("go", "build", "-o", filepath.Join(dir, "example.exe"), "./example")
		cmd.Dir = plain
		return cmd.Run()
	}

	for _, edit := range []struct{ name, file, after string }{
		{"edit of the solution", "example/main.go", "func main() {"},
		{"edit of the library", "lib/fastio/writer.go", "Flush() error {"},
	} {
		times, err := ratio.Measure(rounds,
			afterEdit(filepath.Join(watched, edit.file), edit.after, awaitVerdict),
			afterEdit(filepath.Join(plain, edit.file), edit.after, build))
		if err != nil {
			return err
		}
		table.Times(edit.name+": watch / go build", times[0], times[1], ratio.AtMost(1.5))
	}
	return nil
}

// afterEdit times a save and the work that follows it. No cache has seen the new code.
func afterEdit(path, after string, work func() error) ratio.Trial {
	original, readErr := os.ReadFile(path)
	return func() (time.Duration, error) {
		if !bytes.Contains(original, []byte(after)) {
			return 0, errors.Join(readErr, fmt.Errorf("%s has no %q", path, after))
		}
		edited := bytes.Replace(original, []byte(after), fmt.Appendf(nil, "%s\n\tprintln(\"%d\")", after, time.Now().UnixNano()), 1)
		time.Sleep(rest)
		return ratio.Func(ratio.Wall, func() error {
			if err := os.WriteFile(path, edited, 0o666); err != nil {
				return err
			}
			return work()
		})()
	}
}

func startWatching(oigo, workspace string) (awaitVerdict func() error, stop func(), err error) {
	cmd := exec.Command(oigo, "judge", "example", "--watch")
	cmd.Dir, cmd.Env = workspace, append(os.Environ(), "OIGO_CACHE="+filepath.Join(workspace, ".cache"))
	output, err := cmd.StdoutPipe()
	if err != nil {
		return nil, nil, err
	}
	cmd.Stderr = cmd.Stdout
	lines := bufio.NewScanner(output)
	awaitVerdict = func() error {
		var seen strings.Builder
		for lines.Scan() && !strings.Contains(lines.Text(), "Watching for changes") {
			seen.WriteString(lines.Text() + "\n")
		}
		if !strings.Contains(seen.String(), "\nOK ") {
			return fmt.Errorf("the verdict is not OK:\n%s", &seen)
		}
		return nil
	}
	stop = func() {
		// It is idle by now, and has nothing more to tell.
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	}
	return awaitVerdict, stop, cmd.Start()
}
