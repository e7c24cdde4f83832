package problem

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// The names of solutions that have no folder or file to be named after.
const (
	MainSolution  = "main"  // the Go package in the problem's folder
	ModelSolution = "model" // the program in model/
)

const (
	alternativesFolder = "alternatives"
	maxSolutions       = 1000
)

// A Solution is one of those that a problem has.
type Solution struct {
	// Name is that of its folder in alternatives/, or of its file in a package's prog/.
	Name string
	// Path is a source file, or the folder of a Go main package.
	Path string
	// Expected is nil where nothing is said, which asks for the full score.
	Expected *Expectation
	// Own marks the problem's own solution, and Model the one that makes its answers.
	Own, Model bool
	// InPackage marks one in a sinol package's prog/, and Slow and Wrong those named like abcs1 and abcb1 there.
	InPackage, Slow, Wrong bool
}

// IsGoOrCPP reports whether it is in a language that oigo can judge.
func (s Solution) IsGoOrCPP() bool { return Program{Path: s.Path}.IsGoOrCPP() }

// IsGoOrCPP reports whether the program is in a language that oigo compiles.
func (p Program) IsGoOrCPP() bool {
	_, notFolder := readFolder(p.Path)
	return notFolder == nil || slices.Contains(compiledExtensions, strings.ToLower(filepath.Ext(p.Path)))
}

var compiledExtensions = append([]string{".go"}, cppExtensions...)

// Solutions lists the problem's own solution, if it has one, and then the others.
// The own one is the Go package in its folder, or else the model.
func (p *Problem) Solutions() ([]Solution, error) {
	top, err := readFolder(p.Dir)
	if err != nil {
		return nil, describeMissing(p.Path, err)
	}
	var all []Solution
	if len(top.withExtension(".go")) > 0 {
		all = append(all, Solution{Name: MainSolution, Path: p.Dir})
	}
	packed, err := p.sinolSolutions(top)
	if err != nil {
		return nil, err
	}
	if p.Model != nil && isWithin(p.Dir, p.Model.Path) {
		model := Solution{Name: ModelSolution, Path: p.Model.Path}
		if i := slices.IndexFunc(packed, func(s Solution) bool { return s.Path == p.Model.Path }); i >= 0 {
			model = packed[i]
			packed = slices.Delete(packed, i, i+1)
		}
		model.Model = true
		all = append(all, model)
	}
	if len(all) > 0 {
		all[0].Own = true
	}
	alternatives, err := p.alternatives(top)
	if err != nil {
		return nil, err
	}
	if all = slices.Concat(all, packed, alternatives); len(all) > maxSolutions {
		return nil, fmt.Errorf("%s: more than %d solutions", p.Path, maxSolutions)
	}
	for i, s := range all {
		if j := slices.IndexFunc(all[:i], func(other Solution) bool { return other.Name == s.Name }); j >= 0 {
			return nil, fmt.Errorf("%s and %s are both the solution %q; rename one", p.Shown(all[j].Path), p.Shown(s.Path), s.Name)
		}
		if all[i].Expected = p.config.expect[s.Name]; s.InPackage {
			all[i].Expected = cmp.Or(all[i].Expected, p.sinol.expect[s.Name])
		}
	}
	return all, nil
}

func (p *Problem) alternatives(top folder) (found []Solution, err error) {
	all, err := top.sub(alternativesFolder)
	if err != nil {
		return nil, err
	}
	for _, name := range all.withExtension(slices.Concat(compiledExtensions, otherSourceExtensions)...) {
		if !strings.HasSuffix(name, "_test.go") {
			found = append(found, Solution{Name: strings.TrimSuffix(name, filepath.Ext(name)), Path: filepath.Join(all.path, name)})
		}
	}
	for _, name := range all.dirs {
		f, err := readFolder(filepath.Join(all.path, name))
		if err != nil {
			return nil, describeMissing(p.Shown(f.path), err)
		}
		switch program := programIn(f); {
		case program != nil && len(program.Args) == 0:
			found = append(found, Solution{Name: name, Path: program.Path})
		case program != nil || len(f.withExtension(".go")) == 0: // solutions may share a package
			return nil, fmt.Errorf("%s needs a Go main package or one C++ file", p.Shown(f.path))
		}
	}
	for _, s := range found {
		if !s.IsGoOrCPP() {
			return nil, fmt.Errorf("%s: oigo judges solutions in Go and C++", p.Shown(s.Path))
		} else if s.Name == MainSolution || s.Name == ModelSolution {
			return nil, fmt.Errorf("%s: the name %q is taken; give it a folder with another name", p.Shown(s.Path), s.Name)
		}
	}
	slices.SortFunc(found, func(a, b Solution) int { return naturalCompare(a.Name, b.Name) })
	return found, nil
}

// sinolSolutions lists the right, the slow and the wrong solutions in prog/, in that order.
func (p *Problem) sinolSolutions(top folder) (found []Solution, err error) {
	if p.Format != Sinol || p.packageDir != p.Dir {
		return nil, nil
	}
	prog, err := top.sub("prog")
	pattern := regexp.MustCompile(`^(?i:` + regexp.QuoteMeta(p.sinol.id) + `)\d*([sb]?)\d*(_.*)?\.\w+$`)
	names := slices.SortedFunc(slices.Values(prog.withExtension(slices.Concat(compiledExtensions, otherSourceExtensions)...)), naturalCompare)
	for _, kind := range []string{"", "s", "b"} {
		for _, name := range names {
			path := filepath.Join(prog.path, name)
			isLibrary := p.Library != nil && slices.Contains(p.Library.Files, path)
			if m := pattern.FindStringSubmatch(name); m != nil && m[1] == kind && !isLibrary && !strings.HasSuffix(name, "_test.go") {
				found = append(found, Solution{Name: name, Path: path, InPackage: true, Slow: kind == "s", Wrong: kind == "b"})
			}
		}
	}
	return found, err
}
