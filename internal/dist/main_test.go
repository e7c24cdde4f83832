package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// The conformance run does this for every platform, from a clone that it then deletes.
func TestInstallFromArchive(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("this test reads the .tar.gz form")
	}
	t.Chdir(filepath.Join("..", ".."))
	dist, home := t.TempDir(), t.TempDir()
	if err := release(dist, []string{runtime.GOOS + "/" + runtime.GOARCH}); err != nil {
		t.Fatal(err)
	}
	name := "oigo-" + runtime.GOOS + "-" + runtime.GOARCH + ".tar.gz"
	archive := must(os.ReadFile(filepath.Join(dist, name)))
	if got, want := string(must(os.ReadFile(filepath.Join(dist, "SHA256SUMS")))), fmt.Sprintf("%x  %s\n", sha256.Sum256(archive), name); got != want {
		t.Errorf("SHA256SUMS holds %q, want %q", got, want)
	}
	members := tar.NewReader(must(gzip.NewReader(bytes.NewReader(archive))))
	program := must(members.Next())
	if err := os.WriteFile(filepath.Join(home, program.Name), must(io.ReadAll(members)), program.FileInfo().Mode()); err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct{ args, want string }{
		{"--version", "oigo version "}, {"new sum", "Made sum"}, {"judge sum", "OK"},
	} {
		cmd := exec.Command(filepath.Join(home, "oigo"), strings.Fields(step.args)...)
		cmd.Dir, cmd.Env = home, append(os.Environ(), "OIGO_CACHE="+filepath.Join(home, "cache"), "GOPROXY=off")
		if out, err := cmd.CombinedOutput(); err != nil || !strings.Contains(string(out), step.want) {
			t.Fatalf("oigo %s: %v\n%s", step.args, err, out)
		}
	}
}

func TestZipReadsBack(t *testing.T) {
	archive := must(packZip([]member{{"oigo.exe", 0o755, []byte("program")}, {"docs/a.md", 0o644, []byte("page")}}))
	files := must(zip.NewReader(bytes.NewReader(archive), int64(len(archive))))
	if program, page := must(fs.ReadFile(files, "oigo.exe")), must(fs.ReadFile(files, "docs/a.md")); string(program) != "program" || string(page) != "page" {
		t.Errorf("got %q and %q", program, page)
	}
}
