package problem

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// maxSearched bounds the files and folders that are looked at in search of tests.
const maxSearched = 1_000_000

// A testSearch collects the files that may belong to tests.
type testSearch struct {
	files    []testFile
	searched int
	// entered holds the targets of links, so that a loop of them ends.
	entered map[string]bool
}

// otherParts are the folders of a problem that hold no tests, whatever is in them.
var otherParts = strings.Fields("checker interactor gen brute model validator alternatives prog doc vendor node_modules __pycache__")

// searchProblem looks in and below a problem's folder.
func searchProblem(top folder, isPackage bool) ([]testFile, error) {
	// Packages have other uses for test-like files, such as attachments and tests of their checkers.
	if isPackage || top.isOtherToolsPackage() {
		top.dirs = slices.DeleteFunc(slices.Clone(top.dirs), func(name string) bool { return !holdsTests(name) })
	}
	return search(top, location{})
}

// TestFiles lists the files that make up the tests in a problem's folder now.
// It leaves a folder that cannot be read for [Problem.Suite] to explain.
func TestFiles(dir string) (paths []string) {
	top, _ := readFolder(dir)
	files, _ := searchProblem(top, false)
	pairs, _, _ := new(Problem).pairUp(files)
	for _, t := range pairs {
		if paths = append(paths, t.input.path); t.answer != "" {
			paths = append(paths, t.answer)
		}
	}
	return paths
}

func search(top folder, at location) ([]testFile, error) {
	s := &testSearch{entered: map[string]bool{}}
	err := s.add(top, at)
	return s.files, err
}

func (s *testSearch) add(f folder, at location) error {
	if s.searched += len(f.files) + len(f.dirs); s.searched > maxSearched {
		return fmt.Errorf("%s: more than %d files to look through for tests", f.path, maxSearched)
	}
	for _, name := range f.files {
		if file := at.classify(norm.NFC.String(name)); file.role != noRole {
			if file.path = filepath.Join(f.path, name); at.forTests || !isExecutable(file.path) {
				s.files = append(s.files, file)
			}
		}
	}
	hasGoTests := slices.ContainsFunc(f.files, func(name string) bool { return strings.HasSuffix(name, "_test.go") })
	for _, name := range f.dirs {
		isOtherPart := !at.forTests && slices.Contains(otherParts, strings.ToLower(name))
		// Kattis keeps a test's attachments in NAME.files, and Go its own tests' files in testdata.
		if isOtherPart || strings.HasSuffix(name, ".files") || name == "testdata" && hasGoTests {
			continue
		}
		path, below := filepath.Join(f.path, name), at.enter(norm.NFC.String(name))
		if !s.isNew(f.path, path) {
			continue
		}
		child, err := readFolder(path)
		if err != nil {
			return describeMissing(path, err)
		}
		if child.hasConfig() || !below.forTests && (len(child.withExtension(".go")) > 0 || child.isPackage()) {
			continue // another problem, or a part of the solution
		}
		if err := s.add(child, below); err != nil {
			return err
		}
	}
	return nil
}

// isNew reports false for a link that leads back up, or where another has led.
func (s *testSearch) isNew(parent, path string) bool {
	if info, err := os.Lstat(path); err != nil || info.IsDir() {
		return true
	}
	target, _ := filepath.EvalSymlinks(path)
	parent, _ = filepath.EvalSymlinks(parent)
	if s.entered[target] || isWithin(target, parent) {
		return false
	}
	s.entered[target] = true
	return true
}

func isWithin(dir, path string) bool {
	rel, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(rel)
}

// isExecutable tells g++'s a.out from the answer to a.in.
func isExecutable(path string) bool {
	start := startOf(path)
	return strings.HasPrefix(start, "\x7fELF") || strings.HasPrefix(start, "\xcf\xfa\xed\xfe") // or Mach-O
}

var lineOfNumbers = lazyPattern(`^\x{feff}?\s*-?\d[-\d \t]*(\r|\n|$)`)

// looksLikeATest decides on a file of no certain kind, by a number in its name or numbers on its first line.
func (f testFile) looksLikeATest() bool {
	return strings.ContainsAny(filepath.Base(f.path), digits) && !isExecutable(f.path) || lineOfNumbers().MatchString(startOf(f.path))
}

// startOf returns the first bytes of a regular file, or "".
func startOf(path string) string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	var start [64]byte
	n, _ := file.ReadAt(start[:], 0)
	return string(start[:n])
}

// A pair is a test's files. Its input has no path if a program makes it.
type pair struct {
	input  testFile
	answer string
}

