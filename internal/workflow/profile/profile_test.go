package profile

import (
	"bytes"
	"compress/gzip"
	"go/token"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/oigo-cp/oigo/internal/target/compile"
)

const program = "package main\n\nimport sys \"os\"\n\nconst text = `a\nb`\n" + `
var time, sync = 0, 0

func main() {
	switch sys.Args[1] {
	case "exit":
		sys.Exit(len(text))
	case "panic":
		panic(text)
	case "spin":
		for {
			time += sync
		}
	}
}
`

func TestEveryWayOutLeavesAProfile(t *testing.T) {
	source, err := Instrument([]byte(program), func(line int) (token.Position, bool) {
		return token.Position{Filename: "/user/solution.go", Line: line}, true
	})
	if err != nil {
		t.Fatal(err)
	}
	compiler, err := compile.New(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	executable, err := compiler.Go(t.Context(), compile.GoFile{Source: source, Prelude: Hook})
	if err != nil {
		t.Fatal(err)
	}
	for way, status := range map[string]int{"return": 0, "exit": 3, "panic": 2, "spin": 0} {
		path, limit := filepath.Join(t.TempDir(), "cpu.prof"), time.Hour
		if way == "spin" {
			limit = 50 * time.Millisecond
		}
		cmd := exec.Command(executable, way)
		cmd.Env = Env(path, limit)
		output, _ := cmd.CombinedOutput()
		if got := cmd.ProcessState.ExitCode(); got != status {
			t.Errorf("%s: status %d, want %d\n%s", way, got, status, output)
		}
		if way == "panic" && !bytes.Contains(output, []byte("/user/solution.go:15")) {
			t.Errorf("positions are not the user's:\n%s", output)
		}
		if !isWholeGzip(path) {
			t.Errorf("%s: no whole profile", way)
		}
	}
}

func isWholeGzip(path string) bool {
	data, _ := os.ReadFile(path)
	reader, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return false
	}
	_, err = io.Copy(io.Discard, reader)
	return err == nil
}
