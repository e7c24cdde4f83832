package sandbox

import (
	"errors"
	"io"
	"os"
	"path/filepath"
)

// Files name what a program reads and writes in its folder, in place of the
// standard streams. An empty name leaves that stream as it is.
type Files struct {
	Input, Output string
	// OrStreams lets the program use the streams instead.
	OrStreams bool
}

// placeInput moves the standard input to its file.
func (r *run) placeInput() error {
	if r.Files.Input == "" {
		return nil
	}
	path := filepath.Join(r.Dir, r.Files.Input)
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	r.inputSize, err = io.Copy(file, r.Stdin)
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	if r.Files.OrStreams {
		_, err = r.Stdin.Seek(0, io.SeekStart)
		return err
	}
	r.Stdin = r.box.null
	return nil
}

// takeOutput makes the program's file what [Box.Stdout] holds.
func (r *run) takeOutput() error {
	if r.Files.Output == "" {
		return nil
	}
	path := filepath.Join(r.Dir, r.Files.Output)
	if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() {
		if r.outcome.NoOutputFile = true; r.Files.OrStreams {
			return nil
		}
		return r.box.stdout.reset()
	}
	// A program may create it with any permissions.
	if err := errors.Join(os.Chmod(path, 0o600), r.box.stdout.reset()); err != nil {
		return err
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = io.Copy(r.box.stdout.writer, io.LimitReader(file, r.Limits.Output+1))
	return err
}

// folderOverflows reports whether the program has written too much in its folder.
func (r *run) folderOverflows() bool { return overflows(r.Dir, r.Limits.Output+r.inputSize) }
