//go:build conformance && linux

package judging

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/elastic/go-seccomp-bpf/arch"

	"github.com/oigo-cp/oigo/judge"
	"github.com/oigo-cp/oigo/judge/problem"
)

// A pair is one run as each of the two judges saw it.
type pair struct {
	input     string
	ours      judge.TestResult
	verdict   judge.Verdict
	memoryKiB int64
}

// runInBoth takes sio2jail's output for the answer that our run must give.
func runInBoth(t *testing.T, source string, flags []string, limitKiB int64, inputs []string) []pair {
	sio2jail := given(t, "OIGO_SIO2JAIL")
	opts := options(t, flags...)
	opts.MemoryLimit = limitKiB << 10
	exe, err := opts.Builder.Build(t.Context(), problem.Program{Path: source})
	if err != nil && len(flags) > 0 {
		t.Skipf("SKIPPED: cannot compile with %s: %v", flags, err)
	}
	check(t, err)

	dir := t.TempDir()
	pairs := make([]pair, len(inputs))
	for i, input := range inputs {
		var output, report bytes.Buffer
		write(t, filepath.Join(dir, "tests", fmt.Sprint(i, ".in")), input+"\n")
		stdin, err := os.Open(filepath.Join(dir, "tests", fmt.Sprint(i, ".in")))
		check(t, err)
		cmd := exec.Command(sio2jail, "--perf", "off", "--mount-namespace", "off", "-o", "oiaug", "--rtimelimit", "60s", "-m", fmt.Sprint(limitKiB, "K"), "--", exe)
		cmd.Dir, cmd.Env, cmd.Stdin, cmd.Stdout, cmd.Stderr = dir, []string{}, stdin, &output, &report
		check(t, cmd.Run(), stdin.Close())
		var unused int
		pairs[i].input = input
		_, err = fmt.Fscan(&report, &pairs[i].verdict, &unused, &unused, &unused, &pairs[i].memoryKiB)
		check(t, err)
		write(t, filepath.Join(dir, "tests", fmt.Sprint(i, ".out")), output.String())
	}
	for i, test := range run(t, load(t, dir), source, opts).Tests {
		pairs[i].ours = test
	}
	return pairs
}

func wordSizes(t *testing.T) map[*arch.Info][]string {
	header, err := filepath.Abs("testdata/own_buffers.h")
	check(t, err)
	return map[*arch.Info][]string{arch.X86_64: nil, arch.I386: {"-m32", "-include", header}}
}

// newerLibc are the calls that oigo lets a 32-bit program make, since the local C
// library makes them where the judge's makes permitted ones.
var newerLibc = []string{"statx", "fstatat64", "clock_gettime64"}

func TestConformanceMemoryAgainstSio2jail(t *testing.T) {
	programs := map[string][]string{
		"../../../judge/testdata/actor.cpp": {
			"say 1", "allocate 1", "allocate 30", "allocate 60", "allocate 64", "allocate 500", "reserve 3", "reserve 50", "reserve 70", "reserve 2000",
			"allocate 40 free 0 allocate 40", "allocate 1 grow 20 grow 55", "allocate 1 grow 100", "nibble 100", "nibble 50000", "nibble 1000000",
			"recurse 1000", "recurse 250000", "recurse 10000000", "allocate 20 crash 0", "allocate 20 abort 0",
			"fork 0", "thread 0", "exec 0", "close 0", "close 5", "handler 0", "seek 0", "advise 0",
		},
		"testdata/large_array.cpp": {"0", "1000", "100000", "1000000", "3000000"},
	}
	runs, worst := 0, int64(0)
	for a, flags := range wordSizes(t) {
		for source, inputs := range programs {
			for _, limitKiB := range []int64{32 << 10, 64 << 10} {
				for _, p := range runInBoth(t, source, flags, limitKiB, inputs) {
					runs++
					// A program too large even to start is RE there, and we name the cause.
					if p.verdict == judge.RE && p.memoryKiB == 0 {
						p.verdict = judge.MLE
					}
					gap := max(p.ours.Memory>>10-p.memoryKiB, p.memoryKiB-p.ours.Memory>>10)
					// Past the limit, the figure only says when a program was stopped.
					if p.verdict == judge.MLE {
						gap = 0
					}
					if worst = max(worst, gap); p.ours.Verdict != p.verdict || gap > max(256, p.memoryKiB/100) {
						t.Errorf("%s %s %q under %d KiB: sio2jail says %s %d KiB, we say %s %d KiB %s",
							a.Name, filepath.Base(source), p.input, limitKiB, p.verdict, p.memoryKiB, p.ours.Verdict, p.ours.Memory>>10, p.ours.Message)
					}
				}
			}
		}
	}
	t.Logf("%d runs compared; memory differs by %d KiB at most", runs, worst)
}

// The calls tried are those that a solution or its libc might make. With the
// arguments that they get, none reaches beyond the program itself.
func TestConformanceRulesAgainstSio2jail(t *testing.T) {
	list, err := os.ReadFile("testdata/syscalls.txt")
	check(t, err)
	for a, flags := range wordSizes(t) {
		var inputs, names []string
		for name := range strings.FieldsSeq(string(list)) {
			if number, exists := a.SyscallNames[name]; exists && (a != arch.I386 || !slices.Contains(newerLibc, name)) {
				inputs, names = append(inputs, fmt.Sprint(number, " 0"), fmt.Sprint(number, " 15")), append(names, name, name)
			}
		}
		forbidden := 0
		for i, p := range runInBoth(t, "testdata/syscall.cpp", flags, 64<<10, inputs) {
			if p.verdict == judge.RV {
				forbidden++
			}
			if p.ours.Verdict != p.verdict {
				t.Errorf("%s %s (%s): sio2jail says %s, we say %s %s", a.Name, names[i], p.input, p.verdict, p.ours.Verdict, p.ours.Message)
			}
		}
		if forbidden == len(inputs) {
			t.Errorf("%s: the program is stopped before it makes its call", a.Name)
		}
		t.Logf("%s: %d calls of %d system calls compared, %d of them forbidden", a.Name, len(inputs), len(inputs)/2, forbidden)
	}
}
