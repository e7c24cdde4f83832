package source

import (
	"bytes"
	"cmp"
	"fmt"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/standin"
)

const (
	// standIns starts the import path of a package that only the stand-ins have.
	standIns = "github.com/oigo-cp/oigo/bundler/internal/cpp/standin/"
	// Intrinsics is the import path of the functions that the compiler implements itself.
	Intrinsics = standIns + "rt"
	// Scheduler is that of goroutines and channels.
	Scheduler = standIns + "sched"
)

// Library is the standard library of one Go installation. Packages are checked
// once, on first use, and shared by all programs.
type Library struct {
	Fset     *token.FileSet
	goroot   string
	mutex    sync.Mutex
	packages map[string]*Package
}

var libraries sync.Map // GOROOT → *Library

func openLibrary(goroot string) (*Library, error) {
	if _, err := os.Stat(filepath.Join(goroot, "src", "io", "io.go")); err != nil {
		return nil, fmt.Errorf("the C++ file is made from Go's own source, which is not in %q: %w", goroot, err)
	}
	library, _ := libraries.LoadOrStore(goroot, &Library{Fset: token.NewFileSet(), goroot: goroot, packages: map[string]*Package{}})
	return library.(*Library), nil
}

// Import returns a standard package, or nil if the C++ file cannot have it.
func (l *Library) Import(path string) *Package {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.load(path)
}

func (l *Library) load(importPath string) *Package {
	if pkg, seen := l.packages[importPath]; seen {
		return pkg
	}
	l.packages[importPath] = nil // also ends an import cycle, which no stand-in may make
	patch, replaces := l.parseStandIn(importPath)
	if len(patch) == 0 && !slices.Contains(translated, importPath) {
		return nil
	}
	var files []*ast.File
	if !replaces {
		files = l.parseInstalled(importPath)
		dropPatched(files, patch)
	}
	tables := emptyTables(files)
	pkg := l.check(importPath, append(files, patch...))
	pkg.tables = tables
	l.packages[importPath] = pkg
	return pkg
}

func (l *Library) parseInstalled(importPath string) []*ast.File {
	dir := filepath.Join(l.goroot, "src", filepath.FromSlash(importPath))
	entries, _ := os.ReadDir(dir) // a package that this Go lacks is empty, and its users are refused
	files := make([]*ast.File, len(entries))
	var parsing sync.WaitGroup
	for i, entry := range entries {
		if isSource(entry.Name()) {
			parsing.Go(func() { files[i] = l.parseForLinux(dir, entry.Name()) })
		}
	}
	parsing.Wait()
	return slices.DeleteFunc(files, func(file *ast.File) bool { return file == nil })
}

// parseForLinux returns nil for a file that linux/amd64 does not build without assembly.
func (l *Library) parseForLinux(dir, name string) *ast.File {
	path := filepath.Join(dir, name)
	src, err := os.ReadFile(path)
	context := build.Context{
		GOOS: "linux", GOARCH: "amd64", Compiler: "gc",
		BuildTags: []string{"purego", "math_big_pure_go"}, ReleaseTags: build.Default.ReleaseTags,
		OpenFile: func(string) (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(src)), err },
	}
	if ok, _ := context.MatchFile(dir, name); !ok {
		return nil
	}
	file, err := parser.ParseFile(l.Fset, path, src, parser.SkipObjectResolution)
	if err != nil {
		return nil
	}
	return file
}

func (l *Library) parseStandIn(importPath string) (files []*ast.File, replaces bool) {
	dir := strings.ReplaceAll(importPath, "internal/", "internals/")
	if own, isOwn := strings.CutPrefix(importPath, standIns); isOwn {
		dir, replaces = own, true
	}
	entries, _ := fs.ReadDir(standin.Files, dir) // most packages have none
	for _, entry := range entries {
		if !isSource(entry.Name()) || entry.Name() == "original.go" {
			continue
		}
		name := path.Join(dir, entry.Name())
		src, _ := standin.Files.ReadFile(name)
		file, err := parser.ParseFile(l.Fset, name, src, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			continue
		}
		replaces = replaces || bytes.HasPrefix(src, []byte("//oigo:replace"))
		for _, decl := range file.Decls {
			if fn, ok := decl.(*ast.FuncDecl); ok {
				_, linked := Directive(fn, "link")
				if _, native := Directive(fn, "native"); native || linked || importPath == Intrinsics {
					fn.Body = nil
				}
			}
		}
		files = append(files, file)
	}
	return files, replaces
}

func isSource(name string) bool {
	return strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go")
}

// dropPatched blanks the names in files that patch declares again. Blanking, unlike
// deleting, leaves the other members of a const group their values.
func dropPatched(files, patch []*ast.File) {
	newNames := map[string]string{}
	eachDeclared(patch, func(key string, _ *ast.Ident) { newNames[key] = "_" })
	for _, file := range patch {
		for _, decl := range file.Decls {
			if fn, ok := decl.(*ast.FuncDecl); ok {
				if kept, ok := Directive(fn, "keep"); ok {
					newNames[receiverPrefix(fn)+fn.Name.Name] = kept
				}
			}
		}
	}
	eachDeclared(files, func(key string, name *ast.Ident) { name.Name = cmp.Or(newNames[key], name.Name) })
	for _, file := range files {
		file.Decls = slices.DeleteFunc(file.Decls, func(decl ast.Decl) bool {
			fn, ok := decl.(*ast.FuncDecl)
			return ok && fn.Name.Name == "_"
		})
	}
}

// eachDeclared visits top-level names; a method's key is Type.Method.
func eachDeclared(files []*ast.File, visit func(key string, name *ast.Ident)) {
	for _, file := range files {
		for _, decl := range file.Decls {
			switch decl := decl.(type) {
			case *ast.FuncDecl:
				visit(receiverPrefix(decl)+decl.Name.Name, decl.Name)
			case *ast.GenDecl:
				for _, spec := range decl.Specs {
					switch spec := spec.(type) {
					case *ast.TypeSpec:
						visit(spec.Name.Name, spec.Name)
					case *ast.ValueSpec:
						for _, name := range spec.Names {
							visit(name.Name, name)
						}
					}
				}
			}
		}
	}
}

func receiverPrefix(fn *ast.FuncDecl) string {
	if fn.Recv == nil {
		return ""
	}
	for node := range ast.Preorder(fn.Recv.List[0].Type) {
		if name, ok := node.(*ast.Ident); ok {
			return name.Name + "."
		}
	}
	return ""
}
