package load

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"go/build"
	"iter"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
)

// archives finds the compiled standard packages in Go's build cache.
//
// Asking the go command takes longer than all the rest of a bundle, as it hashes every
// dependency. So its answers are kept in an index file, one for each toolchain and
// platform. An archive's name is a hash of its content: it may vanish, but never changes.
type archives struct {
	index   string // empty for none
	files   map[string]string
	compile func(path string) (iter.Seq[*packages.Package], error)
}

func openArchives(cacheDir, goroot, version string, compile func(string) (iter.Seq[*packages.Package], error)) *archives {
	a := &archives{files: map[string]string{}, compile: compile}
	if cacheDir == "" {
		return a
	}
	configDir, _ := os.UserConfigDir()
	goEnv, _ := os.ReadFile(cmp.Or(os.Getenv("GOENV"), filepath.Join(configDir, "go", "env"))) // most users have none
	key := sha256.Sum256(fmt.Appendf(nil, "%q", []string{
		goroot, version, build.Default.GOOS, build.Default.GOARCH, os.Getenv("GOEXPERIMENT"), os.Getenv("GOFLAGS"), string(goEnv),
	}))
	a.index = filepath.Join(cacheDir, fmt.Sprintf("std-%x.txt", key[:8]))
	text, _ := os.ReadFile(a.index) // it is only a shortcut
	for line := range strings.Lines(string(text)) {
		line, whole := strings.CutSuffix(line, "\n")
		if path, file, ok := strings.Cut(line, "\t"); ok && whole {
			a.files[path] = file
		}
	}
	return a
}

func (a *archives) find(path string) (string, error) {
	if stat, err := os.Stat(a.files[path]); err == nil && stat.Mode().IsRegular() && stat.Size() > 0 {
		return a.files[path], nil
	}
	compiled, err := a.compile(path)
	if err != nil {
		return "", err
	}
	delete(a.files, path)
	var failures []packages.Error
	for pkg := range compiled {
		if failures = append(failures, pkg.Errors...); pkg.ExportFile != "" {
			a.files[pkg.PkgPath] = pkg.ExportFile
		}
	}
	if a.files[path] == "" {
		return "", fmt.Errorf("the go command could not compile %s: %v", path, failures)
	}
	if a.index != "" {
		_ = a.save() // without the index, the next run just asks again
	}
	return a.files[path], nil
}

func (a *archives) save() error {
	var text strings.Builder
	for _, path := range slices.Sorted(maps.Keys(a.files)) {
		fmt.Fprintf(&text, "%s\t%s\n", path, a.files[path])
	}
	if err := os.MkdirAll(filepath.Dir(a.index), 0o700); err != nil {
		return err
	}
	temp, err := os.CreateTemp(filepath.Dir(a.index), "std-*.tmp")
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name())
	_, err = temp.WriteString(text.String())
	if err := errors.Join(err, temp.Close()); err != nil {
		return err
	}
	return os.Rename(temp.Name(), a.index)
}

// Archives returns the compiled files of packages that the program imports, standard or
// not, by import path. One that does not compile is missing. It may cost a go list run.
func (p *Program) Archives(ctx context.Context, paths []string) (map[string]string, error) {
	files := map[string]string{}
	var own []string
	for _, path := range paths {
		var err error
		if p.Std.Listed(path) == nil {
			own = append(own, path)
		} else if files[path], err = p.Std.archives.find(path); err != nil {
			return nil, err
		}
	}
	if len(own) == 0 {
		return files, nil
	}
	compiled, err := p.query.compile(ctx, own)
	if err != nil {
		return nil, err
	}
	for pkg := range compiled {
		if pkg.ExportFile != "" {
			files[pkg.PkgPath] = pkg.ExportFile
		}
	}
	return files, nil
}
