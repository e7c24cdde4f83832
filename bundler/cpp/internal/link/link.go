// Package link puts a translated program and the runtime parts that it uses into
// one C++ file, and shrinks that file on request.
package link

import (
	"slices"
	"strings"
)

// Program is translated code, not yet in order.
type Program struct {
	// Settings are the constants that the runtime reads, and Declarations the types and variables.
	Settings     string
	Declarations []Definition
	// Functions may be in any order; those that Entry does not reach are left out.
	Functions []Definition
	// Entry holds the functions that the runtime and Outside call.
	Entry string
	// Outside is code at file scope, after Includes: main, or a library task's functions.
	Includes []string
	Outside  string
	// Uses names runtime parts that are needed though no code names them, such as operators.
	Uses []string
}

// Definition is a type, variable or function. It is emitted if its name is used, or if it has none.
type Definition struct {
	Name      string
	Prototype string
	Code      string
	// IsUsers marks the user's code, which stays laid out for reading while the size allows.
	IsUsers bool
}

// Level is how far a file is shrunk.
type Level int

// Each level includes the ones before it. They differ in the user's code only: the
// runtime and the library always lose their layout, and the names that only they use.
const (
	Readable Level = iota
	NoLayout
	ShortNames
)

// File returns the C++ file. The preamble, at its very top, is never shrunk.
func (r *Runtime) File(preamble string, program *Program, level Level) string {
	var body, users strings.Builder
	for _, d := range reachable(program) {
		if d.IsUsers {
			users.WriteString(d.Code + "\n")
			body.WriteString(d.Code + "\n")
		} else {
			body.WriteString(compact(d.Code) + "\n")
		}
	}
	body.WriteString(compact(program.Entry) + "\n")

	var before, after strings.Builder
	includes := slices.Clone(program.Includes)
	for _, p := range r.needed(body.String() + program.Outside + strings.Join(program.Uses, " ")) {
		if p.isSystem {
			includes = append(includes, p.includes...)
			after.WriteString(compact(p.code) + "\n")
		} else {
			before.WriteString(compact(p.code) + "\n")
		}
	}
	// The unnamed namespace tells g++ that nothing else can see the program. The
	// inner one keeps the user's names from the headers below.
	const open, shut = "namespace{namespace go{\n", "}}\n"
	inside := open + compact(program.Settings) + "\n" + before.String() + "\n" + body.String() + shut
	// The judge's header comes last, since its macros could harm the system's.
	system := slices.DeleteFunc(slices.Clone(includes), func(line string) bool { return !strings.HasSuffix(line, ">") })
	judges := slices.DeleteFunc(includes, func(line string) bool { return strings.HasSuffix(line, ">") })
	outside := lines(system) + open + after.String() + shut + lines(judges) + program.Outside
	if level >= ShortNames {
		users.Reset()
	}
	inside = shorten(inside, outside+users.String())
	if level >= NoLayout {
		return preamble + compact(inside+outside) + "\n"
	}
	return preamble + inside + outside
}

// lines joins the distinct lines, sorted.
func lines(list []string) string {
	slices.Sort(list)
	return strings.Join(append(slices.Compact(list), ""), "\n")
}
