package baseline

import (
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
)

// Find returns the record of the problem at problemPath.
func (f *File) Find(problemPath, target string) (Record, bool) {
	record, ok := f.Problems[f.recordedKey(problemPath)][target]
	return record, ok
}

// Set replaces a record, as of the next [File.Save]. Those of other problems and targets stay.
func (f *File) Set(problemPath, target string, record Record) {
	f.changes = append(f.changes, func(f *File) {
		old, key := f.recordedKey(problemPath), f.key(problemPath)
		records := f.Problems[old]
		if records == nil {
			records = map[string]Record{}
		}
		records[target] = record
		delete(f.Problems, old)
		f.Problems[key] = records
	})
}

// Remove drops the records of a problem that [File.Others] lists, as of the next [File.Save].
func (f *File) Remove(problemPath string) {
	f.changes = append(f.changes, func(f *File) { delete(f.Problems, f.key(problemPath)) })
}

// Others returns the paths of the recorded problems that are not among these.
func (f *File) Others(problemPaths []string) []string {
	others := maps.Clone(f.Problems)
	for _, problemPath := range problemPaths {
		delete(others, f.recordedKey(problemPath))
	}
	var paths []string
	for _, key := range slices.Sorted(maps.Keys(others)) {
		paths = append(paths, f.problemPath(key))
	}
	return paths
}

func (f *File) problemPath(key string) string {
	if filepath.IsAbs(key) {
		return key
	}
	dir := filepath.Dir(f.path)
	if abs, _ := filepath.Abs(dir); abs != resolved(dir) {
		dir = resolved(dir) // ".." starts from where a link leads
	}
	return filepath.Join(dir, filepath.FromSlash(key))
}

// key is the same from whatever folder oigo is run.
func (f *File) key(problemPath string) string {
	key := resolved(problemPath)
	if rel, err := filepath.Rel(resolved(filepath.Dir(f.path)), key); err == nil {
		key = rel
	}
	return filepath.ToSlash(key)
}

func resolved(path string) string {
	if abs, err := filepath.Abs(path); err == nil {
		path = abs
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

// recordedKey also follows a problem that has moved: the only one of its name
// whose recorded folder is gone.
func (f *File) recordedKey(problemPath string) string {
	key := f.key(problemPath)
	if _, ok := f.Problems[key]; ok {
		return key
	}
	var moved []string
	for other := range f.Problems {
		if path.Base(other) != path.Base(key) {
			continue
		}
		if _, err := os.Stat(f.problemPath(other)); err != nil {
			moved = append(moved, other)
		}
	}
	if len(moved) == 1 {
		return moved[0]
	}
	return key
}
