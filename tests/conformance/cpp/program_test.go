package cpp

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// A program is Go source with the runs that it is judged on.
type program struct {
	name  string
	files map[string][]byte
	runs  []run
	// mergeStreams has standard error compared too, interleaved with the output.
	mergeStreams bool
	// mayVary is set when the runs record what Go did, and Go might do otherwise next time.
	mayVary bool
}

// A run is one input and what Go did with it: several outcomes if Go varies.
type run struct {
	Stdin []byte
	Want  []outcome
}

type outcome struct {
	Output []byte
	Status int
}

func (o outcome) equal(other outcome) bool {
	return o.Status == other.Status && bytes.Equal(o.Output, other.Output)
}

type verdict string

const (
	exact   verdict = "exact"
	refused verdict = "refused"
	// varies: Go itself printed different things from run to run, and C++ yet another.
	varies verdict = "varies in Go"
	wrong  verdict = "wrong"
)

type result struct {
	Verdict verdict
	Detail  string
	Size    int
	// CompileTime is g++'s CPU time.
	CompileTime time.Duration
}

const (
	outputLimit = 16 << 20
	runTimeout  = 2 * time.Minute
)

type limitedBuffer struct{ data []byte }

func (b *limitedBuffer) Write(p []byte) (int, error) {
	if len(b.data)+len(p) > outputLimit {
		return 0, errors.New("too much output")
	}
	b.data = append(b.data, p...)
	return len(p), nil
}

// execute runs a command to its end. One that is killed has status -1.
func execute(timeout time.Duration, stdin []byte, mergeStreams bool, command ...string) (o outcome, stderr []byte, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	var output, errorOutput limitedBuffer
	cmd := exec.CommandContext(ctx, command[0], command[1:]...)
	cmd.Dir = filepath.Dir(command[slices.IndexFunc(command, filepath.IsAbs)])
	cmd.Env = append(os.Environ(), "WINEDEBUG=-all", "ASAN_OPTIONS=detect_leaks=0:detect_stack_use_after_return=0") // nothing is freed at exit
	// wine's server outlives the program, and holds its pipes.
	cmd.WaitDelay = time.Second
	cmd.Stdin, cmd.Stdout, cmd.Stderr = bytes.NewReader(stdin), &output, &errorOutput
	if mergeStreams {
		cmd.Stderr = &output
	}
	if err := cmd.Run(); cmd.ProcessState == nil {
		return outcome{}, nil, err
	}
	return outcome{output.data, cmd.ProcessState.ExitCode()}, errorOutput.data, nil
}

// compile builds dir/main.cpp and the extra arguments into dir/program.exe. If that fails, the verdict is wrong.
func compile(dir string, m mode, extra ...string) (result, error) {
	cmd := exec.Command(m.command[0], slices.Concat(m.command[1:], []string{"main.cpp", "-o", "program.exe"}, extra)...)
	cmd.Dir = dir
	messages, err := cmd.CombinedOutput()
	if cmd.ProcessState == nil {
		return result{}, err
	}
	r := result{
		Verdict:     exact,
		CompileTime: cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime(),
	}
	if err != nil {
		r.Verdict, r.Detail = wrong, "the compiler: "+lineWith(string(messages), "error")
		return r, os.WriteFile(filepath.Join(dir, "g++.txt"), messages, 0o666)
	}
	return r, nil
}

// compileAndRun judges dir/main.cpp, and leaves the evidence of a wrong result in dir.
func (p *program) compileAndRun(dir string, m mode) (result, error) {
	r, err := compile(dir, m)
	if err != nil || r.Verdict == wrong {
		return r, err
	}
	command := []string{filepath.Join(dir, "program.exe")}
	if m.runner != "" {
		command = slices.Insert(command, 0, m.runner)
	}
	for _, run := range p.runs {
		got, stderr, err := execute(runTimeout, run.Stdin, p.mergeStreams, command...)
		want := run.Want[0]
		switch {
		case err != nil:
			return r, err
		case slices.ContainsFunc(run.Want, got.equal):
		case len(run.Want) > 1 && got.Status == want.Status:
			r.Verdict = varies
		default:
			r.Verdict, r.Detail = wrong, difference(got, want, stderr)
			return r, writeFiles(dir, map[string][]byte{"stdin": run.Stdin, "got": got.Output, "want": want.Output, "stderr": stderr})
		}
	}
	return r, nil
}

func difference(got, want outcome, stderr []byte) string {
	gotLines, wantLines := strings.Split(string(got.Output), "\n"), strings.Split(string(want.Output), "\n")
	line := 0
	for line < min(len(gotLines), len(wantLines))-1 && gotLines[line] == wantLines[line] {
		line++
	}
	text := fmt.Sprintf("line %d is %.150q, want %.150q", line+1, gotLines[line], wantLines[line])
	if got.Status != want.Status {
		text = fmt.Sprintf("status %d, want %d; %s %s", got.Status, want.Status, text, lineWith(string(stderr), ""))
	}
	return text
}

// lineWith returns the first line of text that contains word, or else the first line.
func lineWith(text, word string) string {
	lines := strings.Split(text, "\n")
	i := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, word) })
	return fmt.Sprintf("%.300s", lines[max(i, 0)])
}
