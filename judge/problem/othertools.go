package problem

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/oigo-cp/oigo/judge/internal/text"
)

// A package of Polygon's or of CMS's is a plain problem folder, but for what decides
// a verdict: its limits, and the program that judges an output. Groups are not read.

const polygonSettings, cmsSettings = "problem.xml", "task.yaml"

// otherTool is what such a package says.
type otherTool struct {
	limits Limits
	// testCount is how many tests the package should have, or 0.
	testCount int
	// referee is a checker or an interactor that the package has and oigo cannot run.
	referee string
}

func (f folder) isOtherToolsPackage() bool {
	return f.file(polygonSettings) != "" || f.file(cmsSettings) != ""
}

func (p *Problem) readOtherTool(top folder) error {
	if path := top.file(polygonSettings); path != "" {
		if err := p.readPolygon(path); err != nil {
			return fmt.Errorf("%s: %w", p.Shown(path), cause(err))
		}
	} else if top.file(cmsSettings) != "" {
		return p.readCMS(top)
	}
	return nil
}

type polygonProgram struct {
	Source struct {
		Path string `xml:"path,attr"`
	} `xml:"source"`
}

type polygonKeys struct {
	Judging struct {
		InputFile  string `xml:"input-file,attr"`
		OutputFile string `xml:"output-file,attr"`
		Testsets   []struct {
			Name         string `xml:"name,attr"`
			Milliseconds string `xml:"time-limit"`
			Bytes        string `xml:"memory-limit"`
			Count        int    `xml:"test-count"`
		} `xml:"testset"`
	} `xml:"judging"`
	Checker    polygonProgram `xml:"assets>checker"`
	Interactor polygonProgram `xml:"assets>interactor"`
}

func (p *Problem) readPolygon(path string) error {
	saved, err := readSmall(path, maxConfigSize)
	if err != nil {
		return err
	}
	var clean bytes.Buffer
	var keys polygonKeys
	if err := cmp.Or(text.Clean(&clean, bytes.NewReader(saved)), xml.NewDecoder(&clean).Decode(&keys)); err != nil {
		return fmt.Errorf("not a Polygon package's settings: %w", err)
	}
	var faults [4]error
	for _, set := range keys.Judging.Testsets {
		if set.Name == "tests" {
			p.other.testCount = set.Count
			p.other.limits.Time, faults[0] = parseStated(set.Milliseconds, inUnits(time.Millisecond, minTime, maxTime))
			p.other.limits.Memory, faults[1] = parseStated(set.Bytes, inUnits[int64](1, minMemory, maxMemory))
		}
	}
	p.InputFile, faults[2] = parseStated(strings.TrimPrefix(keys.Judging.InputFile, "stdin"), parseFileName)
	p.OutputFile, faults[3] = parseStated(strings.TrimPrefix(keys.Judging.OutputFile, "stdout"), parseFileName)
	if p.Protocol, p.Interactor = TestlibProtocol, p.polygonProgram(keys.Interactor); p.config.compare == nil {
		p.Checker = p.polygonProgram(keys.Checker)
	}
	return errors.Join(faults[:]...)
}

func parseStated[T any](s string, parse func(string) (T, error)) (zero T, _ error) {
	if s = strings.TrimSpace(s); s == "" {
		return zero, nil
	}
	return parse(s)
}

func (p *Problem) polygonProgram(program polygonProgram) *Program {
	name := filepath.FromSlash(program.Source.Path)
	if name == "" {
		return nil
	}
	path := filepath.Join(p.packageDir, name)
	if _, err := os.Stat(path); err != nil || !filepath.IsLocal(name) || !slices.Contains(cppExtensions, strings.ToLower(filepath.Ext(name))) {
		p.other.referee = path
		return nil
	}
	return &Program{Path: path}
}

// cmsKeys has each limit under its English name and its older one.
type cmsKeys struct {
	Time              value `yaml:"time_limit"`
	Memory            value `yaml:"memory_limit"`
	Timeout, Memlimit value
}

func (p *Problem) readCMS(top folder) error {
	keys, f, err := readYAML[cmsKeys](p, top.file(cmsSettings), anyKeys)
	if err != nil {
		return err
	}
	p.other.limits.Time = parsed(f, cmp.Or(keys.Time, keys.Timeout), inUnits(time.Second, minTime, maxTime))
	p.other.limits.Memory = parsed(f, cmp.Or(keys.Memory, keys.Memlimit), inUnits[int64](1<<20, minMemory, maxMemory))
	for _, name := range []string{"check", "cor"} {
		programs, _ := top.sub(name)
		for _, file := range programs.files {
			if stem, _, _ := strings.Cut(file, "."); slices.Contains([]string{"checker", "correttore", "manager"}, stem) {
				p.other.referee = filepath.Join(programs.path, file)
			}
		}
	}
	return f.err
}

// needReferee refuses to compare outputs that the package would give to a program.
func (p *Problem) needReferee(top folder) {
	if p.other.referee != "" && top.dir("checker") == "" && top.dir("interactor") == "" && p.config.compare == nil {
		p.unsupported = fmt.Errorf("%s: oigo cannot run this; put a program that does its job in checker/ or interactor/, or set compare in %s",
			p.Shown(p.other.referee), configName)
	}
}

// missingTests is an error for a package that was built without its generated tests.
func (p *Problem) missingTests(found int) error {
	if found >= p.other.testCount || p.testsDir != "" && p.testsDir != p.packageDir {
		return nil
	}
	return fmt.Errorf("%s lists %d tests, and only %d are here; take Polygon's full package",
		p.Shown(filepath.Join(p.packageDir, polygonSettings)), p.other.testCount, found)
}
