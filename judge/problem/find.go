package problem

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Find expands patterns to the paths of problems, without repeats. "DIR/..."
// stands for every problem in or below DIR, and any other pattern for itself.
// With no patterns it returns the current folder.
func Find(patterns ...string) ([]string, error) {
	if len(patterns) == 0 {
		patterns = []string{"."}
	}
	var paths []string
	seen := map[string]bool{}
	for _, pattern := range patterns {
		matches := []string{pattern}
		if dir, ok := strings.CutSuffix(filepath.ToSlash(pattern), "..."); ok && (dir == "" || strings.HasSuffix(dir, "/")) {
			var err error
			dir = filepath.Clean(dir)
			if matches, err = problemsBelow(dir); err != nil {
				return nil, err
			} else if len(matches) == 0 {
				return nil, fmt.Errorf("%s: no problems here: no folder has %s, tests/ or in/", dir, configName)
			}
		}
		for _, path := range matches {
			if abs, _ := filepath.Abs(path); !seen[abs] {
				seen[abs] = true
				paths = append(paths, path)
			}
		}
	}
	return paths, nil
}

func problemsBelow(dir string) ([]string, error) {
	f, err := readFolder(dir)
	if err != nil {
		return nil, describeMissing(dir, err)
	}
	return f.problems(folder.isProblem)
}

// problems lists the folders in and below f that pass the test.
func (f folder) problems(isProblem func(folder) bool) (found []string, err error) {
	// A workspace may have a tests folder of its own without being a problem.
	isWorkspace := !f.hasConfig() && (f.file(workspaceName) != "" || f.file("go.mod") != "" && len(f.withExtension(".go")) == 0)
	isProblemBelow := isProblem
	if isProblem(f) && !isWorkspace {
		// Its own parts, such as tests/ with in/ and out/, look like problems too.
		found, isProblemBelow = []string{f.path}, folder.hasConfig
	}
	slices.SortFunc(f.dirs, naturalCompare)
	for _, name := range f.dirs {
		path := filepath.Join(f.path, name)
		holdsOwnTests := name == "tests" && isProblem(f) && len(f.withExtension(".go")) > 0
		if name == "vendor" || name == "testdata" || name == "node_modules" || holdsOwnTests {
			continue
		}
		child, err := readFolder(path)
		if info, statErr := os.Lstat(path); statErr == nil && !info.IsDir() {
			// A link may name a problem, but searching through one could go round for ever.
			if err == nil && isProblemBelow(child) {
				found = append(found, path)
			}
			continue
		} else if err != nil {
			return nil, describeMissing(path, err)
		}
		below, err := child.problems(isProblemBelow)
		if err != nil {
			return nil, err
		}
		found = append(found, below...)
	}
	if len(found) == 0 && isProblem(f) {
		return []string{f.path}, nil
	}
	return found, nil
}

func (f folder) hasConfig() bool { return f.file(configName) != "" }

func (f folder) isProblem() bool {
	return f.hasConfig() || f.dir("tests") != "" || f.dir("in") != "" || f.isKattis() || f.hasSinolParts()
}

func describeMissing(path string, err error) error {
	if os.IsNotExist(err) {
		return &missingError{path, err}
	}
	return fmt.Errorf("%s: %w", path, cause(err))
}

type missingError struct {
	path string
	err  error
}

func (e *missingError) Error() string { return e.path + ": no such folder or file" }
func (e *missingError) Unwrap() error { return e.err }
