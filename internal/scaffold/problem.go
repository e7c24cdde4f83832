package scaffold

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/internal/foldername"
	"github.com/oigo-cp/oigo/templates"
)

// A Problem is a request for a new problem folder.
type Problem struct {
	templates.Problem
	// Template is a built-in kind, or the name or path of a user's template. If
	// it is empty and nothing else is asked for, a user's "default" one is used.
	Template string
	// Samples replace the template's tests.
	Samples []Sample
}

// A Sample is a test from a statement.
type Sample struct{ Input, Answer string }

// A Result says what was made.
type Result struct {
	Created  []string // slash-separated, relative to the folder
	Kept     []string // what was there already, and was left alone
	Warnings []string
}

// PlainPath gives plain names to the folders of a path that do not exist yet.
func PlainPath(dir string) string {
	dir = filepath.Clean(dir)
	if exists(dir) || filepath.Dir(dir) == dir {
		return dir
	}
	return filepath.Join(PlainPath(filepath.Dir(dir)), foldername.Plain(filepath.Base(dir)))
}

// NewProblem makes a problem in dir, which must be empty or not exist.
func NewProblem(dir string, p Problem) (Result, error) {
	if exists(dir) && !isEmptyFolder(dir) {
		return Result{}, existsError(dir)
	}
	place, err := locate(dir)
	if err != nil {
		return Result{}, err
	}
	files, warnings, err := p.generate(place)
	if err != nil {
		return Result{}, err
	}
	if p.Blank {
		maps.DeleteFunc(files, func(name string, _ []byte) bool { return strings.HasPrefix(name, "tests/") })
	}
	for i, sample := range p.Samples {
		files[fmt.Sprintf("tests/%d.in", i+1)] = []byte(sample.Input)
		files[fmt.Sprintf("tests/%d.out", i+1)] = []byte(sample.Answer)
	}
	return place.write(files, warnings)
}

// AddHelpers adds the checker, generator or brute force that p asks for to the
// problem in dir. They follow the input description that opens its main.go.
func AddHelpers(dir string, p templates.Problem) (Result, error) {
	place, err := locate(dir)
	if err != nil {
		return Result{}, err
	}
	p.FastIO = place.fastIO()
	if mainGo, err := os.ReadFile(filepath.Join(dir, "main.go")); err == nil {
		kind, input := templates.Recall(mainGo)
		if p.Kind == "" {
			p.Kind = kind
		}
		if p.Input == "" {
			p.Input = input
		}
	}
	p.Blank = true
	files, _, err := p.Generate()
	if err != nil {
		return Result{}, err
	}
	keepHelpers(files)
	for name := range files {
		if folder := filepath.Join(dir, path.Dir(name)); exists(folder) && !isEmptyFolder(folder) {
			return Result{}, existsError(folder)
		}
	}
	return place.write(files, nil)
}

func keepHelpers(files templates.Files) {
	maps.DeleteFunc(files, func(name string, _ []byte) bool {
		return !slices.Contains([]string{"checker", "gen", "brute"}, path.Dir(name))
	})
}

func (p Problem) generate(place *place) (templates.Files, []string, error) {
	p.FastIO = place.fastIO()
	own, err := p.findOwnTemplate(place.absolute)
	if err != nil {
		return nil, nil, err
	}
	if own == "" {
		if p.Template != "" {
			p.Kind = templates.Kind(p.Template)
		}
		return p.Generate()
	}
	if p.Input != "" || p.Header != nil {
		return nil, nil, errors.New("only a built-in template takes an input description or a header")
	}
	files, err := expandOwnTemplate(own, place, p.Config)
	if err != nil {
		return nil, nil, err
	}
	p.Blank = true
	helpers, _, err := p.Generate()
	keepHelpers(helpers)
	for name, source := range helpers {
		if files[name] == nil {
			files[name] = source
		}
	}
	return files, nil, err
}

// A place is a problem's folder, and where its imports come from.
type place struct {
	dir, absolute string
	module        goModule
	library       string          // absolute
	hasLibrary    bool            // or else the problem gets its own copy
	support       templates.Files // a go.mod, if one is needed
}

func locate(dir string) (*place, error) {
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	p := &place{dir: dir, absolute: absolute, support: templates.Files{}}
	if p.module, err = moduleFor(absolute, "problem", p.support); err != nil {
		return nil, err
	}
	p.library = p.module.findLibrary(absolute)
	if p.hasLibrary = p.library != ""; !p.hasLibrary {
		p.library = filepath.Join(absolute, freeLibraryFolder(absolute))
	}
	return p, nil
}

func freeLibraryFolder(dir string) string {
	if exists(filepath.Join(dir, libraryFolders[0])) {
		return libraryFolders[1]
	}
	return libraryFolders[0]
}

func (p *place) libraryPath() string { return p.module.importPath(p.library) }
func (p *place) fastIO() string      { return p.libraryPath() + "/fastio" }

// write adds what the files need in order to build, and creates them.
func (p *place) write(files templates.Files, warnings []string) (Result, error) {
	if !p.hasLibrary {
		library, err := templates.ContestLibrary(p.libraryPath())
		if err != nil {
			return Result{}, err
		}
		nest(p.support, filepath.Base(p.library), importedPackages(library, p.libraryPath(), files))
	}
	for name, content := range p.support {
		if files[name] == nil {
			files[name] = content
		}
	}
	p.module.adapt(files)
	return Result{Created: slices.Sorted(maps.Keys(files)), Warnings: warnings}, create(p.dir, files, "tests")
}

// importedPackages returns the part of the library that some files import, directly or not.
func importedPackages(library templates.Files, libraryPath string, files templates.Files) templates.Files {
	used := templates.Files{}
	for sources := slices.Collect(maps.Values(files)); len(sources) > 0; sources = sources[1:] {
		source := string(sources[0])
		for name, content := range library {
			if used[name] == nil && strings.Contains(source, `"`+libraryPath+"/"+path.Dir(name)+`"`) {
				used[name] = content
				sources = append(sources, content)
			}
		}
	}
	return used
}
