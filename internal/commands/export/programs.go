package export

import (
	"bytes"
	"context"
	"embed"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/bundler"
	"github.com/oigo-cp/oigo/judge/compare"
	"github.com/oigo-cp/oigo/judge/problem"
)

//go:embed cpp
var cppFiles embed.FS

// withSettings returns an embedded C++ file behind the macros that it expects.
func withSettings(name string, macros ...string) []byte {
	source, err := cppFiles.ReadFile("cpp/" + name)
	if err != nil {
		panic(err)
	}
	var head []byte
	for _, macro := range macros {
		head = fmt.Appendf(head, "#define %s\n", macro)
	}
	return append(head, source...)
}

// addPrograms puts in the library, checker, interactor, validator and ingen.
func (d *draft) addPrograms(ctx context.Context) error {
	p := d.problem
	if err := d.addLibrary(); err != nil {
		return err
	}
	referee, role := p.Checker, "chk"
	if p.Interactor != nil {
		referee, role = p.Interactor, "soc"
	}
	var err error
	switch {
	case referee == nil:
		err = d.addComparison()
	case p.Protocol == problem.SinolProtocol:
		err = d.addProgram(ctx, referee, role, nil)
	case slices.ContainsFunc(d.suite.Tests, func(t problem.Test) bool { return len(t.CheckerArgs) > 0 }):
		err = d.errorf("SIO gives %s no flags", p.Shown(referee.Path))
	default:
		err = d.addProgram(ctx, referee, role, withSettings("referee.h",
			fmt.Sprint("OIGO_KATTIS ", p.Protocol == problem.KattisProtocol), fmt.Sprint("OIGO_INTERACTOR ", p.Interactor != nil)))
	}
	if err == nil && p.Ingen != nil {
		err = d.addProgram(ctx, p.Ingen, "ingen", nil)
	}
	if err != nil {
		return err
	}
	return d.addValidator(ctx)
}

func (d *draft) addLibrary() error {
	if d.problem.Library == nil {
		return nil
	}
	for _, file := range d.problem.Library.Files {
		name := filepath.Base(file)
		if d.isInPlace(file, name) {
			continue
		}
		source, err := readPath(file)
		if err == nil && slices.Contains(d.problem.Library.Args, name) {
			source = withoutWarnings(name, source)
		}
		if err == nil {
			err = d.write("prog/"+name, source)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// isInPlace reports a file that came with a sinol package's prog/, under the given name.
func (d *draft) isInPlace(file, name string) bool {
	return d.problem.Format == problem.Sinol && d.has("prog/"+name) && strings.EqualFold(file, filepath.Join(d.problem.Dir, "prog", name))
}

// addComparison writes a checker for a comparison that is not SIO's own.
func (d *draft) addComparison() error {
	modes := map[compare.Mode]bool{}
	var mode compare.Mode
	for _, t := range d.suite.Tests {
		if mode = d.problem.Compare; t.Compare != nil {
			mode = *t.Compare
		}
		modes[mode] = true
	}
	if len(modes) > 1 {
		return d.errorf("its tests are compared in different ways, and SIO has one checker for all")
	} else if mode == (compare.Mode{}) {
		return nil
	}
	return d.write("prog/"+d.ID+"chk.cpp", comparisonChecker(mode))
}

func comparisonChecker(mode compare.Mode) []byte {
	return withSettings("compare.cpp", fmt.Sprint("EXACT_SPACE ", mode.Layout == compare.Exact), fmt.Sprint("IGNORE_CASE ", mode.IgnoreCase),
		fmt.Sprintf("ABSOLUTE %.17e", mode.Absolute), fmt.Sprintf("RELATIVE %.17e", mode.Relative))
}

// addValidator leaves out, with a warning, those that cannot be the one inwer. All have accepted the tests.
func (d *draft) addValidator(ctx context.Context) error {
	added := false
	for _, v := range d.problem.Validators {
		hasFlags := func(t problem.Test) bool { return len(d.problem.ValidatorArgs(v, t)) > 0 }
		if v.Format == problem.Sinol {
			return d.addProgram(ctx, &v.Program, "inwer", nil)
		} else if added || !v.IsGoOrCPP() || v.Format == problem.Kattis && slices.ContainsFunc(d.suite.Tests, hasFlags) {
			d.warn("%s is left out: SIO runs one validator, in C++ and with no flags", d.problem.Shown(v.Path))
			continue
		}
		var renamed strings.Builder
		for _, old := range slices.Sorted(maps.Keys(d.tests)) {
			if d.tests[old] != old {
				fmt.Fprintf(&renamed, "{%s, %s}, ", cString(d.tests[old]), cString(old))
			}
		}
		adapter := withSettings("validator.h", fmt.Sprint("OIGO_KATTIS ", v.Format == problem.Kattis), "OIGO_ID "+cString(d.ID), "OIGO_RENAMED "+renamed.String())
		if err := d.addProgram(ctx, &v.Program, "inwer", adapter); err != nil {
			return err
		}
		added = true
	}
	return nil
}

// addProgram writes a program as one C++ file, with any adapter to sinol's protocol.
func (d *draft) addProgram(ctx context.Context, program *problem.Program, role string, adapter []byte) error {
	name, extension := d.ID+role+".cpp", strings.ToLower(filepath.Ext(program.Path))
	if adapter == nil && d.isInPlace(program.Path, filepath.Base(program.Path)) {
		return nil
	} else if !program.IsGoOrCPP() {
		return fmt.Errorf("%s: oigo exports programs in Go and C++", d.problem.Shown(program.Path))
	}
	replaced, _ := filepath.Glob(d.path("prog/" + d.ID + role + ".*"))
	for _, path := range replaced {
		if extension := filepath.Ext(path); extension != ".h" && extension != ".hpp" {
			if err := os.Remove(path); err != nil {
				return err
			}
		}
	}
	// The adapter stands where neither side's macros can reach the other: a person's code has many, and a bundle none.
	if info, err := os.Stat(program.Path); err == nil && !info.IsDir() && extension != ".go" {
		source, err := asOneFile(program)
		if err != nil {
			return err
		}
		return d.write("prog/"+name, withoutWarnings(name, slices.Concat(adapter, source)))
	}
	result, err := bundler.Bundle(ctx, bundler.Options{Dir: program.Path, Lang: bundler.CPP, AllowFiles: true})
	if err != nil {
		return fmt.Errorf("%s cannot be translated to C++:\n%w", d.problem.Shown(program.Path), err)
	}
	return d.write("prog/"+name, withoutWarnings(name, slices.Concat(result.Source, adapter)))
}

var byteOrderMark = []byte("\ufeff")

// withoutWarnings marks a file as a system header, of which no version of g++ warns.
// SIO and sinol-make both build with -Werror.
func withoutWarnings(name string, source []byte) []byte {
	return append(fmt.Appendf(nil, "# 2 %s 3\n", cString(name)), bytes.TrimPrefix(source, byteOrderMark)...)
}

// cString quotes any text for C++.
func cString(text string) string {
	quoted := []byte{'"'}
	for _, c := range []byte(text) {
		if c < ' ' || c > '~' || c == '"' || c == '\\' || c == '?' {
			quoted = fmt.Appendf(quoted, `\%03o`, c)
		} else {
			quoted = append(quoted, c)
		}
	}
	return string(append(quoted, '"'))
}
