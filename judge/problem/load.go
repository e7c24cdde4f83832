package problem

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/internal/base/foldername"
)

// Load reads the problem in a folder or an archive. Any folder is a problem,
// if only one with no tests: those are read by [Problem.Suite]. The caller
// must Close the result.
func Load(ctx context.Context, path string) (*Problem, error) { return LoadWithTests(ctx, path, "") }

// LoadWithTests is [Load] with the tests of another folder or archive in place
// of the problem's own, unless tests is "". If that is a sinol or Kattis
// package, its limits, scores and programs apply too.
func LoadWithTests(ctx context.Context, path, tests string) (_ *Problem, err error) {
	p := &Problem{Path: path, testsPath: tests}
	defer func() {
		if err != nil {
			p.Close()
		}
	}()
	if p.Dir, err = p.open(ctx, path); err != nil {
		return nil, err
	}
	p.Name, p.Archive = filepath.Base(p.Dir), p.isUnpacked(p.Dir)
	if tests != "" {
		if p.testsDir, err = p.open(ctx, tests); err != nil {
			return nil, err
		}
	}
	if err := p.read(); err != nil {
		return nil, err
	}
	return p, nil
}

// open returns a folder's absolute path, or where an archive's contents are.
func (p *Problem) open(ctx context.Context, path string) (string, error) {
	switch info, err := os.Stat(path); {
	case err != nil:
		return "", fmt.Errorf("%w%s", describeMissing(path, err), suggestPlainName(path))
	case info.IsDir():
		return filepath.Abs(path)
	case !info.Mode().IsRegular():
		return "", fmt.Errorf("%s: not a folder or an archive", path)
	}
	return p.unpack(ctx, path)
}

// suggestPlainName points to the folder that "oigo new" has made for a name such as "żółw", if any.
func suggestPlainName(path string) string {
	parent, name := filepath.Split(filepath.Clean(path))
	plain := filepath.Join(parent, foldername.Plain(name))
	if info, err := os.Stat(plain); err != nil || !info.IsDir() {
		return ""
	}
	return fmt.Sprintf("; did you mean %s?", plain)
}

// Shown returns the name under which the user knows a file of the problem,
// which for an archive is not where it was unpacked.
func (p *Problem) Shown(path string) string {
	for _, root := range [][2]string{{p.testsDir, p.testsPath}, {p.Dir, p.Path}} {
		if rel, err := filepath.Rel(root[0], path); root[0] != "" && err == nil && filepath.IsLocal(rel) {
			return filepath.Join(root[1], rel)
		}
	}
	return path
}

// IsVerbatim reports whether a test's file is a package's own, or was made by
// its programs. The real judge passes those on byte for byte, CRLF and all.
func (p *Problem) IsVerbatim(path string) bool {
	if p.Format == Native {
		return false
	}
	if rel, err := filepath.Rel(p.packageDir, path); err == nil && filepath.IsLocal(rel) {
		top, _, _ := strings.Cut(strings.ToLower(filepath.ToSlash(rel)), "/")
		return slices.Contains([]string{"in", "out", "data"}, top)
	}
	return !isWithin(p.Dir, path) && !isWithin(p.testsDir, path)
}

// read fills in the settings.
func (p *Problem) read() error {
	top, err := readFolder(p.Dir)
	if err != nil {
		return describeMissing(p.Path, err)
	}
	if p.config, err = p.readConfig(top, configName); err != nil {
		return err
	}
	if p.workspace, err = p.readConfig(findWorkspace(p.Path), workspaceName); err != nil {
		return err
	}
	for name := range p.workspace.keys.Expect.inOrder() {
		return p.workspace.file.at(name).errorf("what a solution must get belongs in its problem's %s", configName)
	}

	source := top
	if p.testsDir != "" {
		tests, err := readFolder(p.testsDir)
		if err != nil {
			return describeMissing(p.testsPath, err)
		}
		if theirs, _, err := readYAML[configKeys](p, tests.file(configName), anyKeys); err == nil && len(theirs.Generate) > 0 {
			p.leftOut = fmt.Errorf("%s generates tests, which --tests cannot take; judge that problem, and name the solution with --source", p.Shown(tests.file(configName)))
		}
		// Tests that only look like a package's have no settings to beat the problem's with.
		if tests.isPackage() || tests.isOtherToolsPackage() || !top.isPackage() && !top.hasConfig() && p.isSinol(tests) {
			source = tests
		}
	}
	switch p.packageDir = source.path; {
	case source.isKattis():
		p.Format = Kattis
		err = p.readKattis(source)
	case p.isSinol(source):
		p.Format = Sinol
		err = p.readSinol(source)
	default:
		p.Format = Native
		err = p.readOtherTool(source)
		p.needReferee(top)
	}
	if err != nil {
		return err
	}
	if p.testsDir != "" && p.testsDir != p.packageDir {
		p.Ingen = nil
	}
	p.applyConfigs()
	return p.findPrograms(top)
}

