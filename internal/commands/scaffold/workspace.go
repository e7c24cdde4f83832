package scaffold

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/internal/base/atomicfile"
	"github.com/oigo-cp/oigo/templates"
)

const exampleFolder = "example"

// workflowWithoutAddress is the SHA-256 of the workflow that the first release wrote without
// a place to install oigo from. It only tells its reader to give one.
const workflowWithoutAddress = "5a4d47dfa02a29da5481aa6709c183103cccc642254f7ce42f4dc7a41e8076df"

// Init makes dir a workspace. It adds whichever parts are missing, and keeps the others.
func Init(dir string, w templates.Workspace) (Result, error) {
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return Result{}, err
	}
	files, err := w.Generate()
	if err != nil {
		return Result{}, err
	}
	module, err := moduleFor(absolute, "contest", files)
	if err != nil {
		return Result{}, err
	}
	libraryFolder := freeLibraryFolder(absolute)
	if found := module.findLibrary(absolute); filepath.Dir(found) == absolute {
		libraryFolder = filepath.Base(found)
	} else if exists(filepath.Join(absolute, libraryFolder)) {
		return Result{}, existsError(filepath.Join(dir, libraryFolder))
	}
	if err := addCode(files, libraryFolder, module.importPath(filepath.Join(absolute, libraryFolder))); err != nil {
		return Result{}, err
	}
	module.adapt(files)

	updated, err := updateDefaults(dir, files)
	if err != nil {
		return Result{}, err
	}
	result := Result{Warnings: unappliedOptions(dir, w, files)}
	result.Kept = dropExisting(dir, files, libraryFolder)
	result.Kept = slices.DeleteFunc(result.Kept, func(name string) bool { return slices.Contains(updated, name) })
	result.Created = append(slices.Sorted(maps.Keys(files)), updated...)
	return result, create(dir, files)
}

// unappliedOptions warns of each option that cannot take full effect.
func unappliedOptions(dir string, w templates.Workspace, files templates.Files) (warnings []string) {
	differs := func(name string) bool {
		current, err := os.ReadFile(filepath.Join(dir, filepath.FromSlash(name)))
		return err == nil && !bytes.Equal(current, files[name])
	}
	if len(w.Judges) > 0 && differs("oigo.yml") {
		warnings = append(warnings, "oigo.yml was kept, so set the judge there: for: ["+strings.Join(w.Judges, ", ")+"]")
	}
	if w.InstallFrom != "" && differs(templates.WorkflowPath) {
		warnings = append(warnings, templates.WorkflowPath+" was kept; delete it to get one for this address")
	}
	if w.InstallFrom != "" && !w.IsPinned() && !exists(filepath.Join(dir, templates.WorkflowPath)) {
		warnings = append(warnings, "this oigo was built without a record of its commit, so set OIGO_COMMIT in "+templates.WorkflowPath)
	}
	return warnings
}

func addCode(files templates.Files, libraryFolder, libraryPath string) error {
	library, err := templates.ContestLibrary(libraryPath)
	if err != nil {
		return err
	}
	example, _, err := templates.Problem{
		Generator: true, Brute: true, FastIO: libraryPath + "/fastio",
		Config: templates.Config{Title: "Sum", Time: "1s", Memory: "256MB"},
	}.Generate()
	nest(files, libraryFolder, library)
	nest(files, exampleFolder, example)
	return err
}

// updateDefaults rewrites the files that still hold exactly what a bare "oigo
// init" wrote, so that options can be given later. Nothing of the user's is in them.
func updateDefaults(dir string, files templates.Files) (updated []string, err error) {
	defaults, err := templates.Workspace{}.Generate()
	if err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		path := filepath.Join(dir, filepath.FromSlash(name))
		current, err := os.ReadFile(path)
		unedited := defaults[name] != nil && bytes.Equal(current, defaults[name]) ||
			name == templates.WorkflowPath && fmt.Sprintf("%x", sha256.Sum256(current)) == workflowWithoutAddress
		if err == nil && unedited && !bytes.Equal(current, files[name]) {
			if err := atomicfile.Write(path, files[name]); err != nil {
				return nil, err
			}
			updated = append(updated, name)
		}
	}
	return updated, nil
}

// dropExisting removes from files the parts that dir has, and returns their
// names. The example and each library package are one part, since old and new
// files of one package may not fit together.
func dropExisting(dir string, files templates.Files, libraryFolder string) []string {
	kept := map[string]bool{}
	for name := range files {
		part := name
		switch elements := strings.Split(name, "/"); elements[0] {
		case exampleFolder:
			part = exampleFolder + "/"
		case libraryFolder:
			part = libraryFolder + "/" + elements[1] + "/"
		}
		if exists(filepath.Join(dir, filepath.FromSlash(part))) {
			kept[part] = true
			delete(files, name)
		}
	}
	return slices.Sorted(maps.Keys(kept))
}
