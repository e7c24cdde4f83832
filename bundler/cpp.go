package bundler

import (
	"context"
	"errors"
	"math"

	"github.com/oigo-cp/oigo/bundler/cpp"
	"github.com/oigo-cp/oigo/bundler/internal/diag"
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
	translated, err := cpp.Translate(flat, cpp.Options{
		GOROOT:      std.GOROOT,
		GoVersion:   std.Version,
		MemoryLimit: b.MemoryLimit,
		SourceLimit: int(min(b.SourceLimit, math.MaxInt32)),
		Minify:      b.Minify,
		Trace:       b.Trace,
		TypeNames:   names.OriginalTypes(),
		FieldNames:  names.OriginalFields(),
	})
	if refusal, ok := errors.AsType[*cpp.Refusal](err); ok {
		return nil, diag.Refusal{{Pos: refusal.Pos, Message: refusal.Reason}}
	} else if err != nil {
		return nil, err
	}
	for _, warning := range translated.Warnings {
		b.warn(diag.Note{Message: warning})
	}
	return &Result{Source: translated.Source}, nil
}
