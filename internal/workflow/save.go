package workflow

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/internal/base/atomicfile"
	"github.com/oigo-cp/oigo/internal/output"
)

// outputFolder holds a solution's files to submit. All that is in it is oigo's.
const outputFolder = ".oigo"

// Save writes a bundle to the .oigo folder beside its source, and sets its Path.
// It leaves a ready file alone, and one from an archive, whose folder will go.
func (j *Job) Save(file *File) error {
	if file.bundle == nil || j.Problem.Archive && (j.Settings.Source == "" || j.solution != "") {
		return nil
	}
	dir := filepath.Join(folderOf(cmp.Or(j.Settings.Source, j.Problem.Path)), outputFolder)
	if err := makeOutputFolder(dir); err != nil {
		return err
	}
	path := filepath.Join(dir, file.Name)
	if info, err := os.Lstat(path); err == nil && info.Mode().IsRegular() {
		return file.write(path, atomicfile.Write)
	}
	return file.write(path, output.Bundle.Write) // a link may lead to the user's work
}

// OutputPath returns a place in the problem's .oigo folder, which it makes.
func (j *Job) OutputPath(name string) (string, error) {
	dir := filepath.Join(folderOf(j.Problem.Path), outputFolder)
	return filepath.Join(dir, name), makeOutputFolder(dir)
}

// makeOutputFolder makes a .oigo folder that git ignores.
func makeOutputFolder(dir string) error {
	ignore := filepath.Join(dir, ".gitignore")
	if _, err := os.Stat(ignore); err == nil {
		return nil
	}
	return atomicfile.Write(ignore, []byte("*\n"))
}

// SaveAs writes a bundle to a file, and sets its Path. It replaces nothing but an earlier bundle.
func (f *File) SaveAs(path string) error { return f.write(path, output.Bundle.Write) }

func (f *File) write(path string, write func(path string, content []byte) error) error {
	if info, err := os.Stat(path); err == nil && slices.ContainsFunc(f.Sources(), func(source string) bool { return isSameFile(info, source) }) {
		return fmt.Errorf("%s is a part of the solution, and writing there would destroy it", path)
	}
	if err := write(path, f.Source); err != nil {
		return err
	}
	f.Path = path
	return nil
}

// DiscardSaved deletes what [Job.Save] wrote for a Go package or file, in either
// language, so that it is not pasted in place of a bundle that has failed.
func DiscardSaved(source string) error {
	if _, err := os.Stat(source); err != nil {
		return nil //nolint:nilerr // what is not there has no bundles
	}
	dir := folderOf(source)
	saved, _ := os.ReadDir(filepath.Join(dir, outputFolder))
	var errs []error
	for _, entry := range saved {
		ext := filepath.Ext(entry.Name())
		// A single file's bundle has its name. Any other is the package's, which main.go stands for.
		from := filepath.Join(dir, strings.TrimSuffix(entry.Name(), ext)+".go")
		if _, err := os.Stat(from); err != nil {
			from = filepath.Join(dir, "main.go")
		}
		if (ext == ".go" || ext == ".cpp") && (from == filepath.Clean(source) || isFolder(source) && filepath.Base(from) == "main.go") {
			errs = append(errs, os.Remove(filepath.Join(dir, outputFolder, entry.Name())))
		}
	}
	return errors.Join(errs...)
}

// leaveNoOlderFile is for a run that has ended in err before it saved its file. The
// user may well have edited the solution since the last one was.
func (j *Job) leaveNoOlderFile(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return err
	}
	return errors.Join(err, DiscardSaved(j.sourcePath()))
}

// FileAt returns the file that a path names for the job's bundle, which in a folder has its usual name.
func (j *Job) FileAt(path string) string {
	if isFolder(path) || strings.HasSuffix(filepath.ToSlash(path), "/") {
		return filepath.Join(path, j.fileName())
	}
	return path
}

// Discard deletes a bundle that [File.SaveAs] would have replaced, unless it is itself the source.
func Discard(source, path string) error {
	info, err := os.Stat(path)
	if err != nil || isSameFile(info, source) || isSameFile(info, filepath.Join(source, "main.go")) {
		return nil //nolint:nilerr // what is not there need not go
	}
	return output.Bundle.Remove(path)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
