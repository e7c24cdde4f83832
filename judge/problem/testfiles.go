package problem

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// testFiles pairs inputs with answers by name.
type testFiles struct {
	problem         *Problem
	inputs, answers map[string]string // name to path
	// idPrefix is dropped from names: sinol's abc1a.in is test 1a.
	idPrefix string
	// strays are named like inputs, but in some other way than oigo reads.
	strays []string
	// misnamed are inputs from ingen whose names lack the task's.
	misnamed []string
}

func (p *Problem) newTestFiles() *testFiles {
	t := &testFiles{problem: p, inputs: map[string]string{}, answers: map[string]string{}}
	if p.Format == Sinol {
		t.idPrefix = p.sinol.id
	}
	return t
}

type fileRole int

const (
	otherFile fileRole = iota
	inputFile
	answerFile
)

func roleOf(extensionOrFolder string) fileRole {
	switch strings.ToLower(strings.TrimPrefix(extensionOrFolder, ".")) {
	case "in":
		return inputFile
	case "out", "ans":
		return answerFile
	}
	return otherFile
}

// splitTestFile reads a file's name as a test's name and a role. In in/ and
// out/, whose role is given, any text file has that role.
func splitTestFile(file string, folderRole fileRole) (string, fileRole) {
	// Windows hides the .txt that Notepad adds.
	if strings.EqualFold(filepath.Ext(file), ".txt") {
		file = file[:len(file)-len(".txt")]
	}
	extension := filepath.Ext(file)
	if role := roleOf(extension); role != otherFile {
		return strings.TrimSuffix(file, extension), role
	}
	if extension == "" && strings.ContainsAny(file, digits) {
		return file, folderRole
	}
	return file, otherFile
}

func (f folder) withRole(wanted fileRole) []string {
	return slices.DeleteFunc(slices.Clone(f.files), func(file string) bool {
		_, role := splitTestFile(file, otherFile)
		return role != wanted
	})
}

var strayInput = lazyPattern(`(?i)^(in|input)[\d_ .-]*(\.txt)?$|\d[_ .-]?(in|inp|input)(\.txt)?$|\.in\.?\d+$`)

// addTree adds the files in and below a folder. Sub-folders other than in/ and
// out/ become a part of their tests' names, which all begin with prefix.
func (t *testFiles) addTree(top folder, prefix string) error {
	return top.walk(func(f folder, parents []string) error {
		isKattis := t.problem.Format == Kattis
		if isKattis && slices.ContainsFunc(parents, func(name string) bool { return strings.HasSuffix(name, ".files") }) {
			return nil // a test's attachments
		}
		parents = slices.DeleteFunc(slices.Clone(parents), func(name string) bool { return roleOf(name) != otherFile })
		for _, file := range f.files {
			name, role := splitTestFile(file, roleOf(filepath.Base(f.path)))
			if role == otherFile {
				if t.problem.Format == Native && strayInput().MatchString(file) {
					t.strays = append(t.strays, filepath.Join(f.path, file))
				}
				continue
			}
			// Beside an answer, a Kattis .out is only what the statement shows.
			if isKattis && filepath.Ext(file) == ".out" && f.file(name+".ans") != "" {
				continue
			}
			name = path.Join(prefix, path.Join(parents...), t.withoutID(name))
			if err := t.add(norm.NFC.String(name), role, filepath.Join(f.path, file)); err != nil {
				return err
			}
		}
		return nil
	})
}

func (t *testFiles) withoutID(name string) string {
	if n := len(t.idPrefix); len(name) > n && strings.EqualFold(name[:n], t.idPrefix) && leadingDigits(name[n:]) != "" {
		return name[n:]
	}
	return name
}

func (t *testFiles) add(name string, role fileRole, path string) error {
	files, what := t.inputs, "the input"
	if role == answerFile {
		files, what = t.answers, "the answer"
	}
	shown := t.problem.Shown
	if other, twice := files[name]; twice {
		return fmt.Errorf("%s and %s are both %s of test %s; remove one", shown(other), shown(path), what, name)
	}
	if len(files) == maxTests {
		return fmt.Errorf("%s: more than %d tests", t.problem.Path, maxTests)
	}
	if info, err := os.Stat(path); err != nil {
		return describeMissing(shown(path), err)
	} else if !info.Mode().IsRegular() {
		return fmt.Errorf("%s: not a regular file", shown(path))
	}
	files[name] = path
	return nil
}

// pair gives each test its answer, and returns the answers left over.
func (t *testFiles) pair(tests []Test) (spare []string) {
	for i := range tests {
		tests[i].Answer = t.answers[tests[i].Name]
		delete(t.answers, tests[i].Name)
	}
	unanswered := map[string]*Test{}
	for i := range tests {
		if tests[i].Answer == "" {
			unanswered[strings.ToLower(tests[i].Name)] = &tests[i]
		}
	}
	for name, path := range t.answers {
		if test := unanswered[strings.ToLower(name)]; test != nil && test.Answer == "" {
			test.Answer = path
		} else {
			spare = append(spare, path)
		}
	}
	slices.SortFunc(spare, naturalCompare)
	return spare
}
