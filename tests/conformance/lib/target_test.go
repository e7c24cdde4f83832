package lib

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/oigo-cp/oigo/bundler"
	"github.com/oigo-cp/oigo/internal/target/compile"
	"github.com/oigo-cp/oigo/internal/target/preset"
)

// A target is one way to bundle a program and compile the file.
type target struct {
	name    string
	options bundler.Options
	build   func(t *testing.T, source []byte) (executable string, err error)
}

func newCompiler(t *testing.T) *compile.Compiler {
	compiler, err := compile.New(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	return compiler
}

// installedGo compiles with the installed Go, held to a language version.
func installedGo(name, version string) target {
	return target{name, bundler.Options{GoVersion: version}, func(t *testing.T, source []byte) (string, error) {
		return newCompiler(t).Go(t.Context(), compile.GoFile{Source: source, Version: version})
	}}
}

// cppFor compiles as the named judge does.
func cppFor(t *testing.T, judge string) target {
	p, err := preset.Lookup(judge)
	if err != nil {
		t.Fatal(err)
	}
	options := bundler.Options{Lang: bundler.CPP, SourceLimit: p.SourceLimit}
	return target{judge, options, func(t *testing.T, source []byte) (string, error) {
		return newCompiler(t).CPP(t.Context(), compile.CPPFile{Name: "main.cpp", Source: source, Rules: p.CPP})
	}}
}

func (target target) bundle(t *testing.T, p program) []byte {
	target.options.Dir = p.dir
	result, err := bundler.Bundle(t.Context(), target.options)
	if err != nil {
		t.Fatal(err)
	}
	for _, warning := range result.Warnings {
		t.Errorf("warning: %v", warning)
	}
	return result.Source
}

func (target target) check(t *testing.T, p program) {
	executable, err := target.build(t, target.bundle(t, p))
	if errors.Is(err, compile.ErrNoCPP) && os.Getenv("CI") != "true" {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	output, err := exec.CommandContext(ctx, executable).CombinedOutput()
	if err != nil || strings.TrimSpace(string(output)) != strings.TrimSpace(p.output) {
		t.Errorf("got (error %v):\n%s\nwant:\n%s", err, output, p.output)
	}
}

// checkAll runs every program on every target, and logs the counts.
func checkAll(t *testing.T, programs []program, targets ...target) {
	for _, target := range targets {
		t.Run(target.name, func(t *testing.T) {
			exact, failed, skipped := 0, 0, 0
			for _, p := range programs {
				t.Run(p.name, func(t *testing.T) {
					t.Cleanup(func() {
						switch {
						case t.Failed():
							failed++
						case t.Skipped():
							skipped++
						default:
							exact++
						}
					})
					target.check(t, p)
				})
			}
			t.Logf("%s: %d exact, %d refused or wrong, %d skipped", target.name, exact, failed, skipped)
		})
	}
}
