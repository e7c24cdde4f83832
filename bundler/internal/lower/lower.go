package lower

import (
	"context"
	"errors"
	"fmt"
	"go/token"
	"go/types"
	"regexp"
	"strconv"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/lower/stdapi"
)

// Options says which Go the file is written for and which must compile it.
type Options struct {
	Target    string         // "1.18", "go1.18" or "1.22.2"; empty means Installed
	Installed string         // the version of GOROOT, such as "go1.26.8"
	GOROOT    string         // where missing library functions are copied from
	Importer  types.Importer // of standard packages
	// Prints reports whether the program may print a type's name, so that renaming it needs a warning.
	Prints func(Type) bool
}

// A Type is a standard type, by its package's path and its name, or the user's, by where it is declared.
type Type struct {
	Path, Name string
	Declared   token.Position
}

// Result is a file for the target version.
type Result struct {
	Source   []byte
	Warnings []Note
}

// Note is a remark about one line of the user's code.
type Note struct {
	Pos    token.Position
	Reason string
}

func (n Note) String() string {
	if !n.Pos.IsValid() {
		return n.Reason
	}
	return fmt.Sprintf("%s:%d: %s", n.Pos.Filename, n.Pos.Line, n.Reason)
}

// Refusal lists what the target version lacks and To cannot supply.
type Refusal struct {
	Notes []Note
}

func (r *Refusal) Error() string {
	lines := make([]string, len(r.Notes))
	for i, note := range r.Notes {
		lines[i] = note.String()
	}
	return strings.Join(lines, "\n")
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
	{withGenerics, always, (*file).backportLibrary, false},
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
	{withGenerics, always, (*file).dropUnusedImports, false},
}

// To returns src, a valid program for the installed Go, rewritten for the target.
// The error is a *Refusal when the program cannot be written for that version.
func To(ctx context.Context, src []byte, options Options) (Result, error) {
	if options.Target == "" {
		return Result{Source: src}, nil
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
		return Result{Source: src}, nil
	}

	job := newJob(target, options)
	if installed > stdapi.Newest() {
		job.warnings = append(job.warnings, Note{Reason: fmt.Sprintf(
			"library functions newer than Go 1.%d are not checked against Go 1.%d", stdapi.Newest(), target)})
	}
	f, err := job.load(src)
	if err != nil {
		// Not a Refusal: the target is not the reason.
		return Result{}, errors.New("the program does not compile: " + err.Error())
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
	return Result{Source: f.src, Warnings: job.warnings}, nil
}

// run applies a pass and returns the file that results.
func (f *file) run(ctx context.Context, p pass) (*file, error) {
	for {
		if err := ctx.Err(); err != nil {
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
		next, err := f.load(f.commit())
		if refusal, ok := errors.AsType[*Refusal](err); ok {
			for i, note := range refusal.Notes {
				refusal.Notes[i].Reason = f.cannotWrite(note.Reason)
			}
		}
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
