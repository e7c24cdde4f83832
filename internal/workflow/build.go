package workflow

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"github.com/oigo-cp/oigo/bundler"
	"github.com/oigo-cp/oigo/internal/base/cache"
	"github.com/oigo-cp/oigo/internal/target/compile"
	"github.com/oigo-cp/oigo/internal/target/preset"
	"github.com/oigo-cp/oigo/judge"
	"github.com/oigo-cp/oigo/judge/problem"
)

// builds holds what the jobs of one problem share. It is set up on first use,
// because bundling alone needs no cache.
type builds struct {
	cacheRoot string
	uncached  error // why cacheRoot is only a temporary folder
	compiler  *compile.Compiler
	helpers   sync.Map // a helper's source path to its executable's
	foreign   bool     // the problem is a package or an archive, and may come from anyone
}

func (b *builds) open() (err error) {
	if b.compiler != nil {
		return nil
	}
	if b.cacheRoot, err = cache.Root(); err == nil {
		b.compiler, err = compile.New(b.cacheRoot)
	}
	if err == nil {
		return nil
	}
	// A home that is missing or read-only, as in a container, only costs time.
	b.uncached = err
	if b.cacheRoot, err = os.MkdirTemp("", "oigo-cache-"); err == nil {
		b.compiler, err = compile.New(b.cacheRoot)
	}
	return err
}

func (b *builds) close() error {
	if b.uncached == nil {
		return nil
	}
	return os.RemoveAll(b.cacheRoot)
}

// buildSolution compiles the job's file alone, as the target would.
func (j *Job) buildSolution(ctx context.Context, program problem.Program) (string, error) {
	file, err := j.File(ctx)
	if err != nil {
		return "", asCompileError(err, nil)
	}
	if j.Target.Lang == preset.CPP {
		return j.builds.cpp(ctx, file, program, j.Target.CPP, "")
	}
	path, err := j.builds.compiler.Go(ctx, compile.GoFile{Source: file.Source, Version: j.Target.GoVersion, Dir: folderOf(j.sourcePath())})
	return path, asCompileError(err, file)
}

// helperRules compile a problem's own C++ programs.
var helperRules = compile.CPPRules{Flags: []string{"-O2", compile.NewestStandard}, Time: compile.HelperTime, Memory: compile.HelperMemory}

// helper builds one of the problem's own programs. Go is bundled first, so
// that its executable too is cached by content.
func (b *builds) helper(ctx context.Context, program problem.Program) (path string, err error) {
	if built, ok := b.helpers.Load(program.Path); ok {
		return built.(string), nil
	}
	kind, err := kindOf(program.Path)
	if err != nil {
		return "", err
	}
	file := &File{Name: filepath.Base(program.Path)}
	if kind == cppFile {
		if file.Source, err = os.ReadFile(program.Path); err == nil {
			path, err = b.cpp(ctx, file, program, helperRules, filepath.Dir(program.Path))
		}
	} else {
		if b.foreign {
			if err := compile.TryGo(ctx, program.Path); err != nil {
				return "", asCompileError(err, &File{Path: filepath.Join(folderOf(program.Path), "main.go")})
			}
		}
		if file, err = bundle(ctx, bundler.Options{Dir: program.Path, AllowFiles: true}); err == nil {
			path, err = b.compiler.Go(ctx, compile.GoFile{Source: file.Source, Dir: folderOf(program.Path)})
		}
		err = asCompileError(err, file)
	}
	if err == nil {
		b.helpers.Store(program.Path, path)
	}
	return path, err
}

// Compile tries a problem's own C++ program by other rules. If they reject it, the error is a [*judge.CompileError].
func (j *Job) Compile(ctx context.Context, program problem.Program, rules compile.CPPRules) error {
	source, err := os.ReadFile(program.Path)
	if err = errors.Join(err, j.builds.open()); err == nil {
		_, err = j.builds.cpp(ctx, &File{Name: filepath.Base(program.Path), Source: source}, program, rules, filepath.Dir(program.Path))
	}
	return err
}

func (b *builds) cpp(ctx context.Context, file *File, program problem.Program, rules compile.CPPRules, includeFrom string) (string, error) {
	path, err := b.compiler.CPP(ctx, compile.CPPFile{Name: file.Name, Source: file.Source, Beside: program.Files, Args: program.Args, Rules: rules, IncludeFrom: includeFrom})
	rejection, ok := errors.AsType[*compile.Error](err)
	if !ok {
		return path, err
	}
	output := rejection.Output
	if file.Path != "" {
		output = regexp.MustCompile(`(?m)^`+regexp.QuoteMeta(file.Name)+`:`).ReplaceAllLiteralString(output, file.Path+":")
	}
	return "", &judge.CompileError{Output: output}
}

// asCompileError puts a fault in Go code as the judge expects it, with the
// user's own files and lines. Other errors pass through.
func asCompileError(err error, file *File) error {
	if refusal, ok := errors.AsType[*bundler.CodeError](err); ok {
		return &judge.CompileError{Output: refusal.Error()}
	}
	if rejection, ok := errors.AsType[*compile.Error](err); ok {
		return &judge.CompileError{Output: compile.RenamePositions(rejection.Output, file.place)}
	}
	return err
}

var compilerVersion = regexp.MustCompile(`\d+\.\d+\.\d+`)

// describeCompiler says what stands in for the judge's compiler.
func (j *Job) describeCompiler(ctx context.Context) (string, error) {
	if j.Target.Lang == preset.CPP {
		version, err := compile.CPPVersion(ctx)
		return strings.Join(append([]string{"g++", compilerVersion.FindString(version)}, j.Target.CPP.Flags...), " "), err
	}
	installed, language, err := j.builds.compiler.GoVersions(ctx, folderOf(j.sourcePath()), j.Target.GoVersion)
	if j.Target.GoVersion == "" {
		return "Go " + installed, err
	}
	return fmt.Sprintf("local Go %s with -lang=go%s", installed, language), err
}
