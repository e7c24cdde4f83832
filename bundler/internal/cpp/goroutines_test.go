package cpp_test

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// command compiles src as C++, and returns its command, which is killed if it hangs.
func command(t *testing.T, src string) *exec.Cmd {
	t.Helper()
	needCompiler(t)
	program := filepath.Join(t.TempDir(), "program")
	if err := os.WriteFile(program+".cpp", []byte(translate(t, src, installedGo())), 0o666); err != nil {
		t.Fatal(err)
	}
	if messages, err := exec.Command("g++", "-std=c++17", "-o", program, program+".cpp").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%.3000s", err, messages)
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	return exec.CommandContext(ctx, program)
}

func TestFatalErrorsEndAsInGo(t *testing.T) {
	const asleep = "fatal error: all goroutines are asleep - deadlock!\n"
	for name, c := range map[string]struct{ imports, body, want string }{
		"alone": {"", "c := make(chan int, 1); c <- 1; c <- 2", asleep},
		"with a timer that nobody waits for": {`"time"`, `c := make(chan int); go func() { c <- 1; c <- 2; select {} }()
			select { case <-c: case <-time.After(time.Hour): }; <-c; <-c`, asleep},
		"after Goexit": {`"runtime"`, "go println(1); runtime.Goexit()", "deferred\n1\nfatal error: no goroutines (main called runtime.Goexit) - deadlock!\n"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			cmd := command(t, fmt.Sprintf("package main\nimport (%s)\nfunc main() { defer println(\"deferred\"); %s }", c.imports, c.body))
			if output, _ := cmd.CombinedOutput(); string(output) != c.want || cmd.ProcessState.ExitCode() != 2 {
				t.Errorf("printed %q and ended with %v, want %q and status 2", output, cmd.ProcessState, c.want)
			}
		})
	}
}

func TestGoroutineThatWaitsForInputLetsOthersRun(t *testing.T) {
	t.Parallel()
	cmd := command(t, `package main
import "fmt"
func main() {
	answers := make(chan int)
	go func() {
		for x := 0; ; answers <- x {
			fmt.Scan(&x)
		}
	}()
	for question := 1; question < 100; question = <-answers {
		fmt.Println(question)
	}
}`)
	answers, err := cmd.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	questions, err := cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	var asked []string
	for lines := bufio.NewScanner(questions); lines.Scan(); {
		asked = append(asked, lines.Text())
		fmt.Fprintln(answers, lines.Text()+"0")
	}
	if err := cmd.Wait(); err != nil || strings.Join(asked, " ") != "1 10" {
		t.Errorf("asked %q and ended with %v, want 1 and 10", asked, err)
	}
}

// With timers a recursive function polls as it starts, so another goroutine may run before it recovers.
func TestPanicIsRecoveredOnlyByItsOwnGoroutine(t *testing.T) {
	t.Parallel()
	cmd := command(t, `package main
import "time"
func rescue(depth int, count *int) {
	if recover() != nil { *count++ }
	if depth > 0 { rescue(depth-1, count) }
}
func try(count *int) { defer rescue(1, count); panic("lost") }
func rescued() (count int) {
	for range 3000 { try(&count) }
	return count
}
func main() {
	counts := make(chan int)
	for range 2 { go func() { counts <- rescued() }() }
	time.Sleep(1)
	println(rescued(), <-counts, <-counts)
}`)
	if output, err := cmd.CombinedOutput(); err != nil || string(output) != "3000 3000 3000\n" {
		t.Errorf("printed %q and ended with %v, want 3000 three times", output, err)
	}
}

// The stack of a goroutine ends at a fault, and not in the stack of the one that was started next.
func TestEndlessRecursionInAGoroutineCrashes(t *testing.T) {
	t.Parallel()
	cmd := command(t, `package main
func endless(n int) int { var wide [5000]int; wide[n%5000] = n; return endless(n+1) + wide[n%7] }
func main() {
	turn := make(chan int)
	go func() { turn <- endless(<-turn) }()
	go func() { turn <- 0; select {} }()
	select {}
}`)
	limited := exec.CommandContext(t.Context(), "sh", "-c", `ulimit -s 8192 && exec "$0"`, cmd.Path)
	if err := limited.Run(); err == nil || !strings.Contains(err.Error(), "segmentation fault") {
		t.Errorf("ended with %v, want a segmentation fault", err)
	}
}

func TestProgramPaysOnlyForTheConcurrencyThatItUses(t *testing.T) {
	for _, c := range []struct{ imports, body, unused string }{
		{`"sync"`, "var m sync.Mutex; var once sync.Once; m.Lock(); once.Do(m.Unlock)", "sched_"},
		{`"sync/atomic"`, "var n atomic.Int64; println(n.Add(1))", "sched_"},
		{`"time"`, "time.Sleep(1)", "sched_"},
		{"", "c := make(chan int, 9); c <- 1; println(<-c)", "Fiber"},
		{"", "c := make(chan int); go func() { c <- 1 }(); println(<-c)", "sleepers"},
		{"", "c := make(chan int); go func() { c <- 1 }(); <-c", "markFrom"},
	} {
		if src := fmt.Sprintf("package main\nimport (%s)\nfunc main() { %s }", c.imports, c.body); strings.Contains(translate(t, src, installedGo()), c.unused) {
			t.Errorf("the file for %q has %s", c.body, c.unused)
		}
	}
}
