package flatten

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/types"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/diag"
	"github.com/oigo-cp/oigo/bundler/internal/load"
	"github.com/oigo-cp/oigo/bundler/internal/prune"
	"github.com/oigo-cp/oigo/bundler/internal/rename"
)

// embeds holds the contents of the live go:embed variables.
type embeds map[*prune.Decl]*embedding

type embedding struct {
	isFS  bool
	files map[string]string // by slash-separated path within the package
}

func (all embeds) isFS(d *prune.Decl) bool { return all[d] != nil && all[d].isFS }

func (all embeds) addNeeds(needs *rename.Needs) {
	if slices.ContainsFunc(slices.Collect(maps.Keys(all)), all.isFS) {
		needs.Imports = append(needs.Imports, "unsafe")
		needs.Predeclared = append(needs.Predeclared, "string", "byte")
	}
}

func findEmbeds(p *prune.Program) (embeds, error) {
	all := embeds{}
	for _, d := range p.Decls {
		if !d.IsVar() || len(d.Pkg.Listed.EmbedFiles) == 0 {
			continue
		}
		patterns := embedPatterns(d)
		if len(patterns) == 0 {
			continue
		}
		spec := d.Spec.(*ast.ValueSpec)
		if len(spec.Names) > 1 || len(spec.Values) > 0 || !isEmbeddable(p.Info.TypeOf(spec.Type)) {
			return nil, diag.Refuse(p.Position(spec.Pos()), "go:embed needs one variable, with no value, of type string, []byte or embed.FS")
		}
		_, isFS := p.Info.TypeOf(spec.Type).Underlying().(*types.Struct)
		all[d] = &embedding{isFS: isFS, files: map[string]string{}}
		size := 0
		for _, file := range d.Pkg.Listed.EmbedFiles {
			name, err := filepath.Rel(d.Pkg.Listed.Dir, file)
			if err != nil {
				return nil, err
			}
			name = filepath.ToSlash(name)
			if !slices.ContainsFunc(patterns, func(pattern string) bool { return embedsFile(pattern, name) }) {
				continue
			}
			content, err := load.ReadFile(file)
			if err != nil {
				return nil, err
			}
			if size += len(content); size > load.MaxFileSize {
				return nil, diag.Refuse(p.Position(d.Names[0].Pos()), "%s embeds more than %s, the most that can be bundled", d, diag.Bytes(load.MaxFileSize))
			}
			all[d].files[name] = string(content)
		}
		if count := len(all[d].files); !isFS && count != 1 {
			return nil, diag.Refuse(p.Position(spec.Pos()), "go:embed names %d files for %s, which holds one; use an embed.FS", count, d)
		}
	}
	return all, nil
}

func isEmbeddable(t types.Type) bool {
	if slice, ok := t.Underlying().(*types.Slice); ok {
		return types.Identical(slice.Elem().Underlying(), types.Typ[types.Byte])
	}
	return types.Identical(t.Underlying(), types.Typ[types.String]) || types.Unalias(t).String() == "embed.FS"
}

// embedPatterns returns the patterns of the directives before d. Blank lines may come between.
func embedPatterns(d *prune.Decl) []string {
	from, _ := neighbours(d.File, d.Gen)
	if i := slices.Index(d.Gen.Specs, d.Spec); i > 0 {
		from = d.Gen.Specs[i-1].End()
	}
	var patterns []string
	for _, c := range commentsIn(d.File, from, d.Spec.Pos()) {
		if _, ok := load.Argument(c, load.EmbedDirective); !ok {
			continue
		}
		// The go command has already refused a directive that does not parse.
		directive, _ := ast.ParseDirective(c.Pos(), c.Text)
		args, _ := directive.ParseArgs()
		for _, arg := range args {
			patterns = append(patterns, arg.Arg)
		}
	}
	return patterns
}

// embedsFile reports whether a pattern names the file or a folder above it.
// A folder does not bring its hidden files, unless the pattern starts with "all:".
func embedsFile(pattern, name string) bool {
	pattern, all := strings.CutPrefix(pattern, "all:")
	for ; name != "."; name = path.Dir(name) {
		if ok, _ := path.Match(pattern, name); ok {
			return true
		}
		if base := path.Base(name); !all && (base[0] == '.' || base[0] == '_') {
			break
		}
	}
	return false
}

// embedded writes the value of an embed variable, whose type writeType writes.
func (w *writer) embedded(content *embedding, writeType func()) {
	if !content.isFS {
		writeType()
		for _, data := range content.files { // just one
			w.printf("(%s)", strconv.Quote(data))
		}
		return
	}
	// An embed.FS has no constructor. Its layout, a pointer to a sorted list of
	// files and folders, is shared with the compiler and has not changed since Go 1.16.
	entries := maps.Clone(content.files)
	for name := range content.files {
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			entries[dir+"/"] = ""
		}
	}
	names := slices.SortedFunc(maps.Keys(entries), func(a, b string) int {
		a, b = strings.TrimSuffix(a, "/"), strings.TrimSuffix(b, "/")
		return cmp.Or(strings.Compare(path.Dir(a), path.Dir(b)), strings.Compare(path.Base(a), path.Base(b)))
	})
	var list strings.Builder
	for _, name := range names {
		fmt.Fprintf(&list, "{name: %q, data: %q},\n", name, entries[name])
	}
	const entry = "struct{ name, data string; hash [16]byte }"
	unsafe, _ := w.names.Import("unsafe")
	w.printf("*(*")
	writeType()
	w.printf(")(%s.Pointer(&[1]*[]%s{{\n%s}}))", unsafe, entry, &list)
}
