package compile

import (
	"context"
	"go/build"
	"os"
	"path/filepath"
	"slices"
)

// TryGo compiles the Go file or package at path where it stands, under a
// helper's limits, and keeps nothing. Twenty lines can take a type checker
// gigabytes or hours, and the bundler's runs in this process, where nothing can
// stop it. So code from a stranger comes here first.
func TryGo(ctx context.Context, path string) error {
	return limits{cpu: HelperTime, memory: HelperMemory, heapOnly: true}.tryGo(ctx, path)
}

func (l limits) tryGo(ctx context.Context, path string) error {
	const tag = "judge" // as when bundling
	dir, names := filepath.Dir(path), []string{filepath.Base(path)}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		constraints := build.Default
		constraints.BuildTags = []string{tag}
		pkg, err := constraints.ImportDir(path, 0)
		if err != nil {
			return &Error{err.Error()}
		}
		dir, names = path, slices.Concat(pkg.GoFiles, pkg.CgoFiles)
	}
	// Named files need no go.mod, and follow one if there is one.
	command := []string{"go", "list", "-buildvcs=false", "-tags=" + tag, "-p=2", "-export", "-f={{/* only errors */}}"}
	for _, name := range names {
		command = append(command, "./"+name)
	}
	output, err := l.run(ctx, dir, []string{"GO111MODULE=on", "CGO_ENABLED=0"}, command...)
	if err != nil {
		return l.goFailure("go list", output, err)
	}
	return nil
}
