package cpp_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var (
	crashMessage = regexp.MustCompile(`(?m)^(?:panic|fatal error): .*`)
	usersFrame   = regexp.MustCompile(`(?m)^main\..*\n\t.*main\.go:(\d+)`)
)

// crashOf returns a program's message, and then the line of each of the user's calls in the first goroutine shown.
func crashOf(program string, args ...string) []string {
	output, _ := exec.Command(program, args...).CombinedOutput()
	crash := []string{crashMessage.FindString(string(output))}
	_, frames, _ := strings.Cut(string(output), "\ngoroutine ")
	frames, _, _ = strings.Cut(frames, "\ngoroutine ")
	for _, frame := range usersFrame.FindAllStringSubmatch(frames, -1) {
		crash = append(crash, frame[1])
	}
	return crash
}

// The program crashes in another way for each number that it is given.
func TestTracedPanicsGiveGosMessageAndLines(t *testing.T) {
	t.Parallel()
	needCompiler(t)
	src, err := os.ReadFile("testdata/crashes.go")
	if err != nil {
		t.Fatal(err)
	}
	options := installedGo()
	options.TracePanics = true
	dir := t.TempDir()
	for name, text := range map[string]string{"main.go": string(src), "main.cpp": translate(t, string(src), options)} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for _, command := range [][]string{{"go", "build", "-o", "go", "main.go"}, {"g++", "-std=c++17", "-o", "cpp", "main.cpp"}} {
		compile := exec.Command(command[0], command[1:]...)
		compile.Dir = dir
		if messages, err := compile.CombinedOutput(); err != nil {
			t.Fatalf("%v: %v\n%.3000s", command, err, messages)
		}
	}
	for way := range strings.Count(string(src), "\n\tcase ") {
		want := crashOf(filepath.Join(dir, "go"), strconv.Itoa(way))
		if len(want) < 2 {
			t.Errorf("case %d does not crash in Go", way)
		}
		if diff := cmp.Diff(want, crashOf(filepath.Join(dir, "cpp"), strconv.Itoa(way))); diff != "" {
			t.Errorf("case %d (-Go +C++):\n%s", way, diff)
		}
	}
}
