package emit

import (
	"fmt"
	"go/types"
	"slices"
	"strings"
)

// staticOverhead is roughly what a static C++ program maps before it allocates: code, stack, the collector's tables.
const staticOverhead = 4 << 20

// entry translates the program from its roots, and writes what starts it.
func (g *generator) entry() {
	main := g.program.Main
	for _, initializer := range main.Info.InitOrder {
		g.initialize(main, initializer)
	}
	g.initialization(main)
	exports := g.exports()
	run := ""
	if len(exports) == 0 {
		obj, ok := main.Types.Scope().Lookup("main").(*types.Func)
		if !ok {
			g.refuse("there is no main function, and no function has an //oigo:export directive")
		}
		run = g.function(g.program.Func(obj, nil)) + "();"
	}
	var start []string
	var die, flush string
	for len(g.queue)+len(g.lastQueue) > 0 {
		g.drain()
		start = nil
		for _, pkg := range g.libraries() {
			start = append(start, g.initialization(pkg)...)
		}
		die, flush = g.dieBody(), g.flushOutput()
	}
	if own := g.initialization(main); len(own) > 0 {
		name := g.names.global("initialize")
		g.define(name, "void "+name+"()", strings.Join(own, "\n"), true)
		start = append(start, name+"();")
	}

	roots, rootBytes := g.roots()
	g.result.Settings = fmt.Sprintf("constexpr long long goMemoryLimit = %d, goRootBytes = %d; constexpr bool goRecovers = %t;",
		g.MemoryLimit-g.MemoryLimit/32-staticOverhead-g.globals.bytes, rootBytes, g.facts.recovers)
	g.result.Declarations = slices.Concat(g.typeDeclarations(), g.globals.declarations)
	g.result.Entry = "void goMarkGlobals() {" + roots + "} void goDie(Any _x) {" + die + "}"
	g.result.Uses = append(g.result.Uses, "goPanic")
	if len(exports) > 0 {
		g.result.Entry += "void goStart() {static bool _x; if (_x) return; _x = true; goGrowStack();" + strings.Join(start, "\n") + "}"
		for _, export := range exports {
			g.result.Entry += export(flush)
		}
		return
	}
	g.result.Entry += "[[gnu::noinline]] void goRun() {" + strings.Join(start, "\n") + run + flush + "}"
	params, args := "", ""
	if g.globals.usesArgs {
		params, args = "int, char** argv", "\tgo::goArgv = argv;\n"
	}
	g.result.Outside += "int main(" + params + ") {\n" + args + "\tgo::goStackBase = (char*)__builtin_frame_address(0);\n\tgo::goGrowStack();\n\tgo::goRun();\n}\n"
}

// flushOutput returns the statement that empties the buffer behind os.Stdout, if the program has one.
func (g *generator) flushOutput() string {
	if !slices.ContainsFunc(g.globals.order, func(v *types.Var) bool { return v.Pkg().Path() == "os" }) {
		return ""
	}
	return g.function(g.libraryFunc("os", "flushAtExit")) + "();"
}
