package load

import (
	"cmp"
	"context"
	"fmt"
	"go/build"
	"iter"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"

	"github.com/oigo-cp/oigo/internal/base/cache"
)

// archives finds the compiled standard packages in Go's build cache.
//
// Asking the go command takes longer than all the rest of a bundle, as it hashes every
// dependency. So its answers are kept in the cache as an index, one for each toolchain and
// platform. An archive's name is a hash of its content: it may vanish, but never changes.
type archives struct {
	cache   *cache.Cache // nil for none
	key     cache.Key
	files   map[string]string
	compile func(path string) (iter.Seq[*packages.Package], error)
}

const indexName = "std"

func openArchives(cacheDir, goroot, version string, compile func(string) (iter.Seq[*packages.Package], error)) *archives {
	a := &archives{files: map[string]string{}, compile: compile}
	if cacheDir == "" {
		return a
	}
	configDir, _ := os.UserConfigDir()
	goEnv, _ := os.ReadFile(cmp.Or(os.Getenv("GOENV"), filepath.Join(configDir, "go", "env"))) // most users have none
	a.cache = cache.In(cacheDir)
	a.key = cache.KeyOf(goroot, version, build.Default.GOOS, build.Default.GOARCH, os.Getenv("GOEXPERIMENT"), os.Getenv("GOFLAGS"), string(goEnv))
	for line := range strings.Lines(string(a.cache.Read(a.key, indexName))) {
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
	if a.cache != nil {
		_ = a.save() // without the index, the next run just asks again
	}
	return a.files[path], nil
}

func (a *archives) save() error {
	var text []byte
	for _, path := range slices.Sorted(maps.Keys(a.files)) {
		text = fmt.Appendf(text, "%s\t%s\n", path, a.files[path])
	}
	return a.cache.Write(a.key, indexName, text)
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
