package judge

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/oigo-cp/oigo/judge/internal/sandbox"
	"github.com/oigo-cp/oigo/judge/internal/text"
	"github.com/oigo-cp/oigo/judge/problem"
)

// An executable is a program that is ready to run.
type executable struct {
	argv     []string
	env      []string
	isScript bool
	isPython bool
	// digest identifies its contents, for the cache of generated tests.
	digest func() ([]byte, error)
}

var interpreters = map[string][]string{".py": {"python3", "python"}, ".sh": {"bash", "sh"}}

func build(ctx context.Context, builder Builder, program problem.Program) (*executable, error) {
	extension := strings.ToLower(filepath.Ext(program.Path))
	if info, err := os.Stat(program.Path); err == nil && info.IsDir() {
		extension = ""
	}
	if names := interpreters[extension]; names != nil {
		return script(program.Path, names)
	}
	if slices.Contains([]string{".pas", ".java", ".rs"}, extension) {
		return nil, fmt.Errorf("oigo runs Go, C, C++, Python and shell programs, not %s files", extension)
	}
	path, err := builder.Build(ctx, program)
	if err == nil {
		path, err = filepath.Abs(path)
	}
	if err != nil {
		return nil, err
	}
	return &executable{argv: []string{path}, digest: sync.OnceValues(func() ([]byte, error) { return digestFiles(path) })}, nil
}

func script(path string, interpreterNames []string) (*executable, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	digest := func() ([]byte, error) { return digestScript(path) }
	for _, name := range interpreterNames {
		if interpreter, err := exec.LookPath(name); err == nil {
			env := []string{"PATH=" + os.Getenv("PATH"), "HOME=" + os.Getenv("HOME"), "PYTHONUTF8=1"}
			return &executable{
				argv: append([]string{interpreter}, scriptArguments(path)...), env: env, digest: sync.OnceValues(digest),
				isScript: true, isPython: strings.HasPrefix(name, "python"),
			}, nil
		}
	}
	return nil, fmt.Errorf("it needs %s, which is not on the PATH", interpreterNames[0])
}

// scriptArguments spares a shell the CRs of a script that was saved on Windows.
// Unlike a clean copy, -c lets the script find its neighbours through $0.
func scriptArguments(path string) []string {
	const maxArgument = 64 << 10
	info, err := os.Stat(path)
	if err == nil && info.Mode().IsRegular() && info.Size() < maxArgument && strings.EqualFold(filepath.Ext(path), ".sh") {
		saved, _ := os.ReadFile(path) // the shell will say why not
		var clean strings.Builder
		if text.Clean(&clean, bytes.NewReader(saved)) == nil && !strings.HasPrefix(clean.String(), string(saved)) {
			return []string{"-c", clean.String(), path}
		}
	}
	return []string{path}
}

// digestScript covers all in and below the script's folder, since it may read any of that.
func digestScript(script string) ([]byte, error) {
	dir := filepath.Dir(script)
	paths, names := []string{script}, []string{filepath.Base(script)}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && name != "." && (strings.HasPrefix(entry.Name(), ".") || entry.Name() == "__pycache__") {
			return fs.SkipDir
		}
		path := filepath.Join(dir, name)
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			paths, names = append(paths, path), append(names, name)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	contents, err := digestFiles(paths...)
	sum := sha256.Sum256(fmt.Appendf(contents, "%q", names))
	return sum[:], err
}

func digestFiles(paths ...string) ([]byte, error) {
	h := sha256.New()
	for _, path := range paths {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		size, err := io.Copy(h, file)
		file.Close()
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(h, "\x00%d\x00", size)
	}
	return h.Sum(nil), nil
}

func (e *executable) command(limits sandbox.Limits, args ...string) sandbox.Command {
	return sandbox.Command{Argv: slices.Concat(e.argv, args), Env: e.env, Limits: limits}
}

// helper builds one of the problem's programs, once.
func (s *Session) helper(ctx context.Context, program *problem.Program) (*executable, error) {
	s.buildMu.Lock()
	defer s.buildMu.Unlock()
	if exe := s.helpers[program]; exe != nil {
		return exe, nil
	}
	exe, err := build(ctx, s.opts.HelperBuilder, *program)
	if compile, ok := errors.AsType[*CompileError](err); ok {
		return nil, s.helperError(program, "it does not compile:\n"+compile.Output)
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w", s.problem.Shown(program.Path), err)
	}
	s.helpers[program] = exe
	return exe, nil
}

func (s *Session) helperError(program *problem.Program, reason string) *HelperError {
	return &HelperError{Program: s.problem.Shown(program.Path), Reason: reason}
}

