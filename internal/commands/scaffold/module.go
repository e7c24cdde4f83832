package scaffold

import (
	"bytes"
	"errors"
	"fmt"
	"go/version"
	"io/fs"
	"iter"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"

	"github.com/oigo-cp/oigo/templates"
)

// libraryFolders are where a workspace may keep the contest library. The second
// is for modules that have a lib of their own.
var libraryFolders = []string{"lib", "oigolib"}

// A goModule is the module that new files will belong to.
type goModule struct {
	root      string // absolute
	path      string
	goVersion string
}

// ancestors yields an absolute folder, and then each of its parents.
func ancestors(dir string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for yield(dir) && filepath.Dir(dir) != dir {
			dir = filepath.Dir(dir)
		}
	}
}

// moduleFor returns the module around an absolute folder, which need not exist.
// Where there is none, or the folder has no valid import path in it, it adds a
// go.mod with the given path to files.
func moduleFor(dir, newPath string, files templates.Files) (goModule, error) {
	for root := range ancestors(dir) {
		name := filepath.Join(root, "go.mod")
		text, err := os.ReadFile(name)
		if err != nil && (errors.Is(err, fs.ErrNotExist) || !exists(name)) {
			continue
		} else if err != nil {
			return goModule{}, err
		}
		parsed, err := modfile.ParseLax(name, text, nil)
		if err != nil {
			return goModule{}, err
		}
		if parsed.Module == nil {
			return goModule{}, fmt.Errorf("%s names no module", name)
		}
		found := goModule{root: root, path: parsed.Module.Mod.Path}
		if parsed.Go != nil {
			found.goVersion = parsed.Go.Version
		}
		if root == dir || module.CheckImportPath(found.importPath(dir)) == nil {
			return found, nil
		}
		break
	}
	files["go.mod"] = templates.GoMod(newPath)
	return goModule{root: dir, path: newPath, goVersion: templates.GoVersion}, nil
}

func (m goModule) importPath(dir string) string {
	return path.Join(m.path, filepath.ToSlash(strings.TrimPrefix(dir, m.root)))
}

// findLibrary returns the folder of the contest library nearest to dir within the module, or "".
func (m goModule) findLibrary(dir string) string {
	for parent := range ancestors(dir) {
		for _, name := range append([]string{filepath.Join("solutions", "lib")}, libraryFolders...) {
			if library := filepath.Join(parent, name); isLibrary(library) {
				return library
			}
		}
		if parent == m.root {
			break
		}
	}
	return ""
}

// isLibrary tells a copy of our library from another folder of the same name.
func isLibrary(dir string) bool {
	reader, _ := os.ReadFile(filepath.Join(dir, "fastio", "reader.go"))
	return bytes.Contains(reader, []byte(") Tie("))
}

var buildConstraint = regexp.MustCompile(`(?m)^//go:build (.*)$`)

// adapt lets files use today's Go in a module that declares an older one.
// Raising the module's own version instead could change what its loops mean.
func (m goModule) adapt(files templates.Files) {
	const needed = "go" + templates.GoVersion
	if version.Compare("go"+m.goVersion, needed) >= 0 {
		return
	}
	for name, source := range files {
		switch {
		case path.Ext(name) != ".go":
		case buildConstraint.Match(source):
			files[name] = buildConstraint.ReplaceAll(source, []byte("//go:build "+needed+" && ($1)"))
		default:
			files[name] = append([]byte("//go:build "+needed+"\n\n"), source...)
		}
	}
}
