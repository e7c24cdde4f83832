package lower

import (
	"cmp"
	"context"
	"fmt"
	"go/token"
	"regexp"
	"strconv"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/diag"
	"github.com/oigo-cp/oigo/bundler/internal/gofile"
	"github.com/oigo-cp/oigo/bundler/internal/lower/stdapi"
)

// Options says which Go the file is written for and which must compile it.
type Options struct {
	Target    string // "1.18", "go1.18" or "1.22.2"; empty means Installed
	Installed string // the version of GOROOT, such as "go1.26.8"
	GOROOT    string // where missing library functions are copied from
}

// Result is a file for the target version.
type Result struct {
	File     *gofile.File
	Renamed  []RenamedType
	Warnings []diag.Note
}

// A RenamedType is a type that has another name in the result, which shows if it is printed.
// A standard type is known by its package's path, and the user's by where it is declared.
type RenamedType struct {
	Path          string
	Declared      token.Position
	Name, NewName string
}

// withGenerics is the first release with type parameters, which most helpers need.
const withGenerics = 18

// A pass rewrites one feature for the targets in [oldest, before).
type pass struct {
	oldest, before int
	rewrite        func(*file)
	// repeat is set when one run handles only the innermost uses.
	repeat bool
}

const always = 1 << 30

// passes are ordered so that none produces what an earlier one removes.
var passes = []pass{
	{0, always, (*file).matchBehaviour, false},
	{0, always, (*file).backportLibrary, false},
	{withGenerics, 24, (*file).expandAliases, false},
	{withGenerics, 20, (*file).hoistLocalTypes, false},
	{withGenerics, 26, (*file).openConstraintCycles, false},
	{withGenerics, 20, (*file).forwardPromotedMethods, false},
	{withGenerics, 26, (*file).lowerBuiltins, false},
	{0, 22, (*file).copyLoopVariables, false},
	{withGenerics, 22, (*file).lowerIntRanges, false},
	{withGenerics, 23, (*file).lowerFuncRanges, true},
	{withGenerics, 22, (*file).writeTypeArguments, false},
	{withGenerics, 19, (*file).preventBadInlining, false},
	{0, always, (*file).dropUnusedImports, false},
}

// To returns src, a valid program for the installed Go, rewritten for the target.
// The error is a diag.Refusal when the program cannot be written for that version.
func To(ctx context.Context, src *gofile.File, options Options) (Result, error) {
	if options.Target == "" {
		return Result{File: src}, nil
	}
	target, err := ParseVersion(options.Target)
	if err != nil {
		return Result{}, err
	}
	installed, err := ParseVersion(options.Installed)
	if err != nil {
		return Result{}, fmt.Errorf("the installed Go: %w", err)
	}
	if target >= installed {
		return Result{File: src}, nil
	}

	var warnings []diag.Note
	if installed > stdapi.Newest() {
		warnings = append(warnings, diag.At(token.Position{},
			"library functions newer than Go 1.%d are not checked against Go 1.%d", stdapi.Newest(), target))
	}
	j := &job{target: target, goroot: options.GOROOT, helpers: map[helper]string{}}
	f, err := j.parse(src)
	if err != nil || f.prepare() != nil {
		// Not a refusal: the target is not the reason.
		return Result{}, fmt.Errorf("the program does not compile: %w", src.Verify())
	}
	for _, p := range passes {
		if p.oldest <= target && target < p.before {
			if f, err = f.run(ctx, p); err != nil {
				return Result{}, err
			}
		}
	}
	f.verify()
	if err := f.refusal(); err != nil {
		return Result{}, err
	}
	return Result{File: f.File, Renamed: j.renamed, Warnings: warnings}, nil
}

// run applies a pass and returns the file that results.
func (f *file) run(ctx context.Context, p pass) (*file, error) {
	for {
		if err := cmp.Or(ctx.Err(), f.prepare()); err != nil {
			return nil, err
		}
		p.rewrite(f)
		hidden := len(f.hiders) > 0
		if hidden {
			f.renameHiders()
		}
		if err := f.refusal(); err != nil {
			return nil, err
		}
		if !f.edited() {
			return f, nil
		}
		next, err := f.parse(f.With(f.commit()))
		if err != nil || !hidden && !p.repeat {
			return next, err
		}
		f = next
	}
}

var versionPattern = regexp.MustCompile(`^(?:go)?1\.(0|[1-9]\d{0,2})(?:\.\d+|(?:rc|beta)\d+)?(?:[- ].*)?$`)

// ParseVersion returns N for a Go version written as 1.N, 1.N.P or go1.N.
func ParseVersion(version string) (minor int, err error) {
	match := versionPattern.FindStringSubmatch(strings.TrimSpace(version))
	if match == nil {
		return 0, fmt.Errorf("%q is not a Go version: write it like 1.20", version)
	}
	return strconv.Atoi(match[1])
}
