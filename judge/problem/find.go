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
				return nil, fmt.Errorf("%s: no problems here: no folder has tests or a %s", dir, configName)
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
	return f.problems(false)
}

// problems lists the problems in and below f. Inside one, folders of tests are
// its own, so another must have a solution or settings.
func (f folder) problems(inProblem bool) (found []string, err error) {
	isProblem := f.isWholeProblem()
	if isProblem {
		found = []string{f.path}
	}
	// Tests with no solution are listed, for the error that says so. But a
	// workspace may have a tests folder without being a problem.
	lacksSolution := !isProblem && !inProblem && f.hasTestsFolder()
	if lacksSolution && len(f.spellingsOf(workspaceName)) == 0 && f.file("go.mod") == "" {
		found, isProblem = []string{f.path}, true
	}
	slices.SortFunc(f.dirs, naturalCompare)
	for _, name := range f.dirs {
		path := filepath.Join(f.path, name)
		if name == "vendor" || name == "testdata" || name == "node_modules" {
			continue
		}
		child, err := readFolder(path)
		if info, statErr := os.Lstat(path); statErr == nil && !info.IsDir() {
			// A link may name a problem, but searching through one could go round for ever.
			if err == nil && (child.isWholeProblem() || !isProblem && !inProblem && child.hasTestsFolder()) {
				found = append(found, path)
			}
			continue
		} else if err != nil {
			return nil, describeMissing(path, err)
		}
		if isProblem && holdsTests(name) {
			// A Go program among the tests made them, and solves nothing.
			child.files = slices.DeleteFunc(child.files, func(file string) bool { return filepath.Ext(file) == ".go" })
		}
		below, err := child.problems(inProblem || isProblem || lacksSolution && holdsTests(name))
		if err != nil {
			return nil, err
		}
		found = append(found, below...)
	}
	if len(found) == 0 && lacksSolution {
		return []string{f.path}, nil
	}
	return found, nil
}

func (f folder) hasConfig() bool { return f.file(configName) != "" }

func (f folder) isPackage() bool { return f.isKattis() || f.hasSinolParts() }

func (f folder) hasTestsFolder() bool { return f.dir("tests") != "" || f.dir("in") != "" }

func (f folder) isProblem() bool { return f.hasTestsFolder() || f.isWholeProblem() }

// isWholeProblem reports a folder with a problem's settings, or with a solution and tests.
func (f folder) isWholeProblem() bool {
	if len(f.spellingsOf(configName)) > 0 || f.isPackage() {
		return true
	}
	if !f.isMainPackage() {
		return false
	}
	files, err := searchProblem(f, false)
	pairs, strays, pairErr := new(Problem).pairUp(files)
	// What cannot be read is for judging to explain.
	return f.dir("tests") != "" || len(pairs)+len(strays) > 0 || err != nil || pairErr != nil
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
