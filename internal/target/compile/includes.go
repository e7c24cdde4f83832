package compile

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// maxSources bounds what is read into memory for one compilation.
const maxSources = 128 << 20

// files returns all that the compiler is to find, the source first. Names are
// relative to the top of a scratch folder, where they keep their places around the source.
func (f CPPFile) files() ([]file, error) {
	files := []file{{f.Name, f.Source}}
	room := int64(maxSources)
	for _, path := range f.Beside {
		content, err := readWithin(path, &room)
		if err != nil {
			return nil, err
		}
		if filepath.Base(path) == f.Name {
			return nil, fmt.Errorf("%s has the same name as the source that is compiled with it; rename one", path)
		}
		files = append(files, file{filepath.Base(path), content})
	}
	if f.IncludeFrom == "" {
		return files, nil
	}
	dir, err := filepath.Abs(f.IncludeFrom)
	if err != nil {
		return nil, err
	}
	if files, err = addIncluded(files, dir, &room); err != nil {
		return nil, err
	}
	return belowOneFolder(files, dir), nil
}

// readWithin reads a file if it is a regular one that fits in the room that is left.
func readWithin(path string, room *int64) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s: not a regular file", path)
	case info.Size() > *room:
		return nil, fmt.Errorf("%s: the sources of one program may have %d MB together", path, maxSources>>20)
	}
	*room -= info.Size()
	return os.ReadFile(path)
}

// It also matches in comments and under a false #if, which only copies a file too many.
var includeLine = regexp.MustCompile(`#[ \t]*include[ \t]*["<]([^">\n]+)[">]`)

// addIncluded appends what the files include by a relative path, and what that
// includes in turn. They are copied, and not read in place, so that their
// contents are in the key wherever an archive was unpacked.
func addIncluded(files []file, dir string, room *int64) ([]file, error) {
	known := map[string]bool{}
	for _, f := range files {
		known[filepath.Join(dir, f.name)] = true
	}
	for i := 0; i < len(files); i++ {
		for _, m := range includeLine.FindAllSubmatch(files[i].content, -1) {
			// The second is where -I. looks.
			for _, from := range []string{filepath.Dir(files[i].name), "."} {
				path := filepath.Join(dir, from, string(m[1]))
				if known[path] || filepath.IsAbs(string(m[1])) {
					continue
				}
				known[path] = true
				if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
					continue
				}
				content, err := readWithin(path, room)
				if err != nil {
					return nil, err
				}
				name, err := filepath.Rel(dir, path)
				if err != nil {
					return nil, err
				}
				files = append(files, file{name, content})
			}
		}
	}
	return files, nil
}

// belowOneFolder names files, now relative to dir, from the nearest folder that holds them all.
func belowOneFolder(files []file, dir string) []file {
	const up = ".." + string(filepath.Separator)
	prefix := ""
	for slices.ContainsFunc(files, func(f file) bool { return strings.HasPrefix(filepath.Join(prefix, f.name), up) }) {
		prefix, dir = filepath.Join(filepath.Base(dir), prefix), filepath.Dir(dir)
	}
	for i := range files {
		files[i].name = filepath.Join(prefix, files[i].name)
	}
	return files
}