// pairUp gives inputs their answers. Files named in one style go first, so that
// 0.in and input0.txt are two tests, and then any whose names agree in the rest.
func (p *Problem) pairUp(files []testFile) (pairs []pair, strays []testFile, err error) {
	keys := []func(testFile) string{
		func(f testFile) string { return f.exactKey },
		func(f testFile) string { return strings.ToLower(f.exactKey) },
		func(f testFile) string { return filepath.Dir(f.path) + "\x00" + f.looseKey },
		func(f testFile) string { return f.looseKey },
	}
	isUnknown := func(f testFile) bool { return f.role == unknownRole }
	unknown := slices.DeleteFunc(slices.Clone(files), func(f testFile) bool { return !isUnknown(f) })
	files = slices.DeleteFunc(slices.Clone(files), isUnknown)
	for _, key := range keys {
		byKey := make(map[string][2][]testFile, len(files))
		for _, f := range files {
			sides := byKey[key(f)]
			sides[f.role-inputRole] = append(sides[f.role-inputRole], f)
			byKey[key(f)] = sides
		}
		var left []testFile
		for _, f := range files {
			sides := byKey[key(f)]
			inputs, answers := preferCertain(sides[0]), preferCertain(sides[1])
			switch {
			case len(inputs) == 0 || len(answers) == 0 || !belongTogether(inputs[0], answers[0]):
				left = append(left, f)
			case len(inputs) > 1:
				return nil, nil, p.bothError(inputs, "input")
			case len(answers) > 1:
				return nil, nil, p.bothError(answers, "answer")
			case f.path == inputs[0].path && f.role == inputRole:
				pairs = append(pairs, pair{input: f, answer: answers[0].path})
			}
		}
		files = left
	}
	// Beside the solution, a file of an unknown kind looks like a test only with a namesake, as 1.data has in 1.result.
	files = append(files, unknown...)
	namesakes := map[string]int{}
	for _, f := range files {
		namesakes[f.fullName]++
	}
	for _, f := range files {
		if f.role == inputRole && f.mustPair && !f.guessed {
			pairs = append(pairs, pair{input: f})
		} else if f.mustPair || f.amongTests || isUnknown(f) && namesakes[f.fullName] > 1 {
			strays = append(strays, f)
		}
	}
	return pairs, strays, nil
}

// preferCertain drops the files that may be something else, if there are others.
func preferCertain(files []testFile) []testFile {
	isDoubtful := func(f testFile) bool { return !f.mustPair }
	if len(files) < 2 || !slices.ContainsFunc(files, func(f testFile) bool { return f.mustPair }) {
		return files
	}
	return slices.DeleteFunc(slices.Clone(files), isDoubtful)
}

// belongTogether keeps a program's output beside the solution from answering a test in a folder.
func belongTogether(input, answer testFile) bool {
	return input.exactKey == answer.exactKey || filepath.Dir(input.path) == filepath.Dir(answer.path) ||
		strings.Contains(answer.exactKey, "/") && (input.mustPair || answer.mustPair)
}

func (p *Problem) bothError(files []testFile, what string) error {
	if files[0].path == "" || files[1].path == "" {
		return fmt.Errorf("%s is a test of the same name as one that %s generates; remove one", p.Shown(files[0].path+files[1].path), configName)
	}
	return fmt.Errorf("%s and %s are both the %s of test %s; remove one", p.Shown(files[0].path), p.Shown(files[1].path), what, files[0].name)
}

// nameApart lengthens the names of tests that share one, such as tests/1.in and test/1.in.
// The plain name stays with the usual place, so that it survives what is added elsewhere.
func (p *Problem) nameApart(pairs []pair) {
	usual := []string{"tests", "in"}
	if p.Format == Sinol {
		usual = []string{"in", "tests"}
	}
	rank := func(f testFile) int {
		top, _, _ := strings.Cut(f.fullName, "/")
		if f.path == "" {
			return -1
		} else if i := slices.Index(usual, top); i >= 0 {
			return i
		}
		return len(usual)
	}
	slices.SortStableFunc(pairs, func(a, b pair) int { return cmp.Compare(rank(a.input), rank(b.input)) })
	taken := make(map[string]bool, len(pairs))
	for i := range pairs {
		f := &pairs[i].input
		for _, longer := range []string{f.fullName, "./" + f.fullName, path.Join(path.Dir(f.fullName), filepath.Base(f.path)), f.path} {
			if taken[f.name] {
				f.name = longer
			}
		}
		taken[f.name] = true
	}
}
