package compile

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"github.com/oigo-cp/oigo/internal/cache"
)

// A GoFile is a whole program that imports only the standard library.
type GoFile struct {
	Source []byte
	// Prelude is an optional second file of the package, initialised first.
	Prelude []byte
	// Version is the language version, such as "1.18"; empty for the newest.
	Version string
	// Dir is the folder that the source came from. Its go.mod may choose the toolchain.
	Dir string
}

// files names the sources as compiler messages and stack traces will.
func (f GoFile) files() []file {
	if f.Prelude != nil {
		return []file{{"prelude.go", f.Prelude}, {"main.go", f.Source}}
	}
	return []file{{"main.go", f.Source}}
}

// Go compiles a file and returns the executable's path.
//
// It runs the compiler and the linker itself. "go build" would spend a third
// as long again on finding, at every edit, the same standard packages.
func (c *Compiler) Go(ctx context.Context, f GoFile) (string, error) {
	tools, err := c.goToolchain(ctx, f.Dir)
	if err != nil {
		return "", err
	}
	language := tools.language(f.Version)
	key := cache.KeyOf(recipe, "go", tools.identity(), language, string(f.Source), string(f.Prelude))
	if path, ok := c.cache.Find(key, programName); ok {
		return path, nil
	}

	files := f.files()
	imports, err := c.resolveImports(ctx, tools, language, files)
	if err != nil {
		return "", err
	}
	dir, err := c.prepare(append(files, file{importsName, []byte(imports)})...)
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(dir)

	// Debug information is most of a link's time, and stack traces do without it.
	compile := []string{
		tools.tool("compile"), "-p=main", "-complete", "-nolocalimports", "-lang=go" + language, "-dwarf=false",
		fmt.Sprint("-c=", min(4, runtime.GOMAXPROCS(0))), "-trimpath=" + dir, "-importcfg=" + importsName, "-pack", "-o=main.a",
	}
	for _, file := range files {
		compile = append(compile, file.name)
	}
	link := []string{
		tools.tool("link"), "-s", "-w", "-X=runtime.godebugDefault=" + imports.godebug(),
		"-importcfg=" + importsName, "-o=" + programName, "main.a",
	}
	for _, command := range [][]string{compile, link} {
		if output, err := goLimits.run(ctx, dir, tools.env(), command...); err != nil {
			return "", goLimits.goFailure(filepath.Base(command[0]), output, err)
		}
	}
	return c.cache.Keep(key, filepath.Join(dir, programName))
}
