package bundler

import (
	"context"

	"github.com/oigo-cp/oigo/bundler/internal/cpp"
	"github.com/oigo-cp/oigo/bundler/internal/flatten"
	"github.com/oigo-cp/oigo/bundler/internal/load"
)

func (b *bundle) toCPP(ctx context.Context, settings []load.DebugLine) (*Result, error) {
	flat, names, err := flatten.Write(ctx, b.program, flatten.Options{Settings: settings, UniqueTypes: true})
	if err != nil {
		return nil, err
	}
	std := b.program.Std
	if err := verify(flat, std); err != nil {
		return nil, err
	}
	source, warnings, err := cpp.Translate(flat, cpp.Options{
		GOROOT:      std.GOROOT,
		MemoryLimit: b.MemoryLimit,
		SourceLimit: b.SourceLimit,
		Minify:      b.Minify,
		Trace:       b.Trace,
		TracePanics: b.TracePanics,
		TypeNames:   names.OriginalTypes(),
		FieldNames:  names.OriginalFields(),
	})
	if err != nil {
		return nil, err
	}
	b.warn(warnings...)
	return &Result{Source: source}, nil
}
