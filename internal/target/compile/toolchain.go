package compile

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"go/version"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

// judgeEnv shields a build from the user's settings, which a judge would not have.
var judgeEnv = []string{
	"GOENV=off", "GOFLAGS=", "GOEXPERIMENT=", "GOWORK=off", "GO111MODULE=on", "GOTOOLCHAIN=local", "GOPROXY=off",
	"GOOS=", "GOARCH=", "GOAMD64=", "GOARM64=", "GO386=", "GOARM=", "GOFIPS140=", "CGO_ENABLED=0",
}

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
	GOROOT, GOTOOLDIR, GOVERSION, GOCACHE string
}

func (c *Compiler) goToolchain(ctx context.Context, dir string) (*goToolchain, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if known := c.toolchains[dir]; known != nil {
		return known, nil
	}
	cmd := exec.CommandContext(ctx, "go", "env", "-json", "GOROOT", "GOTOOLDIR", "GOVERSION", "GOCACHE")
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

func (t *goToolchain) command() string { return filepath.Join(t.GOROOT, "bin", executable("go")) }

func (t *goToolchain) tool(name string) string { return filepath.Join(t.GOTOOLDIR, executable(name)) }

// identity differs between any two toolchains.
func (t *goToolchain) identity() string {
	return t.GOVERSION + " " + stamp(t.tool("compile")) + " " + stamp(t.tool("link"))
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
