//go:build unix

package judge_test

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/oigo-cp/oigo/judge"
	"github.com/oigo-cp/oigo/judge/internal/sandbox"
)

func needConfinement(t *testing.T) {
	t.Helper()
	needLinux(t)
	if shortfall := sandbox.Shortfall(); shortfall != "" {
		t.Skip(shortfall)
	}
}

func TestNoWritingElsewhereAndNoNetwork(t *testing.T) {
	needConfinement(t)
	outside := t.TempDir()
	precious := filepath.Join(outside, "precious")
	writeFile(t, precious, "kept")
	t.Setenv("SECRET", "token")
	play(t, "", judge.Options{Parallel: 1},
		scene{"write notes x; write $TMPDIR/more x; write /dev/null x", "done\ndone\ndone", judge.OK, ""},
		scene{"exists notes", "false", judge.OK, ""},
		scene{"write " + outside + "/new x; write ../new x", "refused\nrefused", judge.OK, ""},
		scene{"write " + precious + " x; remove " + precious + "; chmod " + precious, "refused\nrefused\nrefused", judge.OK, ""},
		scene{"socket 1; socket 2", "refused\nrefused", judge.OK, ""},
		scene{"save /dev/stdout direct", "direct", judge.OK, ""},
		scene{"say [$SECRET]", "[]", judge.OK, ""},
	)
	entries, _ := os.ReadDir(outside)
	if contents, _ := os.ReadFile(precious); string(contents) != "kept" || len(entries) != 1 {
		t.Errorf("outside there is now %q among %d files", contents, len(entries))
	}
	writeFile(t, filepath.Join(outside, "the judge itself is still free"), "")
}

func TestLimitsCoverChildrenAndFiles(t *testing.T) {
	needConfinement(t)
	play(t, "-- problem.yml --\nmemory: 1GB\ntime: 10s\noutput: 2MB", judge.Options{},
		scene{"repeat 100 spawn sleep 100000", "", judge.RV, "processes"},
		scene{"threads 2000; sleep 100000", "", judge.RV, "threads"},
		scene{"flood 100 big", "", judge.OLE, ""},
		scene{"flood 1 a; flood 1 b; flood 1 c; sleep 100000", "", judge.OLE, ""},
	)
	play(t, tightLimits, judge.Options{}, scene{"spawn burn 100000; sleep 100000", "", judge.TLE, "time limit"})
	play(t, tightLimits, judge.Options{TimeLimit: time.Minute}, scene{"spawn allocate 100; sleep 100000", "", judge.MLE, ""})
}

// family is a problem whose solution starts a child, and both then announce themselves in dir.
func family(t *testing.T, ending string) (dir string) {
	dir = folder(t, "-- problem.yml --\ntime: 300ms\n-- tests/1.out --")
	writeFile(t, dir+"/tests/1.in", strings.ReplaceAll("spawn announce @/child;sleep 100000000\nawait @/child\nannounce @/parent\n"+ending, "@", dir))
	return dir
}

func eventually(t *testing.T, what string, condition func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !condition(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Error("never happened: " + what)
			return
		}
	}
}

func awaitFamily(t *testing.T, dir string) {
	eventually(t, "the solution started", func() bool {
		_, err := os.Stat(dir + "/parent")
		return err == nil
	})
}

func familyIsGone(t *testing.T, dir string) bool {
	for _, member := range []string{"parent", "child"} {
		pid, err := os.ReadFile(filepath.Join(dir, member))
		if err != nil {
			t.Fatal(err)
		}
		if status, err := os.ReadFile("/proc/" + string(pid) + "/status"); err == nil && !strings.Contains(string(status), "zombie") {
			return false
		}
	}
	return true
}

func TestNoProcessIsLeftBehind(t *testing.T) {
	needConfinement(t)
	for ending, want := range map[string]judge.Verdict{"exit 0": judge.OK, "burn 100000": judge.TLE} {
		dir := family(t, ending)
		if got := run(t, dir, judge.Options{Writable: []string{dir}}).Verdict; got != want || !familyIsGone(t, dir) {
			t.Errorf("after %q: %s, all gone: %v", ending, got, familyIsGone(t, dir))
		}
	}
}

func TestCancellingLeavesNothingBehind(t *testing.T) {
	needConfinement(t)
	dir, temp := family(t, "sleep 100000000"), t.TempDir()
	t.Setenv("TMPDIR", temp)
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		awaitFamily(t, dir)
		cancel()
	}()
	_, err := try(ctx, dir, judge.Options{Writable: []string{dir}, TimeLimit: time.Hour})
	if left, _ := os.ReadDir(temp); !errors.Is(err, context.Canceled) || !familyIsGone(t, dir) || len(left) > 0 {
		t.Errorf("error %v, all gone: %v, files left: %v", err, familyIsGone(t, dir), left)
	}
}

const doomedJudgeVariable = "OIGO_TEST_DOOMED_JUDGE"

func judgeUntilKilled(dir string) {
	binDir = os.Args[1]
	_, err := try(context.Background(), dir, judge.Options{Writable: []string{dir}, TimeLimit: time.Hour})
	panic(err)
}

func TestNoProcessOutlivesAKilledJudge(t *testing.T) {
	needConfinement(t)
	dir := family(t, "sleep 100000000")
	doomed := exec.Command(os.Args[0], binDir)
	doomed.Env = append(os.Environ(), doomedJudgeVariable+"="+dir, "TMPDIR="+t.TempDir())
	if err := doomed.Start(); err != nil {
		t.Fatal(err)
	}
	awaitFamily(t, dir)
	if familyIsGone(t, dir) {
		t.Error("the solution is gone before the judge is")
	}
	if err := doomed.Process.Signal(syscall.SIGKILL); err != nil || doomed.Wait() == nil {
		t.Fatalf("killing the judge: %v", err)
	}
	eventually(t, "the solution and its child died", func() bool { return familyIsGone(t, dir) })
}
