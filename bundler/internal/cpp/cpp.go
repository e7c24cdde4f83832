// Package cpp translates a Go program of one file into one C++ file for g++.
//
// The program may use all of Go and the standard packages that contest
// code needs. The C++ file behaves as the Go program does on linux/amd64, or the
// translation is refused with the place and the reason.
//
// The stages, each a package below this one:
//
//	source   type-check against the installed Go's library and the stand-ins
//	mono     one instance of each generic function per list of type arguments
//	build    syntax to the intermediate form of package ir
//	opt      find what is reachable, and optimise it
//	cxx      print C++
//	link     add the runtime parts in use; shrink
//
// Reflection and most of unsafe are not goals.
package cpp

import (
	"cmp"
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/build"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/cxx"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/link"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/mono"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/opt"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/source"
	"github.com/oigo-cp/oigo/bundler/internal/diag"
	"github.com/oigo-cp/oigo/bundler/internal/fit"
)

// defaultMemoryLimit steers the collector when no limit is given.
const defaultMemoryLimit = 256 << 20

// Options configure Translate.
type Options struct {
	// GOROOT is the Go installation whose library is translated.
	GOROOT string
	// MemoryLimit, in bytes, is what the collector keeps the program under. The default is 256 MiB.
	MemoryLimit int64
	// SourceLimit, if set, is the size in bytes that the file is shrunk to fit.
	SourceLimit int64
	// Minify gives the smallest file even when a readable one would fit.
	Minify bool
	// Trace adds #line directives for the user's statements, and lifts the source limit.
	Trace bool
	// TracePanics is Trace, and also makes a panic give Go's whole message and the user's calls with their lines.
	TracePanics bool
	// TypeNames maps a type's name in the source to what %T prints for it, such as "lib.Point".
	// FieldNames maps a field's name to what %+v prints.
	TypeNames, FieldNames map[string]string
}

// Translate returns the C++ file for src, a valid Go program that imports only the standard library.
// The error is a diag.Refusal if the program has no faithful C++ file. It is safe for concurrent use.
func Translate(src []byte, options Options) (file []byte, warnings []diag.Note, err error) {
	options.Trace = options.Trace || options.TracePanics
	program, err := source.Load(options.GOROOT, src)
	if err != nil {
		return nil, nil, err
	}
	defer program.Close()
	defer func() {
		if cause := recover(); cause != nil {
			file, warnings, err = nil, nil, internalError(fmt.Errorf("%v\n%s", cause, debug.Stack()))
		}
	}()
	sections, parts, err := translate(mono.New(program), options)
	if refusal, ok := errors.AsType[*ir.Refusal](err); ok {
		return nil, nil, diag.Refuse(program.Fset.Position(refusal.Pos), "%s", refusal.Reason)
	} else if err != nil {
		return nil, nil, internalError(err)
	}
	form := func(level link.Level, step string) fit.Form {
		return fit.Form{Step: step, Write: func() ([]byte, error) { return []byte(sections.Text(level)), nil }}
	}
	limit, forms := options.SourceLimit, []fit.Form{
		form(link.Readable, ""), form(link.ShortRuntime, "shortened its runtime"),
		form(link.NoLayout, "dropped its layout"), form(link.ShortNames, "shortened its names"),
	}
	if options.Trace {
		limit = 0
	} else if options.Minify {
		forms = forms[link.ShortNames:]
	}
	return fit.Within(limit, forms, func() []fit.Part { return parts })
}

func internalError(cause error) error {
	return fmt.Errorf("internal error in oigo's C++ back end: %w", cause)
}

func translate(instances *mono.Program, options Options) (link.File, []fit.Part, error) {
	names := build.Names{Types: options.TypeNames, Fields: options.FieldNames}
	optimised, err := opt.Optimise(func() *build.Program {
		p := build.New(instances, names)
		p.TracesPanics = options.TracePanics
		return p
	})
	if err != nil {
		return link.File{}, nil, err
	}
	return cxx.Print(optimised, cxx.Options{Runtime: loadRuntime(), MemoryLimit: cmp.Or(options.MemoryLimit, defaultMemoryLimit), Trace: options.Trace})
}
