// Package compile turns one source file into an executable, alone in an empty
// folder, as a judge would.
//
// Executables are cached under a hash of all that went into them: the source,
// the files beside it, the flags, the compiler and the headers it read.
package compile

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/oigo-cp/oigo/internal/base/cache"
)

const (
	// recipe is part of every key. Raise it when the commands here change.
	recipe = "3"
	// maxOutput is how much of a compiler's output is kept.
	maxOutput = 4 << 20
)

// A Compiler compiles Go and C++. It may be used by several goroutines.
type Compiler struct {
	cache *cache.Cache

	mu         sync.Mutex
	toolchains map[string]*goToolchain // by the folder that chose each
}

// New returns a compiler that keeps its executables below the folder cacheRoot.
func New(cacheRoot string) (*Compiler, error) {
	builds := cache.In(cacheRoot)
	if err := builds.Create(); err != nil {
		return nil, err
	}
	return &Compiler{cache: builds, toolchains: map[string]*goToolchain{}}, nil
}

// An Error is a compiler's rejection of the source. Other errors are faults of
// the machine.
type Error struct {
	Output string
}

func (e *Error) Error() string { return e.Output }

func executable(name string) string {
	if runtime.GOOS == "windows" {
		return name + ".exe"
	}
	return name
}

// programName is the file of every executable in the cache.
var programName = executable("program")

// findProgram passes over an empty file, which a power cut can leave.
func (c *Compiler) findProgram(key cache.Key) (string, bool) {
	path, ok := c.cache.Find(key, programName)
	info, err := os.Stat(path)
	return path, ok && err == nil && info.Size() > 0
}

// run runs a compiler in dir and returns what it printed. If it fails, the
// error is an *exec.ExitError.
func run(ctx context.Context, wallLimit time.Duration, dir string, env []string, command ...string) (string, error) {
	limited, cancel := context.WithTimeout(ctx, wallLimit)
	defer cancel()
	var output boundedBuffer
	cmd := exec.CommandContext(limited, command[0], command[1:]...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), env...)
	cmd.Stdout, cmd.Stderr = &output, &output
	cmd.WaitDelay = time.Second
	stopChildrenToo(cmd)
	err := cmd.Run()
	switch {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case limited.Err() != nil:
		return "", fmt.Errorf("the compiler was still running after %v", wallLimit)
	}
	return strings.TrimSpace(output.text.String()), err
}

func rejected(err error) bool {
	_, ok := errors.AsType[*exec.ExitError](err)
	return ok
}

type boundedBuffer struct{ text strings.Builder }

func (b *boundedBuffer) Write(p []byte) (int, error) {
	b.text.Write(p[:min(len(p), maxOutput-b.text.Len())])
	return len(p), nil
}

// stamp changes whenever a file is replaced or edited.
func stamp(path string) string {
	info, err := os.Stat(path)
	if err != nil {
		return path + " is missing"
	}
	return fmt.Sprint(path, " ", info.Size(), " ", info.ModTime().UnixNano())
}

// A file is one of those that a compiler finds in its folder.
type file struct {
	name    string
	content []byte
}

// prepare makes a scratch folder of files, which the caller removes.
func (c *Compiler) prepare(files ...file) (string, error) {
	dir, err := c.cache.Scratch()
	if err != nil {
		return "", err
	}
	for _, f := range files {
		path := filepath.Join(dir, f.name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, f.content, 0o600)); err != nil {
			os.RemoveAll(dir)
			return "", err
		}
	}
	return dir, nil
}
