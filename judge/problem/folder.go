package problem

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// A folder is a listing without the litter of editors and archivers. Names are
// looked up in any case, as on the systems that many problems come from.
type folder struct {
	path        string
	files, dirs []string
}

func readFolder(path string) (folder, error) {
	f := folder{path: path}
	entries, err := os.ReadDir(path)
	for _, e := range entries {
		name, mode := e.Name(), e.Type()
		if strings.HasPrefix(name, ".") || strings.HasSuffix(name, "~") || name == "__MACOSX" {
			continue
		}
		if mode&fs.ModeSymlink != 0 {
			if target, err := os.Stat(filepath.Join(path, name)); err == nil {
				mode = target.Mode()
			}
		}
		if mode.IsDir() {
			f.dirs = append(f.dirs, name)
		} else {
			f.files = append(f.files, name)
		}
	}
	return f, err
}

// file returns the path of the named file, or "".
func (f folder) file(name string) string { return f.find(f.files, name) }

// dir returns the path of the named sub-folder, or "".
func (f folder) dir(name string) string { return f.find(f.dirs, name) }

func (f folder) find(names []string, wanted string) string {
	found := ""
	for _, name := range names {
		if name == wanted || found == "" && strings.EqualFold(name, wanted) {
			found = filepath.Join(f.path, name)
		}
	}
	return found
}

// sub lists the named sub-folder, which is empty if it is absent.
func (f folder) sub(name string) (folder, error) {
	if path := f.dir(name); path != "" {
		return readFolder(path)
	}
	return folder{}, nil
}

// walk visits f and all folders below it, each with its path from f.
func (f folder) walk(visit func(f folder, parents []string) error) error {
	const maxDepth = 16 // also ends a loop of links
	var walk func(f folder, parents []string) error
	walk = func(f folder, parents []string) error {
		if len(parents) > maxDepth {
			return fmt.Errorf("%s: folders nest more than %d deep", f.path, maxDepth)
		}
		if err := visit(f, parents); err != nil {
			return err
		}
		for _, name := range f.dirs {
			child, err := readFolder(filepath.Join(f.path, name))
			if err == nil {
				err = walk(child, append(parents[:len(parents):len(parents)], name))
			}
			if err != nil {
				return err
			}
		}
		return nil
	}
	return walk(f, nil)
}

// naturalCompare orders names with their numbers by value: 2a before 10a.
func naturalCompare(a, b string) int {
	x, y := a, b
	for x != "" && y != "" {
		m, n := leadingDigits(x), leadingDigits(y)
		if m == "" || n == "" {
			if x[0] != y[0] {
				return cmp.Compare(x[0], y[0])
			}
			x, y = x[1:], y[1:]
			continue
		}
		x, y = x[len(m):], y[len(n):]
		m, n = strings.TrimLeft(m, "0"), strings.TrimLeft(n, "0")
		if order := cmp.Or(cmp.Compare(len(m), len(n)), cmp.Compare(m, n)); order != 0 {
			return order
		}
	}
	return cmp.Or(cmp.Compare(len(x), len(y)), cmp.Compare(a, b))
}

const digits = "0123456789"

func leadingDigits(s string) string {
	return s[:len(s)-len(strings.TrimLeft(s, digits))]
}

func readSmall(path string, limit int64) ([]byte, error) {
	if info, err := os.Stat(path); err != nil {
		return nil, err
	} else if !info.Mode().IsRegular() {
		return nil, errors.New("not a regular file")
	} else if info.Size() > limit {
		return nil, fmt.Errorf("larger than %s", FormatMemory(limit))
	}
	return os.ReadFile(path)
}

// cause drops the operation and path from a file error, for messages that name the file themselves.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*os.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
