package problem

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/judge/internal/archive"
)

// archiveLimits is the most that an archive may unpack to.
var archiveLimits = archive.Limits{Bytes: 4 << 30, Files: 100_000}

// Load reads the problem in a folder or an archive. Any folder is a problem,
// if only one with no tests: those are read by [Problem.Suite]. The caller
// must Close the result.
func Load(ctx context.Context, path string) (*Problem, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, describeMissing(path, err)
	}
	abs, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	p := &Problem{Path: path, Dir: abs, Name: filepath.Base(abs), Archive: !info.IsDir()}
	if p.Archive {
		err = p.unpack(ctx, info)
	}
	if err == nil {
		err = p.read(abs)
	}
	if err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}

// Shown returns the name under which the user knows a file of the problem,
// which for an archive is not where it was unpacked.
func (p *Problem) Shown(path string) string {
	if rel, err := filepath.Rel(p.Dir, path); err == nil && filepath.IsLocal(rel) {
		return filepath.Join(p.Path, rel)
	}
	return path
}

var archiveSuffix = lazyPattern(`(?i)\.(zip|kpp|tgz|tar|tar\.gz)$`)

func (p *Problem) unpack(ctx context.Context, info os.FileInfo) (err error) {
	if !info.Mode().IsRegular() {
		return fmt.Errorf("%s: not a folder or an archive", p.Path)
	}
	if p.tempDir, err = os.MkdirTemp("", "oigo-package-"); err != nil {
		return err
	}
	p.Name = cmp.Or(strings.TrimLeft(archiveSuffix().ReplaceAllString(p.Name, ""), "."), "problem")
	p.Dir = filepath.Join(p.tempDir, p.Name)
	if err := os.Mkdir(p.Dir, 0o700); err != nil {
		return err
	}
	if err := archive.Unpack(ctx, p.Path, p.Dir, archiveLimits); errors.Is(err, archive.ErrNotArchive) {
		return fmt.Errorf("%s: not a folder, and %w", p.Path, err)
	} else if err != nil {
		return fmt.Errorf("%s: cannot unpack: %w", p.Path, err)
	}

	found, err := problemsBelow(p.Dir)
	if err == nil && len(found) == 0 {
		found, err = gatherLooseTests(p.Dir)
	}
	switch {
	case err != nil:
		return err
	case len(found) > 1:
		return fmt.Errorf("%s holds %d problems; unpack it and name their folders", p.Path, len(found))
	case len(found) == 0:
		return fmt.Errorf("%s holds no problem: it has no .in files and no %s", p.Path, configName)
	}
	p.Dir, p.Name = found[0], filepath.Base(found[0])
	return nil
}

// gatherLooseTests makes a problem of each folder of an unpacked archive that has tests and no layout.
func gatherLooseTests(dir string) (found []string, err error) {
	top, err := readFolder(dir)
	if err != nil {
		return nil, err
	}
	err = top.walk(func(f folder, _ []string) error {
		inputs := f.withRole(inputFile)
		if len(inputs) == 0 {
			return nil
		}
		// Only in/ makes an archive a sinol package.
		target := filepath.Join(f.path, "tests")
		if slices.ContainsFunc(inputs, isOcen) {
			target = filepath.Join(f.path, "in")
		}
		found = append(found, f.path)
		errs := []error{os.Mkdir(target, 0o700)}
		for _, name := range append(inputs, f.withRole(answerFile)...) {
			errs = append(errs, os.Rename(filepath.Join(f.path, name), filepath.Join(target, name)))
		}
		return errors.Join(errs...)
	})
	return found, err
}

// read fills in the settings. The workspace is the nearest one around origin.
func (p *Problem) read(origin string) error {
	top, err := readFolder(p.Dir)
	if err != nil {
		return describeMissing(p.Path, err)
	}
	p.isBare = !top.isProblem()
	if p.config, err = p.readConfig(top.file(configName)); err != nil {
		return err
	}
	if p.workspace, err = p.readConfig(findWorkspace(origin)); err != nil {
		return err
	}

	switch {
	case top.isKattis():
		p.Format = Kattis
		err = p.readKattis(top)
	case p.isSinol(top):
		p.Format = Sinol
		err = p.readSinol(top)
	default:
		p.Format = Native
	}
	if err != nil {
		return err
	}
	for _, name := range []string{"problem.yaml", configName + ".txt"} {
		if path := top.file(name); path != "" && p.Format == Native && top.file(configName) == "" {
			return fmt.Errorf("%s: rename it to %s, or oigo would ignore its settings", p.Shown(path), configName)
		}
	}
	p.applyConfigs()
	return p.findPrograms(top)
}

func (p *Problem) readConfig(path string) (*config, error) {
	if path == "" {
		return &config{}, nil
	}
	root, err := p.readYAML(path)
	if err != nil {
		return nil, err
	}
	return parseConfig(root)
}

func findWorkspace(dir string) string {
	for {
		path := filepath.Join(dir, workspaceName)
		if _, err := os.Stat(path); err == nil {
			return path
		}
		parent := filepath.Dir(dir)
		if parent == dir {
			return ""
		}
		dir = parent
	}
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
func (p *Problem) inherited(key string) *config {
	if _, own := p.config.where[key]; own || p.Format != Native {
		return p.config
	}
	return p.workspace
}
