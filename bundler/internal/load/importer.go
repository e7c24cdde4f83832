package load

import (
	"bufio"
	"context"
	"fmt"
	"go/token"
	"go/types"
	"go/version"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/tools/go/gcexportdata"
	"golang.org/x/tools/go/packages"
)

// An Importer imports standard packages from the installed Go's export data.
// It is not safe for concurrent use.
type Importer struct {
	GOROOT  string
	Version string // of the toolchain, as "go1.26.8"

	fset     *token.FileSet
	listed   map[string]*packages.Package
	imported map[string]*types.Package
	listMore func(path string) ([]*packages.Package, error)
}

func newImporter(ctx context.Context, q *query, fset *token.FileSet, roots []*packages.Package) (*Importer, error) {
	im := &Importer{
		fset:     fset,
		listed:   map[string]*packages.Package{},
		imported: map[string]*types.Package{},
		listMore: func(path string) ([]*packages.Package, error) { return q.run(ctx, []string{path}) },
	}
	if err := im.findToolchain(ctx, q, roots); err != nil {
		return nil, err
	}
	im.add(roots)
	return im, nil
}

// findToolchain reads the toolchain's place off the listing where it can, to save a process.
func (im *Importer) findToolchain(ctx context.Context, q *query, roots []*packages.Package) error {
	for pkg := range packages.Postorder(roots) {
		if pkg.PkgPath != "unsafe" || pkg.Dir == "" {
			continue
		}
		im.GOROOT = filepath.Dir(filepath.Dir(pkg.Dir))
		if text, err := os.ReadFile(filepath.Join(im.GOROOT, "VERSION")); err == nil {
			if im.Version = firstVersion(string(text)); im.Version != "" {
				return nil
			}
		}
	}
	out, err := q.output(ctx, "env", "GOROOT", "GOVERSION")
	if err != nil {
		return err
	}
	root, release, _ := strings.Cut(out, "\n")
	im.GOROOT, im.Version = strings.TrimSpace(root), firstVersion(release)
	if im.Version == "" {
		return fmt.Errorf("cannot tell the installed Go's version from %q", release)
	}
	return nil
}

func firstVersion(text string) string {
	for word := range strings.FieldsSeq(text) {
		if word, _, _ = strings.Cut(word, "-"); version.IsValid(word) {
			return word
		}
	}
	return ""
}

func (im *Importer) add(roots []*packages.Package) {
	for pkg := range packages.Postorder(roots) {
		if pkg.Module == nil && pkg.Dir == filepath.Join(im.GOROOT, "src", pkg.PkgPath) {
			im.listed[pkg.PkgPath] = pkg
		}
	}
}

func (im *Importer) has(path string) bool { return im.listed[path] != nil }

// Listed returns go list's entry for a standard package that the program depends on.
func (im *Importer) Listed(path string) *packages.Package { return im.listed[path] }

// Import implements types.Importer.
func (im *Importer) Import(path string) (*types.Package, error) {
	if path == "unsafe" {
		return types.Unsafe, nil
	}
	if pkg := im.imported[path]; pkg != nil && pkg.Complete() {
		return pkg, nil
	}
	if !im.has(path) {
		roots, err := im.listMore(path)
		if err != nil {
			return nil, err
		}
		im.add(roots)
	}
	listed := im.listed[path]
	if listed == nil {
		return nil, fmt.Errorf("%s is not a standard package", path)
	}
	if listed.ExportFile == "" {
		return nil, fmt.Errorf("the go command could not compile %s: %v", path, listed.Errors)
	}
	file, err := os.Open(listed.ExportFile)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := gcexportdata.NewReader(bufio.NewReader(file))
	if err != nil {
		return nil, fmt.Errorf("reading %s as compiled by %s: %w", path, im.Version, err)
	}
	return gcexportdata.Read(data, im.fset, im.imported, path)
}
