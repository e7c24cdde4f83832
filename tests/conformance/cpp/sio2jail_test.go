//go:build conformance

package cpp

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/oigo-cp/oigo/bundler"
	"github.com/oigo-cp/oigo/judge/problem"
)

// A jail runs programs under a real sio2jail, with its memory accounting and
// its list of allowed system calls. Namespaces and the instruction counter,
// which few machines offer, are off.
type jail string

func needJail(t *testing.T) jail {
	needCompiler(t)
	path := os.Getenv("OIGO_SIO2JAIL")
	if path == "" {
		t.Skip("SKIPPED: set OIGO_SIO2JAIL to a sio2jail executable")
	}
	return jail(path)
}

// run returns the program's peak address space.
// Any verdict but OK is an error. started is called once the streams are handed over.
func (j jail) run(executable string, memory int64, stdin, stdout *os.File, started func()) (peakKiB int, err error) {
	args := []string{"-o", "oiaug", "--memory-limit", fmt.Sprint(memory>>10, "K"), "--rtimelimit", "5m"}
	for _, feature := range strings.Fields("perf mount-namespace pid-namespace uts-namespace ipc-namespace net-namespace user-namespace capability-drop") {
		args = append(args, "--"+feature, "off")
	}
	var report bytes.Buffer
	cmd := exec.Command(string(j), append(args, "--", executable)...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin, stdout, &report
	err = cmd.Start()
	started()
	if err != nil {
		return 0, err
	}
	if err := cmd.Wait(); err != nil {
		return 0, fmt.Errorf("sio2jail: %w: %s", err, &report)
	}
	var verdict, skipped string
	if _, err := fmt.Sscan(report.String(), &verdict, &skipped, &skipped, &skipped, &peakKiB); err != nil || verdict != "OK" {
		return peakKiB, fmt.Errorf("sio2jail says %q", &report)
	}
	return peakKiB, nil
}

// batch runs a program from an input file, and returns what it printed.
func (j jail) batch(executable string, memory int64, input string) (output []byte, peakKiB int, err error) {
	stdin, err := os.Open(input)
	if err != nil {
		return nil, 0, err
	}
	defer stdin.Close()
	stdout, err := os.Create(executable + ".out")
	if err != nil {
		return nil, 0, err
	}
	defer stdout.Close()
	if peakKiB, err = j.run(executable, memory, stdin, stdout, func() {}); err != nil {
		return nil, 0, err
	}
	output, err = os.ReadFile(stdout.Name())
	return output, peakKiB, err
}

// interact plays a program against a sinol interactor.
func (j jail) interact(executable string, memory int64, input, interactor string) (peakKiB int, err error) {
	test, err := os.Open(input)
	if err != nil {
		return 0, err
	}
	defer test.Close()
	fromSolution, stdout, err := os.Pipe()
	if err != nil {
		return 0, err
	}
	stdin, toSolution, err := os.Pipe()
	if err != nil {
		return 0, errors.Join(err, fromSolution.Close(), stdout.Close())
	}
	closeAll := func() {
		for _, end := range []*os.File{fromSolution, stdout, stdin, toSolution} {
			end.Close()
		}
	}
	var verdict bytes.Buffer
	referee := exec.Command(interactor, "1", "3", "4")
	referee.Stdin, referee.Stdout, referee.ExtraFiles = test, &verdict, []*os.File{fromSolution, toSolution}
	if err := referee.Start(); err != nil {
		closeAll()
		return 0, err
	}
	peakKiB, err = j.run(executable, memory, stdin, stdout, closeAll)
	if err = errors.Join(err, referee.Wait()); err == nil && lineWith(verdict.String(), "") != "OK" {
		err = fmt.Errorf("the interactor says %q", &verdict)
	}
	return peakKiB, err
}

// buildForJail returns the executable of a package's C++ file, compiled with the task's library if it has one.
func buildForJail(t *testing.T, source string, memory int64, m mode, library *problem.Program) string {
	bundle, err := bundler.Bundle(t.Context(), bundler.Options{Dir: source, Lang: bundler.CPP, MemoryLimit: memory, SourceLimit: sourceLimit})
	if err != nil {
		t.Fatal(err)
	}
	dir, files := t.TempDir(), map[string][]byte{"main.cpp": bundle.Source}
	var extra []string
	if library != nil {
		extra = library.Args
		for _, path := range library.Files {
			if files[filepath.Base(path)], err = os.ReadFile(path); err != nil {
				t.Fatal(err)
			}
		}
	}
	if err := writeFiles(dir, files); err != nil {
		t.Fatal(err)
	}
	if r, err := compile(dir, m, extra...); err != nil || r.Verdict == wrong {
		t.Fatal(err, r.Detail)
	}
	return filepath.Join(dir, "program.exe")
}

func buildGo(t *testing.T, source string) string {
	executable := filepath.Join(t.TempDir(), "program")
	if messages, err := exec.Command("go", "build", "-o", executable, source).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, messages)
	}
	return executable
}

