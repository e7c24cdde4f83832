package load

import (
	"context"
	"errors"
	"fmt"
	"go/build"
	"io/fs"
	"iter"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/module"
	"golang.org/x/tools/go/packages"

	"github.com/oigo-cp/oigo/bundler/internal/diag"
)

// A query is what the go command must be asked to find the user's package.
type query struct {
	dir   string
	files []string // empty when dir is a package of a module
	tags  []string
}

func newQuery(target string, tags []string) (*query, error) {
	abs, err := filepath.Abs(target)
	if err != nil {
		return nil, err
	}
	shown := diag.ShortPath(abs)
	stat, err := os.Stat(abs)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: no such folder or file", shown)
	} else if err != nil {
		return nil, err
	}
	if _, err := exec.LookPath("go"); err != nil {
		return nil, fmt.Errorf("cannot bundle %s: there is no go command on the PATH; install Go from https://go.dev/dl", shown)
	}
	abs = throughLinkToModule(abs)
	q := &query{dir: abs, tags: tags}
	if !stat.IsDir() {
		if filepath.Ext(abs) != ".go" || !stat.Mode().IsRegular() {
			return nil, fmt.Errorf("%s is neither a folder nor a .go file", shown)
		}
		q.dir, q.files = filepath.Dir(abs), []string{abs}
		return q, nil
	}
	files, err := q.goFiles()
	if err != nil {
		return nil, err
	}
	if !hasImportPath(abs) {
		q.files = files
	}
	return q, nil
}

// throughLinkToModule follows a link that leads from outside any module into one.
// Other paths stay as the user knows them.
func throughLinkToModule(name string) string {
	if findAbove(name, "go.mod") != "" {
		return name
	}
	if target, err := filepath.EvalSymlinks(name); err == nil && findAbove(target, "go.mod") != "" {
		return target
	}
	return name
}

// hasImportPath reports whether the go command can name dir as a package. A folder such as
// "kółko" or "A. Two Sum" it cannot, even in a module, but it still takes the files.
func hasImportPath(dir string) bool {
	modFile := findAbove(dir, "go.mod")
	if modFile == "" {
		return false
	}
	inside := strings.TrimPrefix(dir, filepath.Dir(modFile))
	return module.CheckImportPath(path.Join("m", filepath.ToSlash(inside))) == nil
}

// buildTags returns the tags in GOFLAGS, which a -tags flag would replace, with Tag unless debug is set.
func buildTags(debug bool) []string {
	var tags []string
	for flag := range strings.FieldsSeq(os.Getenv("GOFLAGS")) {
		if list, ok := strings.CutPrefix(strings.TrimLeft(flag, "-"), "tags="); ok {
			tags = strings.Split(list, ",")
		}
	}
	if debug {
		return slices.DeleteFunc(tags, func(tag string) bool { return tag == Tag })
	}
	return append(tags, Tag)
}

// findAbove returns the nearest file of that name in dir or above, or "".
// Like the go command, it ignores one in the temporary folder itself.
func findAbove(dir, name string) string {
	for {
		file := filepath.Join(dir, name)
		if stat, err := os.Stat(file); err == nil && !stat.IsDir() && dir != filepath.Clean(os.TempDir()) {
			return file
		}
		parent := filepath.Dir(dir)
		if parent == dir {
			return ""
		}
		dir = parent
	}
}

// goFiles returns the folder's files that the build constraints select. The go command
// does not apply constraints to files that are named one by one.
func (q *query) goFiles() ([]string, error) {
	entries, err := os.ReadDir(q.dir)
	if err != nil {
		return nil, err
	}
	constraints := build.Default
	constraints.BuildTags = q.tags
	var files []string
	excluded := false
	for _, entry := range entries {
		name := entry.Name()
		if entry.IsDir() || filepath.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			continue
		}
		// A file that cannot be read stays in, for the go command to complain about.
		if ok, err := constraints.MatchFile(q.dir, name); ok || err != nil {
			files = append(files, filepath.Join(q.dir, name))
		} else {
			excluded = true
		}
	}
	switch {
	case len(files) > 0:
		return files, nil
	case excluded:
		return nil, fmt.Errorf("%s: build constraints exclude every Go file (bundling sets the tag %q)", diag.ShortPath(q.dir), Tag)
	}
	return nil, fmt.Errorf("%s: no Go files to bundle", diag.ShortPath(q.dir))
}

func (q *query) patterns() []string {
	if len(q.files) > 0 {
		return q.files
	}
	return []string{"."}
}

func (q *query) tagsFlag() string { return "-tags=" + strings.Join(q.tags, ",") }

func (q *query) env() []string {
	// go list is brief, and spends a good part of its time collecting a heap of a few MB.
	return slices.Concat([]string{"GOGC=400"}, os.Environ(), []string{"GOPACKAGESDRIVER=off", "GO111MODULE=on", "PWD=" + q.dir})
}

// list returns the user's package with all that it imports.
func (q *query) list(ctx context.Context) (*packages.Package, error) {
	const mode = packages.NeedFiles | packages.NeedImports | packages.NeedDeps | packages.NeedModule | packages.NeedEmbedFiles
	roots, err := q.run(ctx, mode, q.patterns())
	if err != nil {
		return nil, err
	}
	if len(roots) == 0 {
		// go/packages can drop the complaint of a go list that listed nothing.
		if _, err := q.output(ctx, append([]string{"list", "-deps", q.tagsFlag(), "--"}, q.patterns()...)...); err != nil {
			return nil, err
		}
		return nil, fmt.Errorf("%s: the go command finds no package here", diag.ShortPath(q.dir))
	}
	return roots[0], nil
}

// compile has the go command compile packages, and returns them with their dependencies.
func (q *query) compile(ctx context.Context, paths []string) (iter.Seq[*packages.Package], error) {
	roots, err := q.run(ctx, packages.NeedImports|packages.NeedDeps|packages.NeedExportFile, paths)
	return packages.Postorder(roots), err
}

func (q *query) run(ctx context.Context, mode packages.LoadMode, patterns []string) ([]*packages.Package, error) {
	listed, err := packages.Load(&packages.Config{
		Context:    ctx,
		Mode:       mode | packages.NeedName,
		Dir:        q.dir,
		Env:        q.env(),
		BuildFlags: []string{q.tagsFlag()},
	}, patterns...)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		_, message, found := strings.Cut(err.Error(), "stderr: ")
		if !found {
			message = err.Error()
		}
		return nil, q.failure(message)
	}
	return listed, nil
}

// output runs the go command in the package's folder.
func (q *query) output(ctx context.Context, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir, cmd.Env = q.dir, q.env()
	out, err := cmd.Output()
	if ctx.Err() != nil {
		return "", ctx.Err()
	}
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return "", q.failure(string(exit.Stderr))
	}
	return strings.TrimSpace(string(out)), err
}

func (q *query) failure(stderr string) error {
	return fmt.Errorf("cannot load %s: %s", diag.ShortPath(q.dir), strings.TrimPrefix(strings.TrimSpace(stderr), "go: "))
}
