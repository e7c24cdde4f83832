package problem

import (
	"errors"
	"fmt"
	"hash/fnv"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const maxTests = 100_000

// ErrNoTests is wrapped by the error of a [Problem.Suite] that would be empty.
var ErrNoTests = errors.New("no tests")

// errCannotRun is said of a part of a package without which a verdict could be wrong.
var errCannotRun = errors.New("oigo cannot run a solution with this as the real judge does; remove it to judge without it")

// Suite lists the tests as they are on disk now, with their limits in a
// language ("go" or "cpp"). If the problem has an Ingen, generated is the folder
// that it has filled; with "" its tests are left out.
//
// Ask [Suite.Unpaired] before judging them.
func (p *Problem) Suite(lang, generated string) (*Suite, error) {
	if p.unsupported != nil {
		return nil, p.unsupported
	}
	s := &Suite{Warnings: slices.Clone(p.warnings), unanswered: map[string]error{}}
	if err := p.findTests(s, generated); err != nil {
		return nil, err
	}
	if len(s.Tests) == 0 {
		return nil, p.noTests(s)
	}
	p.checkAnswers(s)

	group := p.groupByNumber
	if p.Format == Kattis {
		group = p.groupKattis
	}
	if err := group(s); err != nil {
		return nil, err
	}
	return s, p.setLimits(s, lang, p.Ingen == nil || generated != "")
}

// Unpaired returns an error that names a chosen test that lacks its answer, or,
// if all are chosen, a file that looks like a test's and belongs to none, a
// test that is missing, or the tests of several tasks.
func (s *Suite) Unpaired(chosen []Test) error {
	var faults []error
	for _, t := range chosen {
		if err := s.unanswered[t.Name]; err != nil {
			faults = append(faults, err)
		}
	}
	var unanswered error
	if len(faults) > 0 {
		unanswered = fmt.Errorf("%w%s", faults[0], andOthers(len(faults)-1))
	}
	if len(chosen) < len(s.Tests) {
		return unanswered
	}
	return errors.Join(unanswered, s.notWhole)
}

func (p *Problem) findTests(s *Suite, generated string) error {
	files, err := p.listTestFiles()
	if err == nil && generated != "" && p.Ingen != nil {
		files, err = p.withIngenFiles(files, generated, s)
	}
	if err != nil {
		return err
	}
	rules := map[string]generateRule{}
	for _, rule := range p.generateRules() {
		if p.Generator == nil {
			return rule.where.errorf("there is no program in gen/ to generate it")
		}
		input := location{}.enter("tests").classify(rule.name + ".in")
		input.role, input.name, input.mustPair = inputRole, rule.name, true
		files, rules[rule.name] = append(files, input), rule
	}
	pairs, strays, err := p.pairUp(p.onlyOwnTask(files, s))
	if err != nil {
		return err
	} else if len(pairs) > maxTests {
		return fmt.Errorf("%s: more than %d tests", p.Path, maxTests)
	}
	pairs = p.withoutPlaceholder(pairs, s)
	for _, t := range pairs {
		if rule, twice := rules[t.input.name]; twice && t.input.path != "" {
			return rule.where.errorf("%s is a test of the same name; remove one", p.Shown(t.input.path))
		}
	}
	p.nameApart(pairs)

	s.Tests = make([]Test, len(pairs))
	for i, t := range pairs {
		if s.Tests[i] = (Test{Name: t.input.name, Input: t.input.path, Answer: t.answer}); t.input.path == "" {
			s.Tests[i].Seed, s.Tests[i].Args = seedOf(t.input.name), rules[t.input.name].args
		}
		if err := errors.Join(p.checkRegular(t.input.path), p.checkRegular(t.answer)); err != nil {
			return err
		}
	}
	slices.SortFunc(s.Tests, func(a, b Test) int { return naturalCompare(a.Name, b.Name) })
	s.notWhole = errors.Join(s.notWhole, p.describeStrays(strays, pairs), p.missingTests(len(pairs)), p.leftOut)
	return nil
}

func (p *Problem) generateRules() []generateRule {
	if p.testsDir != "" {
		return nil
	}
	return p.inherited(p.config.keys.Generate != nil).generate
}

func (p *Problem) listTestFiles() (files []testFile, err error) {
	dir, isPackage := p.Dir, p.Format != Native
	if p.testsDir != "" {
		dir, isPackage = p.testsDir, isPackage && p.testsDir == p.packageDir
	}
	top, err := readFolder(dir)
	if err != nil {
		return nil, describeMissing(p.Shown(dir), err)
	}
	// In a mere folder of tests, every file is under the suspicion of being one.
	if p.testsDir != "" && !isPackage && !top.isProblem() {
		files, err = search(top, location{forTests: true})
	} else {
		files, err = searchProblem(top, isPackage)
	}
	if err == nil && isPackage && p.Format == Kattis {
		var packed []testFile
		packed, err = kattisTestFiles(top)
		files = append(files, packed...)
	}
	if p.Format == Sinol {
		for i := range files {
			p.sinol.rename(&files[i])
		}
	}
	// What a solution with named files leaves behind when it is run by hand.
	return slices.DeleteFunc(files, func(f testFile) bool {
		return f.path == filepath.Join(p.Dir, p.InputFile) || f.path == filepath.Join(p.Dir, p.OutputFile)
	}), err
}

func (p *Problem) checkRegular(path string) error {
	if path == "" {
		return nil
	}
	if info, err := os.Stat(path); err != nil {
		return describeMissing(p.Shown(path), err)
	} else if !info.Mode().IsRegular() {
		return fmt.Errorf("%s: not a regular file", p.Shown(path))
	}
	return nil
}

func (p *Problem) describeStrays(strays []testFile, pairs []pair) error {
	names := make(map[string]bool, len(pairs))
	for _, t := range pairs {
		names[t.input.looseKey] = true
	}
	strays = slices.DeleteFunc(strays, func(f testFile) bool {
		if !f.mustPair { // a package's own format says what its tests are
			return p.Format != Native || names[f.looseKey] || !f.looksLikeATest()
		}
		// 1.out beside the solution is where its output on tests/1.in was sent.
		return f.role == answerRole && filepath.Dir(f.path) == p.Dir && names[f.looseKey]
	})
	if len(strays) == 0 {
		return nil
	}
	first := slices.MinFunc(strays, func(a, b testFile) int { return naturalCompare(a.path, b.path) })
	fault := "looks like a test but has no answer; add one, or move it away"
	if compressed().MatchString(first.path) {
		fault = "is compressed; unpack it, or move it away"
	} else if !first.mustPair {
		fault = "looks like a test but has no partner; name a test's files like 1.in and 1.out, or move it away"
	} else if first.role == answerRole {
		fault = "is an answer with no input; add the input, or move it away"
	}
	return fmt.Errorf("%s %s%s", p.Shown(first.path), fault, andOthers(len(strays)-1))
}

// seedOf depends on the name alone, so a test stays the same when others are added.
func seedOf(name string) uint32 {
	h := fnv.New32a()
	h.Write([]byte(name))
	return h.Sum32() >> 1 // fits a C++ int
}

// Command says how a generated test is made, such as "gen 17 path 200000".
func (t Test) Command() string {
	return strings.Join(append([]string{"gen", fmt.Sprint(t.Seed)}, t.Args...), " ")
}

func (s *Suite) warn(warning string) {
	if !slices.Contains(s.Warnings, warning) {
		s.Warnings = append(s.Warnings, warning)
	}
}

func (p *Problem) warn(warning string) { p.warnings = append(p.warnings, warning) }

func andOthers(n int) string {
	if n == 0 {
		return ""
	}
	return fmt.Sprintf(" (and %d more like it)", n)
}

func (p *Problem) noTests(s *Suite) error {
	where, hints := p.Path, []string{map[Format]string{
		Native: "add tests/1.in and its answer tests/1.out",
		Sinol:  "in/ has no .in files and no ingen program made any",
		Kattis: "data/sample and data/secret have no .in files",
	}[p.Format]}
	if p.testsDir != "" {
		where, hints = p.testsPath, []string{"nothing there is named like 1.in and 1.out"}
	} else if inner := p.firstProblemBelow(); inner != "" {
		hints = []string{fmt.Sprintf("this folder holds problems; name one, such as %s, or give judge or check all of them as %s/...", inner, strings.TrimRight(p.Path, `/\`))}
	} else if s.hasOnlyPlaceholder {
		hints = nil // its warning says what to do
	}
	if hints = append(hints, s.Warnings...); s.notWhole != nil {
		hints = append(hints, s.notWhole.Error())
	}
	return fmt.Errorf("%s: %w: %s", where, ErrNoTests, strings.Join(hints, "; "))
}

// firstProblemBelow names a problem in a folder that is none itself, such as a workspace, or returns "".
func (p *Problem) firstProblemBelow() string {
	top, err := readFolder(p.Dir)
	if err != nil || p.Archive || top.isWholeProblem() || top.isMainPackage() {
		return ""
	}
	if below, _ := top.problems(false); len(below) > 0 && below[0] != p.Dir {
		return p.Shown(below[0])
	}
	return ""
}

// AnswerSource returns the program that makes a test's answer, or nil if the
// test has an answer file or is judged without one.
func (p *Problem) AnswerSource(t Test) *Program {
	switch {
	case t.Answer != "" || p.Interactor != nil:
		return nil
	case p.Model == nil && t.Input == "":
		return p.Brute
	}
	return p.Model
}

// checkAnswers notes the tests whose answers nothing makes.
func (p *Problem) checkAnswers(s *Suite) {
	var lacking []string
	for _, t := range s.Tests {
		if t.Answer != "" || p.Interactor != nil || p.AnswerSource(t) != nil {
			continue
		}
		base, _ := splitExtension(filepath.Base(t.Input))
		fault, fix := p.Shown(t.Input)+" has no answer", fmt.Sprintf("add %s.out or %[1]s.ans", base)
		if t.Input == "" {
			fault = fmt.Sprintf("%s: the generated test %s has no answer", p.Path, t.Name)
			fix = fmt.Sprintf("add tests/%s.out, or a solution in model/ or brute/", t.Name)
		} else if p.testsDir != "" && folderRole(filepath.Base(p.testsDir)) == inputRole {
			fix = "give --tests the folder that holds both the inputs and the answers"
		} else if p.Format == Sinol {
			fix = fmt.Sprintf("add out/%s.out, or the model solution prog/%s.cpp", base, p.sinol.id)
		}
		if lacking = append(lacking, fault); p.Checker == nil {
			s.unanswered[t.Name] = fmt.Errorf("%s; %s", fault, fix)
		}
	}
	// Many checkers need no answer.
	if len(lacking) > 0 && p.Checker != nil {
		s.warn(lacking[0] + andOthers(len(lacking)-1) + "; the checker is given an empty one")
	}
}

func (p *Problem) setLimits(s *Suite, lang string, isWhole bool) error {
	names := make(map[string]bool, len(s.Tests))
	for i := range s.Tests {
		t := &s.Tests[i]
		names[t.Name] = true
		stated := p.statedLimits(lang, t.Name, t.Group)
		s.TimeDefaulted = s.TimeDefaulted || stated.Time == 0
		s.MemoryDefaulted = s.MemoryDefaulted || stated.Memory == 0
		t.Limits = stated.Or(defaultLimits[p.Format])
	}
	for key := range p.config.keys.Tests.inOrder() {
		if isWhole && p.testsDir == "" && !names[key.node.Value] {
			return p.config.file.at(key).errorf("there is no such test, so its limits would apply to nothing")
		}
	}
	return nil
}
