package cxx

import (
	"go/types"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/link"
)

// Header is the first line of every file.
const Header = "// Generated from Go by oigo. Change the Go source, not this file.\n"

// preamble returns the lines that tell g++ what Go's rules need of it.
func (p *printer) preamble(runtime *link.Selection) string {
	// wrapv makes signed arithmetic wrap.
	options := []string{"wrapv"}
	if p.Features.Collector {
		// ivopts may keep only a pointer outside an array, which would hide the array from the collector.
		options = append(options, "no-ivopts")
	}
	if p.Features.PunsTypes {
		options = append(options, "no-strict-aliasing")
	}
	forGCC := "#pragma GCC optimize(\"" + strings.Join(options, "\", \"") + "\")\n"
	if p.hasLoops || p.usesFloats() {
		// This keeps 32-bit floats out of the x87's wider registers, and lets 32-bit loops use vectors.
		forGCC += "#ifdef __i386__\n#pragma GCC target(\"sse2\", \"fpmath=sse\")\n#endif\n"
	}
	if runtime.Names["countOnes"] && p.mayUsePopcnt() {
		forGCC += "#if __x86_64__ || __i386__\n#pragma GCC target(\"popcnt\")\n#endif\n"
	}
	// clang has no pragma for those options. Unoptimised it needs none, and oigo's judge gives it them as flags.
	forClang := "#else\n#pragma clang optimize off\n"
	if p.hasLoops || p.Features.DeepStack {
		forClang = "#elif !OIGO_WRAPV\n#pragma clang optimize off\n"
	}
	return Header + "#ifndef __clang__\n" + forGCC + p.silencedWarnings(runtime) + forClang + "#endif\n"
}

// mayUsePopcnt reports whether the file can ask for that instruction, which every x86 processor since 2008 has.
// A library task's cannot: after such a pragma, g++ 13 fails to compile the standard containers.
func (p *printer) mayUsePopcnt() bool {
	return !slices.ContainsFunc(p.Funcs, func(fn *ir.Func) bool { return fn.Bridge != nil })
}

func (p *printer) usesFloats() bool {
	return slices.ContainsFunc(p.Funcs, func(fn *ir.Func) bool {
		for e := range ir.AllExprs(fn.Body...) {
			if e.Type != nil && ir.Is(e.Type, types.IsFloat|types.IsComplex) {
				return true
			}
		}
		return false
	})
}

// startUp returns the calls that come before the user's code, with that prefix.
func (p *printer) startUp(prefix string) (calls []string) {
	if p.Features.DeepStack {
		calls = append(calls, prefix+p.runtime("growStack")+"();")
	}
	if len(p.Start.Body) > 0 {
		calls = append(calls, prefix+p.funcName(p.Start)+"();")
	}
	return calls
}

// flushOutput returns the call that empties the buffer behind os.Stdout, if the program has one.
func (p *printer) flushOutput(runtime *link.Selection, prefix string) []string {
	if !runtime.Names["output"] || p.Features.WriterSize > 0 {
		return nil
	}
	return []string{prefix + "flush();"}
}

// outside returns the code at file scope.
func (p *printer) outside(runtime *link.Selection) string {
	p.body = body{}
	text := p.bridges(runtime)
	if p.Main == nil {
		return text
	}
	var lines []string
	params := ""
	if runtime.Names["programArguments"] {
		params, lines = "int, char** argv", []string{"go::programArguments = argv;"}
	}
	if p.Features.Collector {
		lines = append(lines, "go::stackBase = (char*)__builtin_frame_address(0);")
	}
	lines = slices.Concat(lines, p.startUp("go::"), []string{"go::" + p.funcName(p.Main) + "();"}, p.flushOutput(runtime, "go::"))
	start := "int main(" + params + ") {\n"
	if slices.Contains(runtime.Includes, "#include <unistd.h>") {
		// Go reads and writes bytes as they are, where C on Windows would translate line ends.
		start += "#ifdef _WIN32\n\tfor (int i = 0; i < 3; i++) _setmode(i, 0x8000);\n#endif\n"
	}
	return text + start + "\t" + strings.Join(lines, "\n\t") + "\n}\n"
}
