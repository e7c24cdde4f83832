package problem

import (
	"cmp"
	"errors"
	"fmt"
	"hash/fnv"
	"maps"
	"path"
	"slices"
	"strings"
)

const maxTests = 100_000

// ErrNoTests is wrapped by the error of a [Problem.Suite] that would be empty.
var ErrNoTests = errors.New("no tests")

// Suite lists the tests as they are on disk now, with their limits in a
// language ("go" or "cpp"). If the problem has an Ingen, generated is the folder
// that it has filled; with "" its tests are left out.
func (p *Problem) Suite(lang, generated string) (*Suite, error) {
	files, err := p.listTestFiles(generated)
	if err != nil {
		return nil, err
	}
	s := &Suite{Tests: make([]Test, 0, len(files.inputs)), Warnings: slices.Clone(p.warnings)}
	for name, input := range files.inputs {
		s.Tests = append(s.Tests, Test{Name: name, Input: input})
	}
	for _, rule := range p.inherited("generate").generate {
		if input, twice := files.inputs[rule.name]; twice {
			return nil, rule.where.errorf("%s is a test of the same name; remove one", p.Shown(input))
		}
		if p.Generator == nil {
			return nil, rule.where.errorf("there is no program in gen/ to generate it")
		}
		s.Tests = append(s.Tests, Test{Name: rule.name, Seed: seedOf(rule.name), Args: rule.args})
	}
	slices.SortFunc(s.Tests, func(a, b Test) int { return naturalCompare(a.Name, b.Name) })

	if spare := files.pair(s.Tests); len(spare) > 0 {
		s.Warnings = append(s.Warnings, p.Shown(spare[0])+" is an answer with no input"+andOthers(len(spare)-1))
	}
	if strays := files.strays; len(strays) > 0 {
		s.Warnings = append(s.Warnings, p.Shown(strays[0])+" is not run, since an input's name must end in .in"+andOthers(len(strays)-1))
	}
	if misnamed := files.misnamed; len(misnamed) > 0 {
		s.warn(fmt.Sprintf("%s: ingen wrote %s, which is not run, since a test's name must be %s and a number%s",
			p.Path, misnamed[0], files.idPrefix, andOthers(len(misnamed)-1)))
	}
	if tasks := ocenTasks(s.Tests); len(tasks) > 1 {
		s.warn(fmt.Sprintf("%s has the examples of several tasks (%s); judge one with --for sio --test '%s*'", p.Path, strings.Join(tasks, ", "), tasks[0]))
	}
	if len(s.Tests) == 0 {
		return nil, p.noTests(s.Warnings)
	}
	if err := p.checkAnswers(s); err != nil {
		return nil, err
	}

	if p.Format == Kattis {
		err = p.groupKattis(s)
	} else {
		err = p.groupByNumber(s)
	}
	if err != nil {
		return nil, err
	}
	p.setLimits(s, lang)
	return s, nil
}

func (p *Problem) listTestFiles(generated string) (*testFiles, error) {
	top, err := readFolder(p.Dir)
	if err != nil {
		return nil, describeMissing(p.Path, err)
	}
	files := p.newTestFiles()
	trees := []string{"tests", "in", "out"}
	if p.Format == Kattis {
		trees = []string{"tests"}
		data, err := top.sub("data")
		if err != nil {
			return nil, err
		}
		for _, name := range []string{kattisSamples, kattisSecret} {
			if err := files.addSubTree(data, name, name); err != nil {
				return nil, err
			}
		}
	}
	for _, name := range trees {
		if err := files.addSubTree(top, name, ""); err != nil {
			return nil, err
		}
	}
	if generated == "" {
		return files, nil
	}

	// As on SIO, what ingen writes replaces a packed input of the same name.
	made, err := readFolder(generated)
	if err != nil {
		return nil, err
	}
	for _, file := range made.files {
		name, role := splitTestFile(file, otherFile)
		if test := files.withoutID(name); role == inputFile && test != name {
			delete(files.inputs, test)
			if err := files.add(test, role, made.file(file)); err != nil {
				return nil, err
			}
		} else if role == inputFile {
			files.misnamed = append(files.misnamed, file)
		}
	}
	return files, nil
}

func (t *testFiles) addSubTree(parent folder, name, prefix string) error {
	f, err := parent.sub(name)
	if err != nil {
		return err
	}
	return t.addTree(f, prefix)
}

// seedOf depends on the name alone, so a test stays the same when others are added.
func seedOf(name string) uint32 {
	h := fnv.New32a()
	h.Write([]byte(name))
	return h.Sum32() >> 1 // fits a C++ int
}

