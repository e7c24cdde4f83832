// Package cpp translates a Go program of one file into one C++ file for g++.
//
// The program may use all of sequential Go and the standard packages that contest
// code needs. The C++ file behaves as the Go program does on linux/amd64, or the
// translation is refused with the place and the reason.
//
// The stages, each a package under internal:
//
//	source   type-check against the installed Go's library and the stand-ins
//	mono     one instance of each generic function per list of type arguments
//	build    syntax to the intermediate form of package ir
//	opt      find what is reachable, and optimise it
//	cxx      print C++
//	link     add the runtime parts in use; shrink
//
// Goroutines, channels, reflection and unsafe are not goals.
package cpp

import (
	"cmp"
	"errors"
	"fmt"
	"go/token"
	"go/version"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/bundler/cpp/internal/build"
	"github.com/oigo-cp/oigo/bundler/cpp/internal/cxx"
	"github.com/oigo-cp/oigo/bundler/cpp/internal/ir"
	"github.com/oigo-cp/oigo/bundler/cpp/internal/link"
	"github.com/oigo-cp/oigo/bundler/cpp/internal/mono"
	"github.com/oigo-cp/oigo/bundler/cpp/internal/opt"
	"github.com/oigo-cp/oigo/bundler/cpp/internal/source"
)

const (
	// supportedGo is the release whose library the stand-ins are written against.
	supportedGo = "go1.26"
	// defaultMemoryLimit steers the collector when no limit is given.
	defaultMemoryLimit = 256 << 20
)

// Options configure Translate.
type Options struct {
	// GOROOT is the Go installation whose library is translated, and GoVersion its version, such as "go1.26.8".
	GOROOT, GoVersion string
	// MemoryLimit, in bytes, is what the collector keeps the program under. The default is 256 MiB.
	MemoryLimit int64
	// SourceLimit, if set, is the size in bytes that the file is shrunk to fit.
	SourceLimit int
	// Minify gives the smallest file even when a readable one would fit.
	Minify bool
	// Trace adds #line directives for the user's statements, and lifts the source limit.
	Trace bool
	// TypeNames maps a type's name in the source to what %T prints for it, such as "lib.Point".
	// FieldNames maps a field's name to what %+v prints.
	TypeNames, FieldNames map[string]string
}

// Result is a C++ file.
type Result struct {
	Source   []byte
	Warnings []string
}

// Refusal is the error for a program that has no faithful C++ file.
type Refusal struct {
	// Pos follows the source's line directives. It is not valid when the whole program is at fault.
	Pos    token.Position
	Reason string
}

func (r *Refusal) Error() string {
	if !r.Pos.IsValid() {
		return r.Reason
	}
	return r.Pos.String() + ": " + r.Reason
}

// Translate returns the C++ file for src, a valid Go program that imports only the
// standard library. It is safe for concurrent use. An error that is no *Refusal is oigo's own fault, or the machine's.
func Translate(src []byte, options Options) (result *Result, err error) {
	program, err := source.Load(options.GOROOT, src)
	if err != nil {
		return nil, err
	}
	defer program.Close()
	defer func() {
		if cause := recover(); cause != nil {
			result, err = nil, fmt.Errorf("internal error in oigo's C++ back end: %v\n%s", cause, debug.Stack())
		}
	}()
	file, parts, err := translate(mono.New(program), options)
	if refusal, ok := errors.AsType[*ir.Refusal](err); ok {
		return nil, &Refusal{program.Fset.Position(refusal.Pos), refusal.Reason}
	} else if err != nil {
		return nil, fmt.Errorf("internal error in oigo's C++ back end: %w", err)
	}
	result, err = fit(file, parts, options)
	if lang := version.Lang(options.GoVersion); err == nil && lang != "" && lang != supportedGo {
		result.Warnings = append(result.Warnings, fmt.Sprintf("the C++ back end is tested with the library of %s, and this is %s", supportedGo, options.GoVersion))
	}
	return result, err
}

func translate(instances *mono.Program, options Options) (link.File, []cxx.Part, error) {
	names := build.Names{Types: options.TypeNames, Fields: options.FieldNames}
	optimised, err := opt.Optimise(func() *build.Program { return build.New(instances, names) })
	if err != nil {
		return link.File{}, nil, err
	}
	return cxx.Print(optimised, cxx.Options{Runtime: loadRuntime(), MemoryLimit: cmp.Or(options.MemoryLimit, defaultMemoryLimit), Trace: options.Trace})
}

var shrinkingSteps = map[link.Level]string{
	link.ShortRuntime: "shortened its runtime",
	link.NoLayout:     "shortened its runtime and dropped its layout",
	link.ShortNames:   "dropped its layout and shortened its names",
}

// fit returns the most readable file within the source limit.
func fit(file link.File, parts []cxx.Part, options Options) (*Result, error) {
	first := link.Readable
	if options.Trace {
		return &Result{Source: []byte(file.Text(first))}, nil
	} else if options.Minify {
		first = link.ShortNames
	}
	var text string
	for level := first; level <= link.ShortNames; level++ {
		if text = file.Text(level); options.SourceLimit > 0 && len(text) > options.SourceLimit {
			continue
		}
		result := &Result{Source: []byte(text)}
		if level > first {
			result.Warnings = []string{fmt.Sprintf("to fit the C++ file in %d bytes, oigo %s", options.SourceLimit, shrinkingSteps[level])}
		}
		return result, nil
	}
	return nil, &Refusal{Reason: fmt.Sprintf("the C++ file takes %d bytes at its smallest, over the limit of %d; its largest parts, before shrinking: %s",
		len(text), options.SourceLimit, largestParts(parts))}
}

func largestParts(parts []cxx.Part) string {
	const shown = 5
	slices.SortStableFunc(parts, func(a, b cxx.Part) int { return cmp.Compare(b.Size, a.Size) })
	var texts []string
	for _, part := range parts[:min(shown, len(parts))] {
		texts = append(texts, fmt.Sprintf("%s (%d bytes)", part.Name, part.Size))
	}
	return strings.Join(texts, ", ")
}
