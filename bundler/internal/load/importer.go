package load

import (
	"bufio"
	"context"
	"fmt"
	"go/token"
	"go/types"
	"go/version"
	"iter"
	"os"
	"path/filepath"
	"slices"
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
	archives *archives
}

func newImporter(ctx context.Context, q *query, fset *token.FileSet, root *packages.Package, cacheDir string) (*Importer, error) {
	im := &Importer{fset: fset, listed: map[string]*packages.Package{}, imported: map[string]*types.Package{}}
	all := slices.Collect(packages.Postorder([]*packages.Package{root}))
	if err := im.findToolchain(ctx, q, all); err != nil {
		return nil, err
	}
	var direct []string
	for _, pkg := range all {
		if pkg.Module == nil && pkg.Dir == filepath.Join(im.GOROOT, "src", pkg.PkgPath) {
			im.listed[pkg.PkgPath] = pkg
			continue
		}
		for path := range pkg.Imports {
			if im.listed[path] != nil {
				direct = append(direct, path)
			}
		}
	}
	im.archives = openArchives(cacheDir, im.GOROOT, im.Version, func(path string) (iter.Seq[*packages.Package], error) {
		// One run for all that is likely to be asked for; the tuning needs runtime/debug.
		return q.compile(ctx, append([]string{path, "runtime/debug"}, direct...))
	})
	return im, nil
}

// findToolchain reads the toolchain's place off the listing where it can, to save a process.
func (im *Importer) findToolchain(ctx context.Context, q *query, all []*packages.Package) error {
	for _, pkg := range all {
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
	archive, err := im.archives.find(path)
	if err != nil {
		return nil, err
	}
	file, err := os.Open(archive)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := gcexportdata.NewReader(bufio.NewReader(file)) //nolint:staticcheck // its replacement needs Go 1.28
	if err != nil {
		return nil, fmt.Errorf("reading %s as compiled by %s: %w", path, im.Version, err)
	}
	return gcexportdata.Read(data, im.fset, im.imported, path)
}