func (s *Suite) warn(warning string) {
	if !slices.Contains(s.Warnings, warning) {
		s.Warnings = append(s.Warnings, warning)
	}
}

// unused is said of a part of a package that its own judge would act on.
const unused = "oigo does not use this, so the result may differ from the real judge's"

func (p *Problem) warn(warning string) { p.warnings = append(p.warnings, warning) }

// unusedUnless returns a reader that warns of any value but an empty one and the usual ones.
func unusedUnless(warn func(string), usual ...string) func(value) error {
	return func(v value) error {
		if len(v.node.Content) > 0 || v.node.Value != "" && !slices.Contains(usual, v.node.Value) {
			warn(v.errorf(unused).Error())
		}
		return nil
	}
}

func andOthers(n int) string {
	if n == 0 {
		return ""
	}
	return fmt.Sprintf(" (and %d more like it)", n)
}

func (p *Problem) noTests(warnings []string) error {
	hint := map[Format]string{
		Native: "add tests/1.in and its answer tests/1.out",
		Sinol:  "in/ has no .in files and no ingen program made any",
		Kattis: "data/sample and data/secret have no .in files",
	}[p.Format]
	if top, _ := readFolder(p.Dir); p.Format == Native && len(top.withRole(inputFile)) > 0 {
		hint = "move " + top.withRole(inputFile)[0] + " and the other tests into a folder called tests"
	}
	return fmt.Errorf("%s: %w: %s", p.Path, ErrNoTests, strings.Join(append([]string{hint}, warnings...), "; "))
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

func (p *Problem) checkAnswers(s *Suite) error {
	var first Test
	missing := 0
	for _, t := range s.Tests {
		if t.Answer == "" && p.Interactor == nil && p.AnswerSource(t) == nil {
			if missing++; missing == 1 {
				first = t
			}
		}
	}
	if missing == 0 {
		return nil
	}
	fault := p.Shown(first.Input) + " has no answer"
	base, _ := splitTestFile(path.Base(strings.ReplaceAll(first.Input, `\`, "/")), otherFile)
	fix := fmt.Sprintf("add %s.out or %[1]s.ans", base)
	switch {
	case first.Input == "":
		fault = fmt.Sprintf("%s: the generated test %s has no answer", p.Path, first.Name)
		fix = fmt.Sprintf("add tests/%s.out, or a solution in model/ or brute/", first.Name)
	case p.Format == Sinol:
		fix = fmt.Sprintf("add out/%s.out, or the model solution prog/%s.cpp", base, p.sinol.id)
	}
	if p.Checker != nil {
		s.Warnings = append(s.Warnings, fault+andOthers(missing-1)+"; the checker is given an empty one")
		return nil
	}
	return fmt.Errorf("%s%s; %s", fault, andOthers(missing-1), fix)
}

func (p *Problem) setLimits(s *Suite, lang string) {
	unmatched := maps.Clone(p.config.limits.byTest)
	for i := range s.Tests {
		t := &s.Tests[i]
		delete(unmatched, t.Name)
		stated := p.statedLimits(lang, t.Name, t.Group)
		s.TimeDefaulted = s.TimeDefaulted || stated.Time == 0
		s.MemoryDefaulted = s.MemoryDefaulted || stated.Memory == 0
		t.Limits = stated.Or(defaultLimits[p.Format])
	}
	for _, name := range slices.Sorted(maps.Keys(unmatched)) {
		s.Warnings = append(s.Warnings, p.config.where["tests"].errorf("there is no test %q", name).Error())
	}
}

// exampleGroup holds the tests that earn nothing.
const exampleGroup = "0"

var exampleName = lazyPattern(`^(sample|example|stress)s?(/|\PL*\d)|\d.*ocen`)

var ocenName = lazyPattern(`^(\pL+)\d+\w*ocen`)

func isOcen(name string) bool { return ocenName().MatchString(name) }

// ocenTasks returns the tasks that sorted tests are examples of. A contest's ocen archive has them all in one in/.
func ocenTasks(tests []Test) (tasks []string) {
	for _, t := range tests {
		if m := ocenName().FindStringSubmatch(t.Name); m != nil {
			tasks = append(tasks, m[1])
		}
	}
	return slices.Compact(tasks)
}

// groupOf returns the first number in a test's name.
func groupOf(name string) string {
	at := strings.IndexAny(name, digits)
	if at < 0 || exampleName().MatchString(strings.ToLower(name)) {
		return exampleGroup
	}
	return cmp.Or(strings.TrimLeft(leadingDigits(name[at:]), "0"), exampleGroup)
}
