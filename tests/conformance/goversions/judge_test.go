//go:build conformance

package goversions

import (
	"bytes"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"go/build"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/tools/txtar"

	"github.com/oigo-cp/oigo/bundler"
	"github.com/oigo-cp/oigo/tests/internal/oldgo"
)

// toolchainBugs lists the programs that an old toolchain gets wrong by itself.
//
//go:embed toolchain-bugs.txt
var toolchainBugs string

type program struct {
	name   string
	files  []txtar.File
	inputs []string
	want   []string // for each input; nil to ask the installed Go
	// mergeStreams has standard error compared too.
	mergeStreams bool
}

// A target is a way to bundle and the toolchain that must compile the result.
type target struct {
	name    string
	build   builder
	options bundler.Options
}

// A builder compiles source as dir/main.go and returns the executable.
type builder func(ctx context.Context, dir string, source []byte) (string, error)

func buildWithInstalled(ctx context.Context, dir string, source []byte) (string, error) {
	return oldgo.Toolchain{Root: build.Default.GOROOT, Version: "(installed)"}.Build(ctx, dir, source)
}

type verdict string

const (
	exact        verdict = "exact"
	warned       verdict = "different, with a warning"
	refused      verdict = "refused"
	toolchainBug verdict = "hit a listed bug of that toolchain"
	varies       verdict = "varies or fails in the installed Go"
	wrong        verdict = "wrong"
)

func targets(t *testing.T) []target {
	all := []target{{"minify", buildWithInstalled, bundler.Options{Minify: true}}}
	toolchains, err := oldgo.Toolchains()
	if err != nil {
		t.Fatal(err)
	}
	if len(toolchains) == 0 {
		t.Logf("SKIPPED older toolchains: set %s to their folders, separated as in PATH", oldgo.Variable)
	}
	for _, old := range toolchains {
		all = append(all, target{"go" + old.Version, old.Build, bundler.Options{GoVersion: old.Version}})
	}
	if len(toolchains) > 0 {
		first := all[1]
		first.name, first.options.Minify = first.name+"+minify", true
		all = append(all, first)
	}
	return all
}

func judge(t *testing.T, programs []program) {
	only, err := regexp.Compile(os.Getenv("OIGO_GO_ONLY"))
	if err != nil {
		t.Fatalf("OIGO_GO_ONLY: %v", err)
	}
	targets := targets(t)
	counts := map[string]map[verdict]int{}
	for _, to := range targets {
		counts[to.name] = map[verdict]int{}
	}
	work := filepath.Join(t.TempDir(), "work")
	var originalSize, minifiedSize int
	for _, p := range programs {
		for _, to := range targets {
			pair := p.name + "@" + to.name
			if !only.MatchString(pair) {
				continue
			}
			v, detail, size := p.try(t, work, to)
			if v == wrong && slices.Contains(strings.Split(toolchainBugs, "\n"), p.name) && p.failsUntouched(t, work, to) {
				v = toolchainBug
			}
			counts[to.name][v]++
			switch {
			case v == wrong:
				t.Errorf("%s: wrong: %.600s", pair, detail)
			case v != exact:
				t.Logf("%s: %s: %.200s", pair, v, strings.ReplaceAll(detail, "\n", "; "))
			case to.name == "minify" && len(p.files) == 1:
				originalSize, minifiedSize = originalSize+len(p.files[0].Data), minifiedSize+size
			}
		}
	}
	for _, to := range targets {
		c := counts[to.name]
		line := fmt.Sprintf("%s: %d exact, %d refused, %d wrong", to.name, c[exact], c[refused], c[wrong])
		for _, v := range []verdict{warned, toolchainBug, varies} {
			if c[v] > 0 {
				line += fmt.Sprintf("; %d %s", c[v], v)
			}
		}
		t.Log(line)
	}
	if originalSize > 0 {
		t.Logf("minified size: %.1f%% of the originals", 100*float64(minifiedSize)/float64(originalSize))
	}
}

// try bundles the program for the target, builds the bundle alone, and runs it.
func (p *program) try(t *testing.T, work string, to target) (v verdict, detail string, size int) {
	original, alone := filepath.Join(work, "original"), filepath.Join(work, "alone")
	write(t, original, p.files)
	if p.want == nil {
		var err error
		if p.want, err = p.run(t, buildWithInstalled, alone, p.files[0].Data); err != nil {
			return varies, err.Error(), 0
		}
	}
	to.options.Dir = original
	result, err := bundler.Bundle(t.Context(), to.options)
	if _, ok := errors.AsType[*bundler.CodeError](err); ok {
		return refused, strings.ReplaceAll(err.Error(), original, ""), 0
	} else if err != nil {
		return wrong, err.Error(), 0
	}
	got, err := p.run(t, to.build, alone, result.Source)
	switch {
	case err != nil:
		return wrong, err.Error(), 0
	case slices.Equal(got, p.want):
		return exact, "", len(result.Source)
	case p.variesByItself(t, alone):
		return varies, "", 0
	case len(result.Warnings) > 0:
		return warned, result.Warnings[0].Message, 0
	}
	return wrong, fmt.Sprintf("printed %.250q, want %.250q", got, p.want), 0
}

// failsUntouched reports whether the target's toolchain gets the original wrong too.
func (p *program) failsUntouched(t *testing.T, work string, to target) bool {
	got, err := p.run(t, to.build, filepath.Join(work, "alone"), p.files[0].Data)
	return err != nil || !slices.Equal(got, p.want)
}

// variesByItself reports whether the original's output depends on map order or randomness.
func (p *program) variesByItself(t *testing.T, dir string) bool {
	if len(p.files) > 1 {
		return false // only programs with a recorded output come as modules
	}
	for range 5 {
		if again, err := p.run(t, buildWithInstalled, dir, p.files[0].Data); err != nil || !slices.Equal(again, p.want) {
			return true
		}
	}
	return false
}

// run builds source alone in dir and returns what it prints for each input.
func (p *program) run(t *testing.T, build builder, dir string, source []byte) (outputs []string, err error) {
	write(t, dir, nil)
	executable, err := build(t.Context(), dir, source)
	if err != nil {
		return nil, err
	}
	for _, input := range p.inputs {
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		var stdout, stderr bytes.Buffer
		cmd := exec.CommandContext(ctx, executable)
		cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = dir, strings.NewReader(input), &stdout, &stderr
		if p.mergeStreams {
			cmd.Stderr = &stdout
		}
		err := cmd.Run()
		cancel()
		if err != nil {
			return nil, fmt.Errorf("%w: %.300s%.300s", err, &stdout, &stderr)
		}
		outputs = append(outputs, stdout.String())
	}
	return outputs, nil
}

// write makes dir hold the files and nothing else.
func write(t *testing.T, dir string, files []txtar.File) {
	fsys, err := txtar.FS(&txtar.Archive{Files: files})
	if err == nil {
		err = errors.Join(os.RemoveAll(dir), os.CopyFS(dir, fsys))
	}
	if err != nil {
		t.Fatal(err)
	}
}
