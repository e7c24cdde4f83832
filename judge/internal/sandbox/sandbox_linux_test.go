package sandbox

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

var roomy = Limits{CPU: 10 * time.Second, Wall: 10 * time.Second, Memory: 64 << 20, Output: 1 << 20}

func newBox(t *testing.T, writable ...string) *Box {
	t.Helper()
	box, err := New(writable...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := box.Close(); err != nil {
			t.Error(err)
		}
	})
	return box
}

func shell(t *testing.T, box *Box, limits Limits, script string, args ...string) (Outcome, string) {
	t.Helper()
	outcome, err := box.Run(t.Context(), Command{Argv: append([]string{"/bin/sh", "-c", script, "sh"}, args...), Limits: limits})
	if err != nil {
		t.Fatal(err)
	}
	printed, _ := io.ReadAll(box.Stdout())
	return outcome, strings.TrimSpace(string(printed))
}

// deny takes away what a container or an old kernel might.
func deny(t *testing.T, box *Box, calls string) {
	t.Helper()
	p := policy{}
	p.set(failsWith(unix.EPERM), calls)
	installed := make(chan bool)
	if len(architectures()) == 0 {
		t.Skip("no seccomp tables for this architecture")
	}
	box.launcher.jobs <- func() { installed <- installFilter(p.compile(architectures()[0], allow, allow)) }
	if !<-installed {
		t.Skip("no seccomp here")
	}
}

func TestLimitsHoldWherePtraceIsDenied(t *testing.T) {
	box := newBox(t)
	deny(t, box, "ptrace")
	brief := roomy
	brief.CPU = 50 * time.Millisecond
	for _, c := range []struct {
		script string
		limits Limits
		want   Resource
	}{
		{"echo fine", roomy, Nothing},
		{"while :; do :; done", brief, Time},
		{"x=12345678; while :; do x=$x$x; done", roomy, Memory},
		{"exec yes", roomy, Output},
	} {
		if got, _ := shell(t, box, c.limits, c.script); got.Exceeded != c.want || c.want == Nothing && !got.Succeeded() {
			t.Errorf("%s: %+v", c.script, got)
		}
	}
	if !box.launcher.untraced {
		t.Error("the launcher never fell back")
	}
}

// The test runs itself again, under a filter that hides what an old kernel lacks.
func TestLimitsHoldWithoutLandlockAndSeccomp(t *testing.T) {
	const variable = "OIGO_TEST_OLD_KERNEL"
	if os.Getenv(variable) != "" {
		if got := Shortfall(); !strings.Contains(got, "Landlock") || !strings.Contains(got, "seccomp") {
			t.Errorf("the warning is %q", got)
		}
		box := newBox(t)
		if got, printed := shell(t, box, roomy, "echo fine"); !got.Succeeded() || printed != "fine" {
			t.Errorf("%+v %q", got, printed)
		}
		if got, _ := shell(t, box, roomy, "x=12345678; while :; do x=$x$x; done"); got.Exceeded != Memory {
			t.Errorf("%+v", got)
		}
		return
	}
	if !supported().seccomp {
		t.Skip("no seccomp here")
	}
	p := policy{}
	p.set(failsWith(unix.ENOSYS), "landlock_create_ruleset seccomp")
	again := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	again.Env = append(os.Environ(), variable+"=1")
	done := make(chan struct{})
	go onThrowawayThread(func() {
		defer close(done)
		if unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != nil || !installFilter(p.compile(architectures()[0], allow, allow)) {
			t.Error("the filter was refused")
		} else if out, err := again.CombinedOutput(); err != nil {
			t.Errorf("%v\n%s", err, out)
		}
	})
	<-done
}

func TestAProgramThatCannotStartIsAnError(t *testing.T) {
	box := newBox(t)
	if _, err := box.Run(t.Context(), Command{Argv: []string{filepath.Join(t.TempDir(), "missing")}, Limits: roomy}); err == nil || !strings.Contains(err.Error(), "missing") {
		t.Errorf("got %v", err)
	}
	if got, printed := shell(t, box, roomy, "echo still usable"); !got.Succeeded() || printed != "still usable" {
		t.Errorf("%+v %q", got, printed)
	}
}

func TestAProgramCannotPauseItself(t *testing.T) {
	if !supported().ptrace {
		t.Skip("no ptrace here")
	}
	if got, printed := shell(t, newBox(t), roomy, "kill -STOP $$; echo awake"); !got.Succeeded() || printed != "awake" {
		t.Errorf("%+v %q", got, printed)
	}
}

func TestOwnStackLimitIsRestored(t *testing.T) {
	var before, after unix.Rlimit
	errBefore := unix.Getrlimit(unix.RLIMIT_STACK, &before)
	shell(t, newBox(t), roomy, "")
	if err := unix.Getrlimit(unix.RLIMIT_STACK, &after); err != nil || errBefore != nil || before != after {
		t.Errorf("%+v became %+v: %v", before, after, err)
	}
}

// Few test machines count instructions, so a clock in the same interface stands in.
func TestCounterStopsAProgram(t *testing.T) {
	usual := instructionEvents
	defer func() { instructionEvents = usual }()
	instructionEvents = func() []event { return []event{{unix.PERF_TYPE_SOFTWARE, unix.PERF_COUNT_SW_TASK_CLOCK}} }
	box := newBox(t)
	limits := roomy
	limits.Instructions = int64(50 * time.Millisecond)
	got, err := box.Run(t.Context(), Command{Argv: []string{"/bin/sh", "-c", "while :; do :; done"}, Limits: limits})
	if err != nil || !supported().ptrace {
		t.Skip("no performance events here: ", err)
	}
	if got.Exceeded != Time || got.Instructions <= limits.Instructions || got.CPU >= limits.CPU {
		t.Errorf("%+v", got)
	}
}

func TestOnlyItsOwnFilesCanBeMadeExecutable(t *testing.T) {
	if _, err := exec.LookPath("chmod"); err != nil || Shortfall() != "" || !canInjectFilter {
		t.Skip("this needs chmod and full confinement")
	}
	outside := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(outside, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	const script = `echo 'echo ran' >own; chmod +x own && ./own; chmod +x "$1" || echo refused; chmod +x "../../../../..$1" || echo refused`
	_, printed := shell(t, newBox(t), roomy, script, outside)
	if info, err := os.Stat(outside); err != nil || info.Mode() != 0o600 || printed != "ran\nrefused\nrefused" {
		t.Errorf("printed %q, and the file outside is %v, %v", printed, info, err)
	}
}
