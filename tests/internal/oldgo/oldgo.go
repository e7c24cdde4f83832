// Package oldgo builds programs with real older Go toolchains, which refuse
// more than a new one does with -lang.
package oldgo

import (
	"context"
	"fmt"
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Variable lists, in the manner of PATH, folders that each hold a bin/go.
const Variable = "OIGO_OLD_GO"

// A Toolchain is an installed Go.
type Toolchain struct {
	Root    string
	Version string // of the language, such as "1.18"
}

// Toolchains returns those that [Variable] lists.
func Toolchains() ([]Toolchain, error) {
	var toolchains []Toolchain
	for _, folder := range filepath.SplitList(os.Getenv(Variable)) {
		cmd := exec.Command(filepath.Join(folder, "bin", "go"), "env", "GOROOT")
		cmd.Env = append(cmd.Environ(), "GOROOT=", "GOENV=off", "GOFLAGS=", "GO111MODULE=off", "GOTOOLCHAIN=local")
		output, err := cmd.Output()
		if err != nil {
			return nil, fmt.Errorf("%s: %w", Variable, err)
		}
		root := strings.TrimSpace(string(output))
		text, err := os.ReadFile(filepath.Join(root, "VERSION")) // go env has no GOVERSION before 1.16
		if err != nil {
			return nil, fmt.Errorf("%s: %w", Variable, err)
		}
		release, _, _ := strings.Cut(string(text), "\n")
		toolchains = append(toolchains, Toolchain{root, strings.TrimPrefix(version.Lang(release), "go")})
	}
	return toolchains, nil
}

// Build compiles source as the main.go of the empty folder dir, as a judge
// would, and returns the executable's path.
func (t Toolchain) Build(ctx context.Context, dir string, source []byte) (string, error) {
	if err := os.WriteFile(filepath.Join(dir, "main.go"), source, 0o600); err != nil {
		return "", err
	}
	program := filepath.Join(dir, "program.exe")
	cmd := exec.CommandContext(ctx, filepath.Join(t.Root, "bin", "go"), "build", "-ldflags=-s -w", "-o", program, "main.go")
	cmd.Dir = dir
	// With modules off, a new Go would run with the runtime defaults of 1.20.
	cmd.Env = append(cmd.Environ(), "GOROOT="+t.Root, "GOENV=off", "GOFLAGS=", "GO111MODULE=on", "GOTOOLCHAIN=local", "CGO_ENABLED=0")
	if output, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", t.Version, err, output)
	}
	return program, nil
}
