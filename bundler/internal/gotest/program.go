package gotest

import (
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/oigo-cp/oigo/bundler/internal/load"
	"github.com/oigo-cp/oigo/bundler/internal/prune"
	"github.com/oigo-cp/oigo/internal/base/cache"
)

// Unpack writes a txtar archive to a new folder.
func Unpack(t *testing.T, archive string) string {
	t.Helper()
	files, err := txtar.FS(txtar.Parse([]byte(archive)))
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	return dir
}

// Module is Unpack, with a go.mod for module m unless the archive has its own.
func Module(t *testing.T, archive string) string {
	t.Helper()
	dir := Unpack(t, archive)
	modFile := filepath.Join(dir, "go.mod")
	if _, err := os.Stat(modFile); err != nil {
		if err := os.WriteFile(modFile, []byte("module m\n\ngo 1.26\n"), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// Program returns the live part of the main package at the top of a Module.
func Program(t *testing.T, archive string) *prune.Program {
	t.Helper()
	cacheDir, _ := cache.Root()
	loaded, err := load.Load(t.Context(), Module(t, archive), load.Options{CacheDir: cacheDir})
	if err != nil {
		t.Fatal(err)
	}
	program, err := prune.Prune(loaded, false)
	if err != nil {
		t.Fatal(err)
	}
	return program
}
