package bundle

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

// A testCase is a txtar archive: a module, with "stdout" and perhaps "stdin". The main package
// is at the top, or in "app". "lacks" lists patterns that the bundle must not match.
type testCase struct {
	program
	lacks []string
}

func readCase(t *testing.T, file string) testCase {
	t.Helper()
	archive, err := txtar.ParseFile(file)
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for _, f := range archive.Files {
		files[f.Name] = string(f.Data)
	}
	c := testCase{program: program{dir: writeTree(t, files), stdin: []byte(files["stdin"]), expected: &behaviour{output: files["stdout"]}}}
	if files["app/main.go"] != "" {
		c.dir = filepath.Join(c.dir, "app")
	}
	c.lacks = strings.FieldsFunc(files["lacks"], func(r rune) bool { return r == '\n' })
	return c
}

func caseFiles(t *testing.T) []string {
	t.Helper()
	hazards, _ := filepath.Glob("../../testdata/hazards/*.txtar")
	own, _ := filepath.Glob("testdata/*.txtar")
	if len(hazards) == 0 || len(own) == 0 {
		t.Fatal("the test cases are missing")
	}
	return append(hazards, own...)
}

func caseName(file string) string { return strings.TrimSuffix(filepath.Base(file), ".txtar") }

func TestCases(t *testing.T) {
	for _, file := range caseFiles(t) {
		t.Run(caseName(file), func(t *testing.T) {
			t.Parallel()
			c := readCase(t, file)
			o := compare(t, c.program)
			if o.verdict != exact {
				t.Fatalf("%s: %s", o.verdict, o.detail)
			}
			if len(o.result.Warnings) > 0 {
				t.Errorf("needless warnings: %v", o.result.Warnings)
			}
			for _, pattern := range c.lacks {
				if found := regexp.MustCompile(pattern).Find(o.result.Source); found != nil {
					t.Errorf("the bundle holds %q:\n%s", found, o.result.Source)
				}
			}
		})
	}
}