func (p *Problem) readConfig(f folder, name string) (*config, error) {
	path, err := p.settingsFile(f, name)
	if err != nil {
		return nil, err
	}
	keys, file, err := readYAML[configKeys](p, path, onlyKnownKeys)
	if err != nil {
		return nil, err
	}
	return parseConfig(keys, file)
}

// settingsFile returns the path of a .yml file, or "". One under a name that
// is nearly right is an error, since its settings would go unread.
func (p *Problem) settingsFile(f folder, name string) (string, error) {
	path := f.file(name)
	for _, other := range f.paths(f.spellingsOf(name)) {
		if other != path && path != "" {
			return "", fmt.Errorf("%s: oigo reads only %s; move these settings there", p.Shown(other), p.Shown(path))
		} else if other != path {
			return "", fmt.Errorf("%s: rename it to %s, or oigo would ignore its settings", p.Shown(other), name)
		}
	}
	return path, nil
}

// spellingsOf lists the files that are, or were meant to be, the named .yml file.
func (f folder) spellingsOf(name string) (files []string) {
	stem := strings.TrimSuffix(name, ".yml")
	for _, file := range f.files {
		rest, ok := strings.CutPrefix(strings.ToLower(file), stem)
		if ok && slices.Contains([]string{".yml", ".yaml", ".yml.txt", ".yaml.txt", ".yml.yml"}, rest) &&
			(name != configName || rest != ".yaml" || !f.isKattis()) {
			files = append(files, file)
		}
	}
	return files
}

// findWorkspace returns the nearest folder in or above path that has an oigo.yml, or an empty one.
func findWorkspace(path string) folder {
	dir, err := filepath.Abs(path)
	for ; err == nil; dir = filepath.Dir(dir) {
		f, unlisted := readFolder(dir)
		if _, err := os.Stat(filepath.Join(dir, workspaceName)); unlisted != nil && err == nil {
			f.files = []string{workspaceName}
		}
		if len(f.spellingsOf(workspaceName)) > 0 {
			return f
		} else if filepath.Dir(dir) == dir {
			break
		}
	}
	return folder{}
}

// applyConfigs puts problem.yml above what the package has set, and oigo.yml below.
func (p *Problem) applyConfigs() {
	own, workspace := p.config, p.workspace
	p.Title = cmp.Or(own.title, p.Title, workspace.title)
	p.ID = cmp.Or(own.id, p.ID, workspace.id)
	p.URL = cmp.Or(own.url, workspace.url)
	p.Scoring = cmp.Or(own.scoring, p.Scoring, workspace.scoring, PlainScoring)
	p.Protocol = cmp.Or(own.protocol, p.Protocol, workspace.protocol, SinolProtocol)
	p.Processes = cmp.Or(own.processes, p.Processes, workspace.processes, 1)
	p.InputFile, p.OutputFile = cmp.Or(own.inputFile, p.InputFile, workspace.inputFile), cmp.Or(own.outputFile, p.OutputFile, workspace.outputFile)
	p.Skip = own.skip || workspace.skip && !own.keys.Skip.isSet()
	if len(own.targets) > 0 {
		p.For = own.targets
	} else if len(p.For) == 0 {
		p.For = workspace.targets
	}
	if own.compare != nil {
		p.Compare = *own.compare
	} else if workspace.compare != nil && p.Format == Native {
		p.Compare = *workspace.compare
	}
}

// inherited returns the config whose word on a key counts. A package has its
// own groups, tests and library, which no workspace replaces.
func (p *Problem) inherited(ownHasKey bool) *config {
	if ownHasKey || p.Format != Native {
		return p.config
	}
	return p.workspace
}
