//go:build conformance

package bundle

import (
	"fmt"
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

// TestConformanceLibraries makes three kinds of program of each library: its own main
// packages, one that names everything in a package, and one that runs a package's tests.
func TestConformanceLibraries(t *testing.T) {
	folders := filepath.SplitList(os.Getenv("OIGO_LIBRARIES"))
	if len(folders) == 0 {
		t.Skip("SKIPPED: set OIGO_LIBRARIES to checkouts of real libraries")
	}
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) {
			root := copyModule(t, folder)
			loaded, err := packages.Load(&packages.Config{
				Dir:  root,
				Mode: packages.NeedName | packages.NeedFiles | packages.NeedTypes | packages.NeedSyntax,
			}, "./...")
			if err != nil {
				t.Fatal(err)
			}
			counts := newTally(t, filepath.Base(folder))
			add := func(name, dir string) {
				counts.add(name, func(*testing.T) program {
					p := program{dir: dir}
					p.options.AllowFiles = true
					return p
				})
			}
			for _, pkg := range loaded {
				switch {
				case len(pkg.GoFiles) == 0 || len(pkg.Errors) > 0:
					t.Logf("%s does not build here: %.300v", pkg.PkgPath, pkg.Errors)
				case pkg.Name == "main":
					add(pkg.PkgPath, pkg.Dir)
				default:
					add(pkg.PkgPath+" whole", nameEverything(t, pkg))
					if dir := runTests(t, pkg); dir != "" {
						add(pkg.PkgPath+" tests", dir)
					}
				}
			}
		})
	}
}

// copyModule copies the Go files below folder, and its module's go.mod and go.sum.
func copyModule(t *testing.T, folder string) string {
	module := folder
	for _, err := os.Stat(filepath.Join(module, "go.mod")); err != nil; _, err = os.Stat(filepath.Join(module, "go.mod")) {
		if module == filepath.Dir(module) {
			t.Fatalf("%s is not in a module", folder)
		}
		module = filepath.Dir(module)
	}
	files := map[string]string{}
	add := func(name string) {
		if content, err := os.ReadFile(name); err == nil {
			files[strings.TrimPrefix(name, module)] = string(content)
		}
	}
	add(filepath.Join(module, "go.mod"))
	add(filepath.Join(module, "go.sum"))
	err := filepath.WalkDir(folder, func(name string, _ fs.DirEntry, err error) error {
		if filepath.Ext(name) == ".go" {
			add(name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return writeTree(t, files)
}

// nameEverything returns a main package that keeps all of pkg's functions and methods alive.
// Generic ones count if they can be instantiated with int.
func nameEverything(t *testing.T, pkg *packages.Package) string {
	var values []string
	scope := pkg.Types.Scope()
	for _, name := range scope.Names() {
		switch obj := scope.Lookup(name).(type) {
		case *types.Func:
			if instance, ok := withInts(obj, obj.Signature().TypeParams()); ok {
				values = append(values, instance)
			}
		case *types.TypeName:
			named, ok := obj.Type().(*types.Named)
			if !ok {
				continue
			}
			if instance, ok := withInts(obj, named.TypeParams()); ok {
				for method := range named.Methods() {
					if method.Name() != "_" {
						values = append(values, fmt.Sprintf("(*%s).%s", instance, method.Name()))
					}
				}
			}
		}
	}
	writeFile(t, filepath.Join(pkg.Dir, "everything.go"), fmt.Appendf(nil,
		"package %s\n\nfunc Everything() []interface{} {\n\treturn []interface{}{%s}\n}\n", pkg.Name, strings.Join(values, ",\n")))
	dir := filepath.Join(pkg.Dir, "everything")
	writeFile(t, filepath.Join(dir, "main.go"), fmt.Appendf(nil,
		"package main\n\nimport p %q\n\nfunc main() { println(len(p.Everything())) }\n", pkg.PkgPath))
	return dir
}

func withInts(obj types.Object, params *types.TypeParamList) (string, bool) {
	if params.Len() == 0 {
		return obj.Name(), true
	}
	_, err := types.Instantiate(nil, obj.Type(), slices.Repeat([]types.Type{types.Typ[types.Int]}, params.Len()), true)
	return obj.Name() + "[" + strings.Repeat("int,", params.Len()) + "]", err == nil
}

var (
	packageClause = regexp.MustCompile(`(?m)^package (\w+)`)
	testFunction  = regexp.MustCompile(`(?m)^func (Test\w*)\(\w+ \*testing\.T\)`)
)

// runTests returns a main package that runs pkg's tests, or "" if there are none. The tests
// become a library in a folder of their own, with a copy of pkg if they are a part of it.
func runTests(t *testing.T, pkg *packages.Package) string {
	files, _ := filepath.Glob(filepath.Join(pkg.Dir, "*_test.go"))
	suite := filepath.Join(pkg.Dir, "suite")
	var suiteName, tests string
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		name := string(packageClause.FindSubmatch(source)[1])
		if suiteName == "" {
			suiteName = name
		} else if name != suiteName {
			continue
		}
		writeFile(t, filepath.Join(suite, strings.TrimSuffix(filepath.Base(file), "_test.go")+"_checks.go"), source)
		for _, match := range testFunction.FindAllSubmatch(source, -1) {
			tests += fmt.Sprintf("{Name: %[1]q, F: p.%[1]s},\n", match[1])
		}
	}
	if tests == "" {
		return ""
	}
	for _, file := range pkg.GoFiles {
		if source, err := os.ReadFile(file); err == nil && suiteName == pkg.Name {
			writeFile(t, filepath.Join(suite, filepath.Base(file)), source)
		}
	}
	writeFile(t, filepath.Join(suite, "run", "main.go"), fmt.Appendf(nil, testMain, pkg.PkgPath+"/suite", tests))
	return filepath.Join(suite, "run")
}

const testMain = `package main

import (
	p %q
	"testing"
)

func main() {
	testing.Main(func(_, _ string) (bool, error) { return true, nil }, []testing.InternalTest{%s}, nil, nil)
}
`
