package bundler

import (
	"context"
	"fmt"
	"go/types"
	"go/version"
	"path/filepath"
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/diag"
	"github.com/oigo-cp/oigo/bundler/internal/effects"
	"github.com/oigo-cp/oigo/bundler/internal/flatten"
	"github.com/oigo-cp/oigo/bundler/internal/gofile"
	"github.com/oigo-cp/oigo/bundler/internal/load"
	"github.com/oigo-cp/oigo/bundler/internal/lower"
	"github.com/oigo-cp/oigo/bundler/internal/memory"
	"github.com/oigo-cp/oigo/bundler/internal/minify"
	"github.com/oigo-cp/oigo/bundler/internal/printed"
	"github.com/oigo-cp/oigo/bundler/internal/prune"
	"github.com/oigo-cp/oigo/bundler/internal/rename"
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
	result.Warnings, result.Files = b.warnings, b.program.Inputs()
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
	prints := printed.Find(b.program)
	flat, names, err := flatten.Write(ctx, b.program, flatten.Options{
		Tuning:      memory.Tune(b.program, b.MemoryLimit, b.targets),
		Settings:    settings,
		Printed:     prints,
		OldCompiler: !b.targets(23),
		FoldsCalls:  b.targets(21) && !b.targets(23),
	})
	if err != nil {
		return nil, err
	}
	std := b.program.Std
	lowered, err := lower.To(ctx, &gofile.File{Src: flat, Importer: std}, lower.Options{Target: b.GoVersion, Installed: std.Version, GOROOT: std.GOROOT})
	if err != nil {
		return nil, err
	}
	b.warn(lowered.Warnings...)
	if err := b.checkPrintedNames(prints, names, lowered.Renamed); err != nil {
		return nil, err
	}
	shorten := minify.Options{ForGo118: !b.targets(19)}
	shorten.Types, shorten.Members = prints.Visible(names)
	return b.finish(lowered.File, shorten)
}

// checkPrintedNames refuses a program whose output may have another name in it than the original's.
// A file for debugging is not submitted, so there it is only a warning.
func (b *bundle) checkPrintedNames(prints *printed.Report, names *rename.Names, renamed []lower.RenamedType) error {
	differences := prints.Differences(names, func(original *types.TypeName) string {
		for _, t := range renamed {
			if b.isType(t, original) {
				return fmt.Sprintf("%s.%s as main.%s, which is its name for Go %s", original.Pkg().Name(), original.Name(), t.NewName, b.GoVersion)
			}
		}
		return ""
	})
	if len(differences.Output) > 0 && !b.Debug {
		return diag.Refusal(differences.Output)
	}
	b.warn(slices.Concat(differences.Output, differences.Harmless)...)
	return nil
}

// isType reports whether a type of the flat file is this one of the original.
func (b *bundle) isType(flat lower.RenamedType, original *types.TypeName) bool {
	if flat.Path != "" {
		return original.Pkg() != nil && original.Pkg().Path() == flat.Path && original.Name() == flat.Name
	}
	declared := b.program.Position(original.Pos())
	return declared.Line == flat.Declared.Line && filepath.Base(declared.Filename) == filepath.Base(flat.Declared.Filename)
}
