package templates

import (
	"bytes"
	"cmp"
	"errors"
	"go/format"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/oigo-cp/oigo/solutions/lib"
)

// GoVersion is the language version that the library and the generated code need.
const GoVersion = "1.26"

const libraryImportPath = "github.com/oigo-cp/oigo/solutions/lib"

// ContestLibrary returns the contest library without its tests, for a copy that is imported as importPath.
func ContestLibrary(importPath string) (Files, error) {
	files := Files{}
	err := fs.WalkDir(lib.Files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasSuffix(name, "_test.go") {
			return err
		}
		source, err := lib.Files.ReadFile(name)
		if err != nil {
			return err
		}
		// Formatting sorts the imports again.
		files[name], err = format.Source(bytes.ReplaceAll(source, []byte(libraryImportPath), []byte(importPath)))
		return err
	})
	return files, err
}

// GoMod returns the go.mod of a new module.
func GoMod(modulePath string) []byte {
	return []byte("module " + modulePath + "\n\ngo " + GoVersion + ".0\n")
}

// WorkflowPath is where a workspace keeps its CI workflow.
const WorkflowPath = ".github/workflows/oigo.yml"

// A Workspace says what a new workspace's configuration holds.
type Workspace struct {
	Judges      []string // the default ones, if any
	InstallFrom string   // where CI gets oigo: a git repository, or a .tar.gz from "make dist"
	Commit      string   // of that repository: a hash or a tag, if one is known
}

// An address may hold nothing that YAML, a shell, git or GitHub's ${{ }} would act on.
var addressPattern = regexp.MustCompile(`^(?:[a-z+]+://|[\w.]+@[\w.-]+:|/)[\w.,:/@%+~=?&#\[\]-]+$`)

// IsPinned reports whether the workflow always installs the same oigo.
func (w Workspace) IsPinned() bool { return w.isArchive() || commitPattern.MatchString(w.Commit) }

var commitPattern = regexp.MustCompile(`^\w[\w.-]*$`)

func (w Workspace) isArchive() bool {
	location, _, _ := strings.Cut(w.InstallFrom, "?")
	return strings.HasSuffix(location, ".tar.gz") || path.Ext(location) == ".tgz"
}

// Generate returns oigo.yml, .gitignore and, if there is a place to install oigo from, the CI workflow.
func (w Workspace) Generate() (Files, error) {
	sources := map[string]string{"oigo.yml": "oigo.yml.tmpl", ".gitignore": "gitignore"}
	if w.InstallFrom != "" {
		if !addressPattern.MatchString(w.InstallFrom) {
			return nil, errors.New("the place to install oigo from must be the URL of a git repository or of a .tar.gz archive")
		}
		sources[WorkflowPath] = "workflow.yml.tmpl"
	}
	data := struct {
		Judges, GoVersion, QuotedAddress, Commit string
		IsArchive, Needs32Bits                   bool
	}{
		Judges: oneLine(strings.Join(w.Judges, ", ")), GoVersion: GoVersion, QuotedAddress: strconv.Quote(w.InstallFrom),
		Commit:    cmp.Or(commitPattern.FindString(w.Commit), "HEAD"),
		IsArchive: w.isArchive(), Needs32Bits: slices.Contains(w.Judges, "szkopul"),
	}
	files := Files{}
	for name, source := range sources {
		var err error
		if files[name], err = expand(source, data); err != nil {
			return nil, err
		}
	}
	return files, nil
}
