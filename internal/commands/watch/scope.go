package watch

import (
	"bytes"
	"context"
	"encoding/json"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/oigo-cp/oigo/judge/problem"
)

// An interest is which of a folder's files matter. Not all do: the user may
// well send the verdicts to a log beside the solution.
type interest int

const (
	aroundFiles interest = iota // only those in scope.files
	sources                     // code, configuration and tests
)

var sourceExtensions = strings.Fields(".go .mod .work .yml .yaml .py .sh .c .cc .cpp .cxx .c++ .h .hh .hpp .hxx .inc .inl .tpp")

// A scope is what a job depends on, by absolute paths.
type scope struct {
	folders map[string]interest
	files   map[string]bool
	// roots are the folders in and below which tests are sought.
	roots []string
}

func findScope(ctx context.Context, paths []string) *scope {
	s := &scope{folders: map[string]interest{}, files: map[string]bool{}}
	for _, path := range paths {
		path, err := filepath.Abs(path)
		if err != nil {
			continue
		}
		s.add(ctx, path)
		// A link may lead into a module, whose packages only its target can find.
		if target, err := filepath.EvalSymlinks(path); err == nil && target != path {
			s.add(ctx, target)
		}
	}
	return s
}

func (s *scope) add(ctx context.Context, path string) {
	s.addFile(path)
	for dir := filepath.Dir(path); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		entries, _ := os.ReadDir(dir)
		for _, entry := range entries {
			if slices.Contains([]string{"oigo.yml", "go.mod", "go.work"}, strings.ToLower(entry.Name())) {
				s.addFile(filepath.Join(dir, entry.Name()))
			}
		}
	}
	if isFolder(path) {
		s.addTree(path)
		s.addImports(ctx, path, "./...")
	} else if filepath.Ext(path) == ".go" {
		s.addImports(ctx, filepath.Dir(path), path)
	}
}

func (s *scope) addFolder(path string, level interest) {
	s.folders[path] = max(s.folders[path], level)
}

func (s *scope) addFile(path string) {
	s.files[path] = true
	s.addFolder(filepath.Dir(path), aroundFiles)
}

func (s *scope) addTree(root string) {
	s.roots = append(s.roots, root)
	for _, path := range problem.TestFiles(root) {
		s.addFile(path)
	}
	// What cannot be read cannot be watched, and the job will say so.
	_ = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, _ error) error {
		path := filepath.Join(root, name)
		if entry == nil || entry.Type().IsRegular() || !isFolder(path) {
			return nil
		}
		if name != "." && isScratch(entry.Name()) {
			if entry.IsDir() {
				return fs.SkipDir
			}
			return nil
		}
		s.addFolder(path, sources)
		return nil
	})
}

// addImports adds what go can tell of the packages, even if they do not compile.
func (s *scope) addImports(ctx context.Context, dir, pattern string) {
	list := exec.CommandContext(ctx, "go", "list", "-e", "-deps", "-tags=judge", "-json=Dir,Standard,EmbedFiles", pattern)
	list.Dir = dir
	output, _ := list.Output()
	for decoder := json.NewDecoder(bytes.NewReader(output)); ; {
		var p struct {
			Dir        string
			Standard   bool
			EmbedFiles []string
		}
		if decoder.Decode(&p) != nil {
			return
		}
		if p.Standard || p.Dir == "" {
			continue
		}
		s.addFolder(p.Dir, sources)
		for _, name := range p.EmbedFiles {
			s.addFile(filepath.Join(p.Dir, name))
		}
	}
}

func (s *scope) includes(path string) bool {
	if s.files[path] {
		return true
	}
	level := s.folders[filepath.Dir(path)]
	if level == aroundFiles || isScratch(filepath.Base(path)) {
		return false
	}
	_, wasFolder := s.folders[path]
	isTest := func(root string) bool {
		rel, err := filepath.Rel(root, path)
		return err == nil && filepath.IsLocal(rel) && problem.IsTestFile(filepath.ToSlash(rel))
	}
	return wasFolder || isFolder(path) || slices.Contains(sourceExtensions, strings.ToLower(filepath.Ext(path))) || slices.ContainsFunc(s.roots, isTest)
}

// savedSince reports whether a file that matters in a folder was saved between then and now.
func (s *scope) savedSince(folder string, then time.Time) bool {
	entries, _ := os.ReadDir(folder)
	return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		info, err := entry.Info()
		return err == nil && !entry.IsDir() && info.ModTime().After(then) && !info.ModTime().After(time.Now()) &&
			s.includes(filepath.Join(folder, entry.Name()))
	})
}

// isScratch recognises hidden files, .oigo among them, and editors' backups.
func isScratch(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "#") || strings.HasSuffix(name, "~")
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
