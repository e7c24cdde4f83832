package scaffold

import (
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/templates"
)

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

// write adds what the files need in order to build, and creates them and the folders.
func (p *place) write(files templates.Files, warnings []string, folders ...string) (Result, error) {
	if err := p.supplyLibrary(files); err != nil {
		return Result{}, err
	}
	for name, content := range p.support {
		if files[name] == nil {
			files[name] = content
		}
	}
	p.module.adapt(files)
	return Result{Created: slices.Sorted(maps.Keys(files)), Warnings: warnings}, create(p.dir, files, folders...)
}

// supplyLibrary adds the packages that the files import and the library lacks, as one from an older oigo may.
func (p *place) supplyLibrary(files templates.Files) error {
	library, err := templates.ContestLibrary(p.libraryPath())
	if err != nil {
		return err
	}
	maps.DeleteFunc(library, func(name string, _ []byte) bool {
		return p.hasLibrary && exists(filepath.Join(p.library, path.Dir(name)))
	})
	folder, err := filepath.Rel(p.absolute, p.library)
	nest(p.support, filepath.ToSlash(folder), importedPackages(library, p.libraryPath(), files))
	return err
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
