package problem

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
)

// A Validator reads a test on standard input, and says whether it keeps to the statement.
type Validator struct {
	Program
	// Format tells whether it is validator/, a sinol inwer or one of Kattis's input validators.
	Format Format

	name string // by which a Kattis package gives it arguments
}

// ValidatorArgs returns the arguments that a validator gets for a test.
func (p *Problem) ValidatorArgs(v *Validator, t Test) []string {
	switch v.Format {
	case Sinol:
		return []string{p.sinol.id + t.Name + ".in"}
	case Kattis:
		return slices.Concat(t.validatorArgs[""], t.validatorArgs[v.name])
	}
	return []string{t.Name}
}

// findKattisValidators takes each file or folder in input_validators/ for a program.
func (p *Problem) findKattisValidators(top folder) error {
	dir := cmp.Or(top.dir("input_validators"), top.dir("input_format_validators"))
	if dir == "" {
		return nil
	}
	all, err := readFolder(dir)
	if err != nil {
		return err
	}
	sources := all.withExtension(slices.Concat(compiledExtensions, otherSourceExtensions, []string{".sh", ".ctd", ".viva"})...)
	for _, name := range slices.Concat(sources, all.dirs) {
		program := &Program{Path: filepath.Join(dir, name)}
		if own, notFolder := readFolder(program.Path); notFolder == nil {
			program = programIn(own)
		}
		switch {
		case program == nil || !program.canRun():
			p.warn(p.Shown(filepath.Join(dir, name)) + " is not run: oigo runs validators in C++, Go, Python and shell")
		case usesConstants(program):
			p.warn(p.Shown(program.Path) + " is not run: oigo does not put constants into it")
		default:
			p.Validators = append(p.Validators, &Validator{*program, Kattis, strings.TrimSuffix(name, filepath.Ext(name))})
		}
	}
	return nil
}

func (p Program) canRun() bool {
	return p.IsGoOrCPP() || slices.Contains([]string{".py", ".sh"}, strings.ToLower(filepath.Ext(p.Path)))
}

// parseValidatorArgs reads the arguments of all input validators, which it
// puts under "", or those of each by its name.
func parseValidatorArgs(f *yamlFile, v value) map[string][]string {
	if !v.isMapping() {
		return map[string][]string{"": f.words(v)}
	}
	byName := map[string][]string{}
	for name, args := range f.mapping(v) {
		byName[parsed(f, name, asText)] = f.words(args)
	}
	return byName
}
