package workflow

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/oigo-cp/oigo/internal/target/preset"
)

func TestTargetsFollowThePrecedence(t *testing.T) {
	for _, c := range []struct {
		workspace, problem string
		flags              Settings
		want               string
	}{
		{"", "", Settings{}, "go:go"},
		{"for: cf", "", Settings{}, "codeforces:go1.22"},
		{"for: cf", "for: [SIO2, go, sio]", Settings{}, "sio:cpp go:go"},
		{"for: cf", "for: sio", Settings{For: "kattis"}, "kattis:go1.24"},
		{"", "for: atcoder", Settings{GoVersion: "1.20"}, "atcoder:go1.20"},
		{"", "for: [sio, go]", Settings{GoVersion: "1.20"}, "go:go1.20"},
		{"", "for: [go, sio]", Settings{Lang: preset.CPP}, "sio:cpp"},
		{"", "for: [go, sio]", Settings{Source: "a.cpp"}, "sio:cpp"},
		{"", "for: sio", Settings{Lang: preset.Go}, "sio:go"},
		{"", "", Settings{Lang: preset.CPP}, "cpp:cpp"},
	} {
		t.Chdir(t.TempDir())
		writeFiles(t, map[string]string{"oigo.yml": c.workspace, "p/problem.yml": c.problem, "a.cpp": ""})
		job, err := Open(t.Context(), "p", c.flags)
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, j := range job.All() {
			got = append(got, fmt.Sprintf("%s:%s%s", j.Target.Name, j.Target.Lang, j.Target.GoVersion))
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%+v gave %v", c, got)
		}
	}
}

func TestOnlyAFileThatStandsAloneIsReady(t *testing.T) {
	t.Chdir(t.TempDir())
	for imported, want := range map[string]bool{"math/big": true, "contest/lib": false, "example.com/lib": false} {
		writeFiles(t, map[string]string{"go.mod": "module contest", "a/a.go": fmt.Sprintf("package main; import %q", imported)})
		if got := standsAlone(filepath.Join("a", "a.go")); got != want {
			t.Errorf("importing %s: %v, want %v", imported, got, want)
		}
	}
}

func writeFiles(t *testing.T, files map[string]string) {
	t.Helper()
	for name, text := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}
