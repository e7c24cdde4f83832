package compile

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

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

// These are what compiler messages and stack traces call the files.
const (
	goFileName  = "main.go"
	preludeName = "before.go"
)

// judgeEnv shields a build from the user's settings, which a judge would not have.
var judgeEnv = []string{
	"GOENV=off", "GOFLAGS=", "GOEXPERIMENT=", "GOWORK=off", "GO111MODULE=on", "GOTOOLCHAIN=local", "GOPROXY=off",
	"GOOS=", "GOARCH=", "GOAMD64=", "GOARM64=", "GO386=", "GOARM=", "GOFIPS140=", "CGO_ENABLED=0",
}

// Go compiles a file and returns the executable's path.
func (c *Compiler) Go(ctx context.Context, f GoFile) (string, error) {
	tools, err := c.goToolchain(ctx, f.Dir)
	if err != nil {
		return "", err
	}
	language := tools.language(f.Version)
	key := cache.KeyOf(recipe, "go", tools.GOVERSION, stamp(tools.command()), language, string(f.Source), string(f.Prelude))
	if path, ok := c.cache.Find(key, executableName()); ok {
		return path, nil
	}

	// The go line gives the runtime the defaults of that release.
	files := []file{{"go.mod", []byte("module solution\n\ngo " + language + "\n")}, {goFileName, f.Source}}
	// Debug information is most of a link's time, and stack traces do without it.
	command := []string{tools.command(), "build", "-buildvcs=false", "-gcflags=-dwarf=false -lang=go" + language, "-ldflags=-s -w", "-o", executableName()}
	if f.Prelude != nil {
		files, command = append(files, file{preludeName, f.Prelude}), append(command, preludeName)
	}
	dir, err := c.prepare(files...)
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(dir)
	output, err := run(ctx, dir, append(tools.env(), "GOTMPDIR="+dir), append(command, goFileName)...)
	switch {
	case rejected(err) && blamesSource.MatchString(output):
		return "", &Error{packageHeading.ReplaceAllString(output, "")}
	case err != nil:
		return "", fmt.Errorf("go build: %w\n%s", err, output)
	}
	return c.cache.Keep(key, filepath.Join(dir, executableName()))
}

var (
	packageHeading = regexp.MustCompile(`(?m)^(#|package) command-line-arguments\n`)
	blamesSource   = regexp.MustCompile(`main\.go:\d+|command-line-arguments`)
)

// GoVersions returns the version of the toolchain that compiles code from dir,
// such as "1.26.8", and the language version that it uses for the wanted one.
func (c *Compiler) GoVersions(ctx context.Context, dir, wanted string) (installed, language string, err error) {
	tools, err := c.goToolchain(ctx, dir)
	if err != nil {
		return "", "", err
	}
	return strings.TrimPrefix(tools.GOVERSION, "go"), tools.language(wanted), nil
}

// A goToolchain is what "go env" says of an installed Go.
type goToolchain struct {
	GOROOT, GOVERSION, GOCACHE string
}

func (c *Compiler) goToolchain(ctx context.Context, dir string) (*goToolchain, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if known := c.toolchains[dir]; known != nil {
		return known, nil
	}
	cmd := exec.CommandContext(ctx, "go", "env", "-json", "GOROOT", "GOVERSION", "GOCACHE")
	cmd.Dir = dir
	out, err := cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return nil, fmt.Errorf("go env: %w\n%s", err, exit.Stderr)
	} else if errors.Is(err, exec.ErrNotFound) {
		return nil, errors.New("go is not on the PATH; install it from https://go.dev/dl")
	} else if err != nil {
		return nil, fmt.Errorf("go env: %w", err)
	}
	tools := new(goToolchain)
	if err := json.Unmarshal(out, tools); err != nil {
		return nil, fmt.Errorf("go env: %w", err)
	}
	c.toolchains[dir] = tools
	return tools, nil
}

func (t *goToolchain) command() string {
	if runtime.GOOS == "windows" {
		return filepath.Join(t.GOROOT, "bin", "go.exe")
	}
	return filepath.Join(t.GOROOT, "bin", "go")
}

func (t *goToolchain) env() []string {
	return append([]string{"GOROOT=" + t.GOROOT, "GOCACHE=" + t.GOCACHE}, judgeEnv...)
}

var releaseNumber = regexp.MustCompile(`go1\.\d+`)

// language returns the wanted language version, or the newest that t has.
func (t *goToolchain) language(wanted string) string {
	language := releaseNumber.FindString(t.GOVERSION)
	if older := version.Lang("go" + strings.TrimPrefix(wanted, "go")); older != "" && version.Compare(older, language) < 0 {
		language = older
	}
	return strings.TrimPrefix(language, "go")
}