const (
	minHelperTime   = 30 * time.Second
	minHelperMemory = 1 << 30
	maxHelperOutput = 1 << 30
	maxIngenTime    = 10 * time.Minute
	maxIngenOutput  = 4 << 30

	sioRefereeMemory = 256 << 20
)

// helperLimits are generous, but stop a runaway before it harms the machine.
func helperLimits(test problem.Limits) sandbox.Limits {
	cpu := max(minHelperTime, 10*test.Time)
	return sandbox.Limits{CPU: cpu, Wall: cpu, Memory: max(minHelperMemory, 2*test.Memory), Output: maxHelperOutput}
}

// refereeLimits hold a sinol package's checker or interactor to the memory that it
// gets on SIO. One in another language than C++ is no measure of what runs there.
func (s *Session) refereeLimits(referee *problem.Program, test problem.Limits) sandbox.Limits {
	limits := helperLimits(test)
	if s.meter.sio && s.problem.Format == problem.Sinol && languageOf(referee.Path) == "cpp" {
		limits.Memory = sioRefereeMemory
	}
	return limits
}

// RunHelper builds one of the problem's programs, such as its Generator or
// Brute, and runs it confined, from the input file (or none, if "") into the
// output file. If it fails, the error is a [*HelperError].
func (s *Session) RunHelper(ctx context.Context, program *problem.Program, args []string, input, output string) error {
	return s.withWorker(func(w *worker) error {
		_, err := w.runHelper(ctx, program, s.override(s.problem.Limits(s.lang)), args, input, output)
		return err
	})
}

func (w *worker) runHelper(ctx context.Context, program *problem.Program, limits problem.Limits, args []string, input, output string) (read reads, err error) {
	exe, err := w.helper(ctx, program)
	if err != nil {
		return read, err
	}
	box, err := w.ownBox()
	if err != nil {
		return read, err
	}
	cmd := exe.command(helperLimits(limits), args...)
	if input != "" {
		if cmd.Stdin, err = w.openClean(input, "input"); err != nil {
			return read, err
		}
		defer cmd.Stdin.Close()
		// Only a solution, such as the model, is given an input.
		cmd.Files = sandbox.Files{Input: w.problem.InputFile, Output: w.problem.OutputFile, OrStreams: true}
	}
	if exe.isPython {
		if err := w.traceReads(&cmd, box); err != nil {
			return read, err
		}
	}
	run, err := box.Run(ctx, cmd)
	if err != nil {
		return read, err
	}
	if !run.Succeeded() {
		return read, w.helperError(program, describeHelperFailure(run, cmd.Limits))
	}
	if exe.isPython {
		read = w.tracedReads(box, program.Path)
	}
	return read, writeFile(output, func(dst io.Writer) error {
		_, err := io.Copy(dst, box.Stdout())
		return err
	})
}

func describeHelperFailure(run sandbox.Outcome, limits sandbox.Limits) string {
	switch run.Exceeded {
	case sandbox.Time:
		return "it ran for more than " + problem.FormatTime(limits.CPU)
	case sandbox.Wall:
		return "it was still waiting after " + problem.FormatTime(limits.Wall)
	case sandbox.Memory:
		return "it used more than " + problem.FormatMemory(limits.Memory) + " of memory"
	case sandbox.Output:
		return "it wrote more than " + problem.FormatMemory(limits.Output)
	case sandbox.Rules:
		return "it " + run.Violation
	}
	return describeCrash(run)
}

const maxMessage = 300

// describeCrash names how a program ended, with its own last words.
func describeCrash(run sandbox.Outcome) string {
	how := fmt.Sprintf("exit status %d", run.ExitCode)
	if run.Signal != 0 {
		how = fmt.Sprintf("killed by signal %d (%v)", int(run.Signal), run.Signal)
	}
	stderr := strings.TrimSpace(run.Stderr)
	words := cmp.Or(panicLine(stderr), stderr[strings.LastIndexByte(stderr, '\n')+1:])
	if words == "" {
		return how
	}
	return how + ": " + text.Line(words, maxMessage)
}

// panicLine returns the line in which Go's runtime says why it gave up, or "".
func panicLine(stderr string) string {
	for line := range strings.Lines(stderr) {
		if strings.HasPrefix(line, "panic: ") || strings.HasPrefix(line, "fatal error: ") {
			return line
		}
	}
	// The program's own last line may have lacked its end.
	if before, _, ok := strings.Cut(stderr, "\n\ngoroutine "); ok {
		if at := max(strings.LastIndex(before, "panic: "), strings.LastIndex(before, "fatal error: ")); at >= 0 {
			line, _, _ := strings.Cut(before[at:], "\n")
			return line
		}
	}
	return ""
}
