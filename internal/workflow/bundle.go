package workflow

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/bundler"
	"github.com/oigo-cp/oigo/internal/base/foldername"
	"github.com/oigo-cp/oigo/internal/target/preset"
)

// A File is what a judge is given.
type File struct {
	Name     string // such as main.go or glo.cpp
	Source   []byte
	Warnings []string
	// Path is where the user finds it: empty for a bundle until it is saved.
	Path string

	bundle *bundler.Result // nil for a ready file
}

// File returns the file for the judge: a ready one as it is, and anything else
// bundled. Code that cannot be bundled gives a [*bundler.CodeError].
func (j *Job) File(ctx context.Context) (_ *File, err error) {
	switch {
	case j.file != nil:
	case j.isReady():
		j.file, err = j.readyFile()
	default:
		// A form that is built only to explain a verdict may fail while the saved file is good.
		if j.file, err = j.Bundle(ctx); err != nil && ctx.Err() == nil && j.isAskedFor() {
			err = errors.Join(err, DiscardSaved(j.sourcePath()))
		}
	}
	return j.file, err
}

func (j *Job) isAskedFor() bool {
	return slices.ContainsFunc(j.targets, func(t preset.Preset) bool { return t.Name == j.Target.Name && t.Lang == j.Target.Lang })
}

// isReady reports whether the source is already what the target takes.
func (j *Job) isReady() bool {
	return j.source == cppFile ||
		j.source == goFile && j.Target.Lang == preset.Go && !j.Settings.Minify && standsAlone(j.Settings.Source)
}

// standsAlone reports whether a Go file is a main package that imports only the
// standard library. One that cannot be parsed is the compiler's to explain.
func standsAlone(path string) bool {
	file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ImportsOnly)
	if err != nil {
		return true
	}
	if file.Name.Name != "main" {
		return false
	}
	module := modulePath(filepath.Dir(path))
	for _, spec := range file.Imports {
		imported := strings.Trim(spec.Path.Value, "\"`")
		if first, _, _ := strings.Cut(imported, "/"); strings.Contains(first, ".") || strings.HasPrefix(imported+"/", module+"/") {
			return false
		}
	}
	return true
}

func (j *Job) readyFile() (*File, error) {
	path := j.Settings.Source
	source, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if limit := j.Target.SourceLimit; limit > 0 && int64(len(source)) > limit {
		message := fmt.Sprintf("%s has %d bytes, and %s takes at most %d", path, len(source), j.Target.Name, limit)
		return nil, &bundler.CodeError{Diagnostics: []bundler.Diagnostic{{Message: message}}}
	}
	return &File{Name: filepath.Base(path), Source: source, Path: path}, nil
}

// Bundle bundles the solution for the target, even if it is one file already.
func (j *Job) Bundle(ctx context.Context) (*File, error) {
	if j.source == cppFile {
		return nil, fmt.Errorf("%s is C++ already; oigo bundles Go", j.Settings.Source)
	}
	if j.Settings.Source == "" && !hasGoFiles(j.Problem.Dir) {
		return nil, fmt.Errorf("%s: no solution: there are no Go files here (oigo judge takes a solution from elsewhere with --source, and tests with --tests)", j.Problem.Path)
	}
	file, err := bundle(ctx, j.bundleOptions())
	if err != nil {
		return nil, err
	}
	file.Name = j.fileName()
	if j.Target.SIO && j.Target.Lang == preset.Go {
		file.Warnings = append(file.Warnings, j.Target.Name+" takes no Go, so this file cannot be submitted there")
	}
	if j.Settings.GoVersion != "" && j.Target.Lang == preset.CPP {
		file.Warnings = append(file.Warnings, "--go has no effect on a C++ file")
	}
	return file, nil
}

func (j *Job) bundleOptions() bundler.Options {
	options := bundler.Options{
		Dir:         j.sourcePath(),
		Lang:        j.Target.Lang,
		MemoryLimit: cmp.Or(j.Settings.Memory, j.Problem.MemoryLimit(string(j.Target.Lang))),
		SourceLimit: j.Target.SourceLimit,
		Minify:      j.Settings.Minify,
		AllowFiles:  j.Settings.AllowFiles,
	}
	if j.Target.Lang == preset.Go {
		options.GoVersion = j.Target.GoVersion
	}
	if j.Settings.Debug {
		options.Debug, options.AllowFiles, options.SourceLimit = true, true, 0
	}
	return options
}

func bundle(ctx context.Context, options bundler.Options) (*File, error) {
	result, err := bundler.Bundle(ctx, options)
	if err != nil {
		return nil, err
	}
	file := &File{Name: "main.go", Source: result.Source, bundle: result}
	for _, warning := range result.Warnings {
		file.Warnings = append(file.Warnings, warning.String())
	}
	return file, nil
}

func hasGoFiles(dir string) bool {
	entries, err := os.ReadDir(dir)
	return err != nil || slices.ContainsFunc(entries, func(e os.DirEntry) bool { return filepath.Ext(e.Name()) == ".go" })
}

// fileName names the bundle. Single files keep their names, since one folder
// may hold several.
func (j *Job) fileName() string {
	stem := "main"
	if j.source == goFile {
		stem = strings.TrimSuffix(filepath.Base(j.Settings.Source), filepath.Ext(j.Settings.Source))
	}
	if j.Target.Lang == preset.CPP && stem == "main" {
		stem = cmp.Or(j.Problem.ID, foldername.Plain(j.Problem.Name))
	}
	return stem + "." + string(j.Target.Lang)
}

// Sources lists the user's files that went into f.
func (f *File) Sources() []string {
	if f.bundle == nil {
		return []string{f.Path}
	}
	return f.bundle.Files
}

// place names the user's own file and line for a line of f.
func (f *File) place(line int) string {
	if f.bundle != nil {
		if origin, ok := f.bundle.Origin(line); ok {
			return fmt.Sprintf("%s:%d", shortPath(origin.Filename), origin.Line)
		}
	}
	return fmt.Sprintf("%s:%d", cmp.Or(f.Path, filepath.Join(outputFolder, f.Name)), line)
}