func outputOf(t *testing.T, executable string, args ...string) []byte {
	output, err := exec.Command(executable, args...).Output()
	if err != nil {
		t.Fatal(err)
	}
	return output
}

func TestConformanceMemory(t *testing.T) {
	j := needJail(t)
	sources, err := filepath.Glob("testdata/memory/*.go")
	if err != nil || len(sources) == 0 {
		t.Fatalf("no programs: %v", err)
	}
	for _, source := range sources {
		t.Run(filepath.Base(source), func(t *testing.T) {
			text, err := os.ReadFile(source)
			if err != nil {
				t.Fatal(err)
			}
			var memory int64
			if _, err := fmt.Sscanf(lineWith(string(text), "The limit is"), "// The limit is %d MB.", &memory); err != nil {
				t.Fatal(err)
			}
			memory <<= 20
			want := outputOf(t, buildGo(t, source))
			for _, m := range chosenModes(t, []mode{modeOI, mode32}) {
				got, peakKiB, err := j.batch(buildForJail(t, source, memory, m, nil), memory, os.DevNull)
				if err != nil || !bytes.Equal(got, want) {
					t.Fatalf("%s: printed %q, want %q; %v", m.name, got, want, err)
				}
				t.Logf("%s: %d KiB of %d", m.name, peakKiB, memory>>10)
			}
		})
	}
}

func TestConformanceSolutionsInJail(t *testing.T) {
	j := needJail(t)
	dirs, err := problem.Find("../../../solutions/...")
	if err != nil {
		t.Fatal(err)
	}
	for _, dir := range dirs {
		for _, m := range chosenModes(t, []mode{modeOI, mode32}) {
			t.Run(filepath.Base(dir)+"/"+m.name, func(t *testing.T) { j.judgeSolution(t, dir, m) })
		}
	}
}

func (j jail) judgeSolution(t *testing.T, dir string, m mode) {
	p, err := problem.Load(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	tests, err := p.Suite("cpp", "")
	if err != nil {
		t.Fatal(err)
	}
	executable := buildForJail(t, p.Dir, p.MemoryLimit("cpp"), m, p.Library)
	var generator, referee string // the referee of a batch problem is the solution's Go build
	if p.Generator != nil {
		generator = buildGo(t, p.Generator.Path)
	}
	if p.Interactor != nil {
		referee = buildGo(t, p.Interactor.Path)
	} else {
		referee = buildGo(t, p.Dir)
	}
	most := 0
	for _, test := range tests.Tests {
		if test.Input == "" {
			test.Input = executable + ".in"
			input := outputOf(t, generator, append([]string{fmt.Sprint(test.Seed)}, test.Args...)...)
			if err := os.WriteFile(test.Input, input, 0o666); err != nil {
				t.Fatal(err)
			}
		}
		check := j.compareWithGo
		if p.Interactor != nil {
			check = j.interact
		}
		peakKiB, err := check(executable, test.Limits.Memory, test.Input, referee)
		if err != nil {
			t.Errorf("test %s: %v", test.Name, err)
		}
		most = max(most, peakKiB)
	}
	t.Logf("%d tests, at most %d KiB of %d", len(tests.Tests), most, p.MemoryLimit("cpp")>>10)
}

func (j jail) compareWithGo(executable string, memory int64, input, goBuild string) (peakKiB int, err error) {
	output, peakKiB, err := j.batch(executable, memory, input)
	if err != nil {
		return 0, err
	}
	stdin, err := os.ReadFile(input)
	if err != nil {
		return 0, err
	}
	want, _, err := execute(runTimeout, stdin, false, goBuild)
	if got := (outcome{Output: output}); err == nil && !got.equal(want) {
		err = errors.New(difference(got, want, nil))
	}
	return peakKiB, err
}
