package problem

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"go.yaml.in/yaml/v3"
)

// Import makes dir a problem folder from a loaded package. The package's files
// are copied as they stand, so nothing is lost in a conversion, and a
// problem.yml is added, whose keys override the package's own settings.
//
// The folder must be new or empty, and appears whole or not at all.
func (p *Problem) Import(ctx context.Context, dir string) error {
	if entries, err := os.ReadDir(dir); len(entries) > 0 {
		return fmt.Errorf("%s already exists and is not empty", dir)
	} else if err != nil && !os.IsNotExist(err) {
		return fmt.Errorf("%s: %w", dir, cause(err))
	}
	abs, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	if rel, err := filepath.Rel(p.Dir, abs); err == nil && filepath.IsLocal(rel) {
		return fmt.Errorf("%s lies inside the package that it would be a copy of", dir)
	}
	// Generated tests are not there to check yet.
	if p.Ingen == nil {
		suite, err := p.Suite("cpp", "")
		if err != nil {
			return err
		}
		if err := suite.Unpaired(suite.Tests); err != nil {
			return err
		}
	}

	if err := os.MkdirAll(filepath.Dir(abs), 0o777); err != nil {
		return err
	}
	staging, err := os.MkdirTemp(filepath.Dir(abs), ".oigo-import-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(staging)
	staged := filepath.Join(staging, "problem")
	if err := p.copyTo(ctx, staged); err != nil {
		return err
	}
	return moveInto(staged, abs)
}

func (p *Problem) copyTo(ctx context.Context, dir string) error {
	top, err := readFolder(p.Dir)
	if err != nil {
		return err
	}
	err = top.walk(func(f folder, parents []string) error {
		target := filepath.Join(dir, filepath.Join(parents...))
		if err := os.Mkdir(target, 0o777); err != nil {
			return err
		}
		for _, name := range f.files {
			if err := errors.Join(ctx.Err(), copyFile(filepath.Join(f.path, name), filepath.Join(target, name))); err != nil {
				return err
			}
		}
		return nil
	})
	// Of the hidden files, only this one has a meaning.
	if _, statErr := os.Stat(filepath.Join(p.Dir, kattisTimeLimit)); err == nil && statErr == nil {
		err = copyFile(filepath.Join(p.Dir, kattisTimeLimit), filepath.Join(dir, kattisTimeLimit))
	}
	if err != nil || top.hasConfig() {
		return err
	}
	config, err := p.importedConfig()
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, configName), config, 0o666)
}

func copyFile(from, to string) error {
	if info, err := os.Stat(from); err != nil {
		return err
	} else if !info.Mode().IsRegular() {
		return fmt.Errorf("%s: not a regular file", from)
	}
	src, err := os.Open(from)
	if err != nil {
		return err
	}
	defer src.Close()
	dst, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = io.Copy(dst, src)
	return errors.Join(err, dst.Close())
}

// moveInto renames a folder. An empty one in its place may be a shell's working
// folder, so that one is filled rather than replaced.
func moveInto(from, to string) error {
	if _, err := os.Stat(to); err != nil {
		return os.Rename(from, to)
	}
	entries, err := os.ReadDir(from)
	for i := 0; err == nil && i < len(entries); i++ {
		err = os.Rename(filepath.Join(from, entries[i].Name()), filepath.Join(to, entries[i].Name()))
	}
	return err
}

// importedConfig repeats the package's own settings where doing so changes nothing.
func (p *Problem) importedConfig() ([]byte, error) {
	c := struct {
		Title  string   `yaml:"title,omitempty"`
		ID     string   `yaml:"id,omitempty"`
		For    []string `yaml:"for,omitempty,flow"`
		Time   string   `yaml:"time,omitempty"`
		Memory string   `yaml:"memory,omitempty"`
	}{Title: p.Title, ID: p.ID}

	var uniform Limits
	switch p.Format {
	case Kattis:
		uniform = p.kattis.limits
	case Sinol:
		c.For = []string{"sio"}
		if rules := p.sinol.limits; len(rules.byGroup)+len(rules.byTest)+len(p.sinol.overrides) == 0 {
			uniform = rules.all
		}
	}
	if uniform.Time != 0 {
		c.Time = FormatTime(uniform.Time)
	}
	if uniform.Memory != 0 {
		c.Memory = FormatMemory(uniform.Memory)
	}
	body, err := yaml.Marshal(c)
	if string(body) == "{}\n" {
		body = nil
	}
	header := "# Keys here, such as time and memory, override the imported package's own settings.\n"
	return slices.Concat([]byte(header), body), err
}
