// Package scaffold puts new problems and workspaces on disk. It never
// overwrites what a user wrote, and leaves nothing behind when it fails.
package scaffold

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/oigo-cp/oigo/templates"
)

// create writes all the files under dir, or none. A file that exists is an error.
func create(dir string, files templates.Files, folders ...string) (err error) {
	var made creation
	defer func() {
		if err != nil {
			made.undo()
		}
	}()
	for _, folder := range folders {
		if err := made.folder(filepath.Join(dir, folder)); err != nil {
			return err
		}
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if err := made.file(filepath.Join(dir, filepath.FromSlash(name)), files[name]); err != nil {
			return err
		}
	}
	return nil
}

// A creation lists the paths made so far, parents first.
type creation []string

func (c *creation) folder(path string) error {
	if info, err := os.Stat(path); err == nil {
		if !info.IsDir() {
			return fmt.Errorf("%s is a file, not a folder", path)
		}
		return nil
	}
	if parent := filepath.Dir(path); parent != path {
		if err := c.folder(parent); err != nil {
			return err
		}
	}
	if err := os.Mkdir(path, 0o777); err != nil {
		return err
	}
	*c = append(*c, path)
	return nil
}

func (c *creation) file(path string, content []byte) error {
	if err := c.folder(filepath.Dir(path)); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return existsError(path)
	} else if err != nil {
		return err
	}
	*c = append(*c, path)
	_, err = file.Write(content)
	return errors.Join(err, file.Close())
}

func (c creation) undo() {
	for _, path := range slices.Backward(c) {
		os.Remove(path)
	}
}

func existsError(path string) error {
	return fmt.Errorf("%s already exists, and oigo never overwrites", path)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func isEmptyFolder(path string) bool {
	entries, err := os.ReadDir(path)
	return err == nil && len(entries) == 0
}

// nest copies files into a folder of another set.
func nest(into templates.Files, folder string, files templates.Files) {
	for name, content := range files {
		into[folder+"/"+name] = content
	}
}
