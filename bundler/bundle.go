package bundler

import (
	"context"
	"errors"
	"fmt"
	"go/types"
	"go/version"
	"path/filepath"
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/diag"
	"github.com/oigo-cp/oigo/bundler/internal/effects"
	"github.com/oigo-cp/oigo/bundler/internal/flatten"
	"github.com/oigo-cp/oigo/bundler/internal/load"
	"github.com/oigo-cp/oigo/bundler/internal/lower"
	"github.com/oigo-cp/oigo/bundler/internal/memory"
	"github.com/oigo-cp/oigo/bundler/internal/printed"
	"github.com/oigo-cp/oigo/bundler/internal/prune"
)

// supportedGo is the release whose standard library the bundler is tested against.
const supportedGo = "go1.26"

// Bundle returns the program in opts.Dir as one file.
func Bundle(ctx context.Context, opts Options) (*Result, error) {
	if err := opts.validate(); err != nil {
		return nil, err
	}
	b := bundle{Options: opts}
	result, err := b.run(ctx)
	if err != nil {
		return nil, exported(err)
	}
	result.Warnings, result.Files = diagnostics(b.warnings), b.program.Inputs()
	return result, nil
}

// A bundle is one call of Bundle.
type bundle struct {
	Options
	program  *prune.Program
	warnings []diag.Note
}

func (b *bundle) warn(notes ...diag.Note) { b.warnings = append(b.warnings, notes...) }

func (b *bundle) run(ctx context.Context) (*Result, error) {
	forCPP := b.Lang == CPP
	loaded, err := load.Load(ctx, b.Dir, load.Options{CacheDir: b.cacheDir(), Debug: b.Debug})
	if err != nil {
		return nil, err
	}
	if installed := loaded.Std.Version; version.Lang(installed) != supportedGo {
		b.warn(diag.Note{Message: fmt.Sprintf("the installed Go is %s, and oigo is tested only with %s", installed, supportedGo)})
	}
	if b.program, err = prune.Prune(loaded, forCPP); err != nil {
		return nil, err
	}
	if err := effects.Check(b.program, effects.Options{AllowFiles: b.AllowFiles, ForCPP: forCPP}); err != nil {
		return nil, err
	}
	b.warn(memory.CheckGlobals(b.program, b.MemoryLimit)...)
	settings, err := runtimeSettings(ctx, b.program)
	if err != nil {
		return nil, err
	}
	if forCPP {
		return b.toCPP(ctx, settings)
	}
	return b.toGo(ctx, settings)
}

func (b *bundle) toGo(ctx context.Context, settings []load.DebugLine) (*Result, error) {
	flat, prints, err := b.flatten(ctx, flatten.Options{
		Tuning:      memory.Tune(b.program, b.MemoryLimit, b.targets),
		Settings:    settings,
		OldCompiler: !b.targets(23),
		FoldsCalls:  b.targets(21) && !b.targets(23),
	})
	if err != nil {
		return nil, err
	}
	lowered, err := b.lower(ctx, flat, prints)
	if err != nil {
		return nil, err
	}
	return b.fit(lowered)
}

// maxNamings bounds the attempts at names that print as the original's do.
const maxNamings = 8

// flatten returns the flat file with the fewest warnings about printed names. A name that
// turns out to be printed gets the first choice in the next attempt.
func (b *bundle) flatten(ctx context.Context, opts flatten.Options) (best []byte, fewest printed.Report, _ error) {
	for attempt := range maxNamings {
		flat, names, err := flatten.Write(ctx, b.program, opts)
		if _, refused := errors.AsType[diag.Refusal](err); refused && attempt > 0 {
			break
		} else if err != nil {
			return nil, printed.Report{}, err
		}
		report := printed.Check(b.program, names)
		if attempt == 0 || len(report.Warnings) < len(fewest.Warnings) {
			best, fewest = flat, report
		}
		renamed := slices.DeleteFunc(report.Renamed, func(obj types.Object) bool { return slices.Contains(opts.Printed, obj) })
		if len(renamed) == 0 {
			break
		}
		opts.Printed = append(opts.Printed, renamed...)
	}
	b.warn(fewest.Warnings...)
	return best, fewest, nil
}

// isType reports whether a type of the flat file is this one of the original.
func (b *bundle) isType(flat lower.Type, original *types.TypeName) bool {
	if flat.Path != "" {
		return original.Pkg() != nil && original.Pkg().Path() == flat.Path && original.Name() == flat.Name
	}
	declared := b.program.Position(original.Pos())
	return declared.Line == flat.Declared.Line && filepath.Base(declared.Filename) == filepath.Base(flat.Declared.Filename)
}

func (b *bundle) lower(ctx context.Context, flat []byte, report printed.Report) ([]byte, error) {
	prints := func(t lower.Type) bool {
		return report.Shows(func(original *types.TypeName) bool { return b.isType(t, original) })
	}
	notes := func(from []lower.Note) (to []diag.Note) {
		for _, note := range from {
			to = append(to, diag.Note{Pos: note.Pos, Message: note.Reason})
		}
		return to
	}
	std := b.program.Std
	lowered, err := lower.To(ctx, flat, lower.Options{Target: b.GoVersion, Installed: std.Version, GOROOT: std.GOROOT, Importer: std, Prints: prints})
	if refusal, ok := errors.AsType[*lower.Refusal](err); ok {
		return nil, diag.Refusal(notes(refusal.Notes))
	}
	b.warn(notes(lowered.Warnings)...)
	return lowered.Source, err
}
