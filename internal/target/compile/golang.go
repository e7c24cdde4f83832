package compile

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"

	"github.com/oigo-cp/oigo/internal/base/cache"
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
		return []file{{"first.go", f.Prelude}, {"main.go", f.Source}} // the order of their names is that of start-up
	}
	return []file{{"main.go", f.Source}}
}

// Go compiles a file and returns the executable's path.
func (c *Compiler) Go(ctx context.Context, f GoFile) (string, error) {
	tools, err := c.goToolchain(ctx, f.Dir)
	if err != nil {
		return "", err
	}
	language := tools.language(f.Version)
	key := cache.KeyOf(recipe, "go", tools.identity(), language, string(f.Source), string(f.Prelude))
	if path, ok := c.findProgram(key); ok {
		return path, nil
	}

	files := f.files()
	// The go line gives the runtime the defaults of that release.
	dir, err := c.prepare(append(files, file{"go.mod", []byte("module solution\n\ngo " + language + "\n")})...)
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(dir)

	// Debug information is most of a link's time, and stack traces do without it.
	// The go command's own -trimpath would compile the standard library a second time.
	flags := `-dwarf=false -lang=go` + language + ` "-trimpath=` + dir + `"`
	command := []string{tools.command(), "build", "-gcflags=" + flags, "-ldflags=-s -w", "-o", programName}
	for _, file := range files {
		command = append(command, file.name)
	}
	if output, err := goLimits.run(ctx, dir, append(tools.env(), "GOTMPDIR="+dir), command...); err != nil {
		return "", goLimits.goFailure("go build", output, err)
	}
	return c.cache.Keep(key, filepath.Join(dir, programName))
}

var (
	// Go's collector does not check every request for memory, and crashes when one is denied.
	collectorCrash = regexp.MustCompile(`(?s)SIGSEGV: segmentation violation\nPC=[^\n]*\n\n[^\n]*\n[^\n]*\n\truntime/m(gc|heap|spanset|fixalloc).*`)
	packageHeading = regexp.MustCompile(`(?m)^(#|package) command-line-arguments\n\s*`)
	quotesSource   = regexp.MustCompile(`(?m)^\S+\.go:\d+:`)
	blamesSource   = regexp.MustCompile(`\.go:\d+|command-line-arguments|main[._]main|relocation target|too much data`)
)

// goFailure tells a tool's rejection of the source from a fault of the machine.
func (l limits) goFailure(tool, output string, err error) error {
	output = collectorCrash.ReplaceAllString(output, "out of memory")
	// The rest of the output would be the tool's own stack.
	if reason := exhausted.FindString(fmt.Sprint(output, "\n", err)); rejected(err) && reason != "" && !quotesSource.MatchString(output) {
		return &Error{fmt.Sprintf("%s: %s\n%v", tool, reason, l)}
	}
	if rejected(err) && blamesSource.MatchString(output) {
		return &Error{packageHeading.ReplaceAllString(output, "")}
	}
	return fmt.Errorf("%s: %w\n%s", tool, err, output)
}
