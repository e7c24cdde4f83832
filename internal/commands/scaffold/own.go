package scaffold

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/template"

	"github.com/oigo-cp/oigo/templates"
)

const (
	workspaceTemplates = ".templates" // go and oigo both pass over a dot-folder
	defaultTemplate    = "default"
	expandedSuffix     = ".tmpl"

	maxTemplateFiles = 2000
	maxTemplateBytes = 64 << 20
)

// templateFolders lists where a user's templates may be, nearest first.
func templateFolders(dir string) []string {
	var folders []string
	for parent := range ancestors(dir) {
		folders = append(folders, filepath.Join(parent, workspaceTemplates))
	}
	if config, err := os.UserConfigDir(); err == nil {
		folders = append(folders, filepath.Join(config, "oigo", "templates"))
	}
	return folders
}

// TemplateNames lists the built-in templates, and then the user's own that dir can use.
func TemplateNames(dir string) []string {
	var names []string
	for _, kind := range templates.Kinds() {
		names = append(names, string(kind))
	}
	absolute, _ := filepath.Abs(dir)
	for _, folder := range templateFolders(absolute) {
		entries, _ := os.ReadDir(folder)
		for _, entry := range entries {
			if isFolder(filepath.Join(folder, entry.Name())) && !slices.Contains(names, entry.Name()) {
				names = append(names, entry.Name())
			}
		}
	}
	return names
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// CheckTemplate reports whether the template can be found for problems in dir.
func (p Problem) CheckTemplate(dir string) error {
	absolute, err := filepath.Abs(dir)
	if err == nil {
		_, err = p.findOwnTemplate(absolute)
	}
	return err
}

// findOwnTemplate returns the folder of the user's template, or "" for a built-in one.
func (p Problem) findOwnTemplate(dir string) (string, error) {
	wantsBuiltIn := p.Template == "" && (p.Kind != "" || p.Input != "" || p.Header != nil)
	if wantsBuiltIn || slices.Contains(templates.Kinds(), templates.Kind(p.Template)) {
		return "", nil
	}
	if name := cmp.Or(p.Template, defaultTemplate); filepath.IsLocal(name) && !strings.ContainsAny(name, `./\`) {
		for _, folder := range templateFolders(dir) {
			if found := filepath.Join(folder, name); isFolder(found) {
				return found, nil
			}
		}
	}
	if p.Template == "" || isFolder(p.Template) {
		return p.Template, nil
	}
	return "", fmt.Errorf("there is no template %q: give a folder, or one of %s", p.Template, strings.Join(TemplateNames(dir), ", "))
}

// expandOwnTemplate reads a user's template. The title is not among the values
// offered to it: that comes from web pages, and goes into problem.yml alone.
func expandOwnTemplate(folder string, place *place, config templates.Config) (templates.Files, error) {
	files, err := readTemplate(folder)
	if err != nil {
		return nil, fmt.Errorf("template %s: %w", folder, err)
	}
	values := map[string]string{
		"Name":    filepath.Base(place.absolute),
		"Package": place.module.importPath(place.absolute),
		"Library": place.libraryPath(),
	}
	expanded := templates.Files{}
	for name, content := range files {
		if strings.HasSuffix(name, expandedSuffix) {
			if content, err = fillIn(filepath.Join(folder, name), content, values); err != nil {
				return nil, err
			}
		}
		name = strings.TrimSuffix(name, expandedSuffix)
		if _, twice := expanded[name]; twice {
			return nil, fmt.Errorf("template %s has both %s and %[2]s%s", folder, name, expandedSuffix)
		}
		expanded[name] = content
	}
	if expanded["problem.yml"], err = config.Apply(expanded["problem.yml"]); err != nil {
		return nil, fmt.Errorf("%s: %w", filepath.Join(folder, "problem.yml"), err)
	}
	return expanded, nil
}

func fillIn(name string, content []byte, values map[string]string) ([]byte, error) {
	parsed, err := template.New(name).Option("missingkey=error").Parse(string(content))
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	err = parsed.Execute(&text, values)
	return text.Bytes(), err
}

func readTemplate(folder string) (templates.Files, error) {
	files, size := templates.Files{}, int64(0)
	tree := os.DirFS(folder)
	err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && (entry.Name() == ".git" || entry.Name() == ".oigo") {
			return fs.SkipDir
		}
		info, err := fs.Stat(tree, name)
		if err != nil || !info.Mode().IsRegular() {
			return err
		}
		if size += info.Size(); size > maxTemplateBytes || len(files) == maxTemplateFiles {
			return fmt.Errorf("it has over %d files or %d MB", maxTemplateFiles, maxTemplateBytes>>20)
		}
		files[name], err = fs.ReadFile(tree, name)
		return err
	})
	if err == nil && len(files) == 0 {
		err = errors.New("it has no files")
	}
	return files, err
}
