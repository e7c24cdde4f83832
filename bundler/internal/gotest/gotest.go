// Package gotest loads, builds and runs small programs for the tests of the bundler's stages.
package gotest

import (
	"go/importer"
	"go/types"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
)

// Output builds src with the go command and the flags, runs it, and returns its standard output.
func Output(t *testing.T, goCommand string, src []byte, flags ...string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "main.go"), src, 0o644); err != nil {
		t.Fatal(err)
	}
	run := exec.Command(goCommand, append(append([]string{"run"}, flags...), "main.go")...)
	run.Dir = dir
	run.Env = append(os.Environ(), "GOROOT=", "GOFLAGS=", "GOWORK=off")
	out, err := run.Output()
	if exit, ok := err.(*exec.ExitError); ok { //nolint:errorlint // Output does not wrap it
		t.Fatalf("%s: %v\n%s\n%s", run, err, exit.Stderr, src)
	} else if err != nil {
		t.Fatal(err)
	}
	return string(out)
}

// Importer imports standard packages, each once for all the tests of a package.
var Importer types.Importer = &lockedImporter{importer: importer.Default()}

type lockedImporter struct {
	sync.Mutex
	importer types.Importer
	packages map[string]*types.Package
}

func (i *lockedImporter) Import(path string) (*types.Package, error) {
	i.Lock()
	defer i.Unlock()
	if pkg := i.packages[path]; pkg != nil {
		return pkg, nil
	}
	pkg, err := i.importer.Import(path)
	if i.packages == nil {
		i.packages = map[string]*types.Package{}
	}
	i.packages[path] = pkg
	return pkg, err
}
