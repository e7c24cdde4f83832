package bundle

import (
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/oigo-cp/oigo/tests/conformance/internal/corpus"
)

const testModule = "module test\n\ngo 1.26\n"

// goroot skips the test if the toolchain came without its test folder.
func goroot(t *testing.T) string {
	t.Helper()
	out, err := exec.CommandContext(t.Context(), "go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	root := strings.TrimSpace(string(out))
	if _, err := os.Stat(filepath.Join(root, "test")); err != nil {
		t.Skipf("SKIPPED: this Go has no test suite: %v", err)
	}
	return root
}

// goSuite compares every step-th program of the list, as prepare lays it out.
func goSuite(t *testing.T, collection string, step int, prepare func(*testing.T, corpus.Program) program) {
	programs, err := corpus.GoSuite("../../testdata/go-suite.txt", goroot(t))
	if err != nil {
		t.Fatal(err)
	}
	counts := newTally(t, collection)
	for i := 0; i < len(programs); i += step {
		counts.add(programs[i].Name, func(t *testing.T) program { return prepare(t, programs[i]) })
	}
}

func asItStands(t *testing.T, p corpus.Program) program {
	return program{
		dir:      writeTree(t, map[string]string{"go.mod": testModule, "main.go": string(p.Source)}),
		expected: &behaviour{output: string(p.Output)},
	}
}

var packageMain = regexp.MustCompile(`(?m)^package main\b`)

// asTwoLibraries runs two copies of a program, so that every name in it collides.
func asTwoLibraries(t *testing.T, p corpus.Program) program {
	files := map[string]string{
		"go.mod":  testModule,
		"main.go": "package main\n\nimport (\n\t\"test/one\"\n\t\"test/two\"\n)\n\nfunc main() {\n\tone.RunIt()\n\ttwo.RunIt()\n}\n",
	}
	for _, name := range []string{"one", "two"} {
		at := packageMain.FindIndex(p.Source)
		files[name+"/p.go"] = fmt.Sprintf("%spackage %s%s\nfunc RunIt() { main() }\n", p.Source[:at[0]], name, p.Source[at[1]:])
	}
	return program{dir: writeTree(t, files), expected: &behaviour{output: string(p.Output) + string(p.Output)}}
}

var (
	rundirHeader   = regexp.MustCompile(`^// rundir\b`)
	relativeImport = regexp.MustCompile(`"\./([\w/]+)"`)
)

// rundir compares every step-th of the test suite's multi-package programs.
func rundir(t *testing.T, step int) {
	suite := os.DirFS(filepath.Join(goroot(t), "test"))
	var dirs []string
	err := fs.WalkDir(suite, ".", func(name string, _ fs.DirEntry, err error) error {
		if stem, ok := strings.CutSuffix(name, ".dir"); ok {
			if driver, _ := fs.ReadFile(suite, stem+".go"); rundirHeader.Match(driver) {
				dirs = append(dirs, name)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	counts := newTally(t, "rundir programs")
	for i := 0; i < len(dirs); i += step {
		counts.add(dirs[i], func(t *testing.T) program {
			output, _ := fs.ReadFile(suite, strings.TrimSuffix(dirs[i], ".dir")+".out") // most print nothing
			return program{dir: writeTree(t, asModule(t, suite, dirs[i])), expected: &behaviour{output: string(output)}}
		})
	}
}

// asModule gives each package of a rundir test a folder. The suite imports a package by
// the name of its first file.
func asModule(t *testing.T, suite fs.FS, dir string) map[string]string {
	sources, _ := fs.Glob(suite, dir+"/*.go")
	files := map[string]string{"go.mod": testModule}
	folders := map[string]string{"main": "."}
	for _, name := range sources {
		source, err := fs.ReadFile(suite, name)
		if err != nil {
			t.Fatal(err)
		}
		header, err := parser.ParseFile(token.NewFileSet(), name, source, parser.PackageClauseOnly)
		if err != nil {
			t.Fatal(err)
		}
		if folders[header.Name.Name] == "" {
			folders[header.Name.Name] = strings.TrimSuffix(path.Base(name), ".go")
		}
		source = relativeImport.ReplaceAll(source, []byte(`"test/$1"`))
		files[path.Join(folders[header.Name.Name], path.Base(name))] = string(source)
	}
	return files
}

func TestGoSuiteSample(t *testing.T) {
	goSuite(t, "Go test suite, as two libraries", 130, asTwoLibraries)
}

func TestRundirSample(t *testing.T) { rundir(t, 30) }
