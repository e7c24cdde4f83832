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
//	escape   what may stay on the stack
//	emit     C++ for everything reachable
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
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/bundler/cpp/internal/emit"
	"github.com/oigo-cp/oigo/bundler/cpp/internal/link"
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
// standard library. It is safe for concurrent use.
func Translate(src []byte, options Options) (*Result, error) {
	program, err := source.Load(options.GOROOT, src)
	if err != nil {
		return nil, err
	}
	defer program.Close()
	translated, err := emit.Translate(program, emit.Options{
		Runtime:     loadRuntime(),
		MemoryLimit: cmp.Or(options.MemoryLimit, defaultMemoryLimit),
		Trace:       options.Trace,
		TypeNames:   options.TypeNames,
		FieldNames:  options.FieldNames,
	})
	if refusal, ok := errors.AsType[*emit.Refusal](err); ok {
		return nil, &Refusal{program.Fset.Position(refusal.Pos), refusal.Reason}
	} else if err != nil {
		return nil, err
	}
	if options.Trace {
		options.Minify, options.SourceLimit = false, 0
	}
	result, err := fit(translated, options)
	if lang := version.Lang(options.GoVersion); err == nil && lang != "" && lang != supportedGo {
		result.Warnings = append(result.Warnings, fmt.Sprintf("the C++ back end is tested with the library of %s, and this is %s", supportedGo, options.GoVersion))
	}
	return result, err
}

// fit returns the most readable file within the source limit.
func fit(translated *emit.Result, options Options) (*Result, error) {
	preamble := header("preamble")
	if translated.PunsTypes {
		preamble += "#pragma GCC optimize(\"no-strict-aliasing\")\n"
	}
	first := link.Readable
	if options.Minify {
		first = link.ShortNames
	}
	var file string
	for level := first; level <= link.ShortNames; level++ {
		if file = loadRuntime().File(preamble, &translated.Program, level); options.SourceLimit > 0 && len(file) > options.SourceLimit {
			continue
		}
		result := &Result{Source: []byte(file)}
		if level > first {
			step := map[link.Level]string{link.NoLayout: "dropped its layout", link.ShortNames: "dropped its layout and shortened its names"}[level]
			result.Warnings = []string{fmt.Sprintf("to fit the C++ file in %d bytes, oigo %s", options.SourceLimit, step)}
		}
		return result, nil
	}
	return nil, &Refusal{Reason: fmt.Sprintf("the C++ file takes %d bytes at its smallest, over the limit of %d; its largest parts, before shrinking: %s",
		len(file), options.SourceLimit, largestParts(&translated.Program))}
}

func largestParts(program *link.Program) string {
	const shown = 5
	parts := slices.Concat(program.Declarations, program.Functions)
	slices.SortStableFunc(parts, func(a, b link.Definition) int { return cmp.Compare(len(b.Code), len(a.Code)) })
	var texts []string
	for _, part := range parts[:min(shown, len(parts))] {
		texts = append(texts, fmt.Sprintf("%s (%d bytes)", part.Name, len(part.Code)))
	}
	return strings.Join(texts, ", ")
}
