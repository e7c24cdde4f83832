package compile

import (
	"context"
	"fmt"
	"go/parser"
	"go/token"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/internal/cache"
)

const (
	importsName   = "importcfg"
	godebugPrefix = "# godebug "
	packagePrefix = "packagefile "
	listFormat    = `{{if eq .Name "main"}}` + godebugPrefix + `{{.DefaultGODEBUG}}` +
		`{{else if .Export}}` + packagePrefix + `{{.ImportPath}}={{.Export}}{{end}}`
)

// An importConfig tells the compiler and the linker where the compiled standard
// packages are. A comment in it holds the runtime's default settings.
type importConfig string

func (c importConfig) godebug() string {
	_, rest, _ := strings.Cut(string(c), godebugPrefix)
	settings, _, _ := strings.Cut(rest, "\n")
	return strings.TrimSpace(settings)
}

// intact reports whether Go's own cache still has all the packages.
func (c importConfig) intact() bool {
	for line := range strings.SplitSeq(string(c), "\n") {
		if entry, ok := strings.CutPrefix(line, packagePrefix); ok {
			_, path, _ := strings.Cut(entry, "=")
			if _, err := os.Stat(path); err != nil {
				return false
			}
		}
	}
	return true
}

// A header is all that the go command reads of a program.
type header struct {
	directives []string       // //go:debug lines
	imports    map[string]int // from a quoted path to its line
}

func readHeader(files []file) (header, error) {
	h := header{imports: map[string]int{}}
	fset := token.NewFileSet()
	for _, f := range files {
		syntax, err := parser.ParseFile(fset, f.name, f.content, parser.ImportsOnly|parser.ParseComments)
		if err != nil {
			return h, &Error{err.Error()}
		}
		for _, spec := range syntax.Imports {
			h.imports[spec.Path.Value] = fset.PositionFor(spec.Pos(), false).Line
		}
		for _, group := range syntax.Comments {
			for _, comment := range group.List {
				if comment.Pos() < syntax.Package && strings.HasPrefix(comment.Text, "//go:debug") {
					h.directives = append(h.directives, comment.Text)
				}
			}
		}
	}
	return h, nil
}

func (h header) key(tools *goToolchain, language string) cache.Key {
	parts := []string{recipe, "imports", tools.identity(), tools.GOCACHE, language}
	return cache.KeyOf(slices.Concat(parts, h.directives, slices.Sorted(maps.Keys(h.imports)))...)
}

// stub returns an empty program with the same header. Its imports are on their
// own lines where they can be, so that errors about them name the right ones.
func (h header) stub() []byte {
	lines := append(slices.Clone(h.directives), "package main;")
	for path, line := range h.imports {
		line = max(line, len(h.directives)+1)
		for len(lines) < line {
			lines = append(lines, "")
		}
		lines[line-1] += "import _ " + path + ";"
	}
	return []byte(strings.Join(lines, "\n") + "\nfunc main() {}\n")
}

// resolveImports asks the go command about a program's header, unless it has
// been asked about the same one before.
func (c *Compiler) resolveImports(ctx context.Context, tools *goToolchain, language string, files []file) (importConfig, error) {
	h, err := readHeader(files)
	if err != nil {
		return "", err
	}
	key := h.key(tools, language)
	if path, ok := c.cache.Find(key, importsName); ok {
		if known, err := os.ReadFile(path); err == nil && importConfig(known).intact() {
			return importConfig(known), nil
		}
	}

	// The go line gives the runtime the defaults of that release.
	dir, err := c.prepare(file{"go.mod", []byte("module solution\n\ngo " + language + "\n")}, file{"main.go", h.stub()})
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(dir)
	output, err := goLimits.run(ctx, dir, tools.env(), tools.command(), "list", "-buildvcs=false", "-export", "-deps", "-f", listFormat, "main.go")
	if err != nil {
		return "", goLimits.goFailure("go list", output, err)
	}
	// Leave out any warnings, which the compiler would take for directives.
	config := strings.Join(configLine.FindAllString(output+"\n", -1), "")
	path := filepath.Join(dir, importsName)
	if err := os.WriteFile(path, []byte(config), 0o600); err != nil {
		return "", err
	}
	_, err = c.cache.Keep(key, path)
	return importConfig(config), err
}

var (
	configLine     = regexp.MustCompile(`(?m)^(` + godebugPrefix + `|` + packagePrefix + `).*\n`)
	packageHeading = regexp.MustCompile(`(?m)^(#|package) command-line-arguments\n\s*`)
	quotesSource   = regexp.MustCompile(`(?m)^\S+\.go:\d+:`)
	blamesSource   = regexp.MustCompile(`\.go:\d+|command-line-arguments|main[._]main|relocation target|too much data`)
)

// goFailure tells a tool's rejection of the source from a fault of the machine.
func (l limits) goFailure(tool, output string, err error) error {
	// The rest of the output would be the tool's own stack.
	if reason := exhausted.FindString(fmt.Sprint(output, "\n", err)); rejected(err) && reason != "" && !quotesSource.MatchString(output) {
		return &Error{fmt.Sprintf("%s: %s\n%v", tool, reason, l)}
	}
	if rejected(err) && blamesSource.MatchString(output) {
		return &Error{packageHeading.ReplaceAllString(output, "")}
	}
	return fmt.Errorf("%s: %w\n%s", tool, err, output)
}
