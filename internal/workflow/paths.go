package workflow

import (
	"os"
	"path/filepath"

	"golang.org/x/mod/modfile"
)

// shortPath returns path relative to the working folder where that is shorter.
func shortPath(path string) string {
	if wd, err := os.Getwd(); err == nil {
		if rel, err := filepath.Rel(wd, path); err == nil && len(rel) < len(path) {
			return rel
		}
	}
	return path
}

func isSameFile(info os.FileInfo, path string) bool {
	other, err := os.Stat(path)
	return err == nil && os.SameFile(info, other)
}

// modulePath returns the path of the module around dir, or "".
func modulePath(dir string) string {
	dir, err := filepath.Abs(dir)
	for ; err == nil; dir = filepath.Dir(dir) {
		if text, err := os.ReadFile(filepath.Join(dir, "go.mod")); err == nil {
			return modfile.ModulePath(text)
		}
		if filepath.Dir(dir) == dir {
			break
		}
	}
	return ""
}
