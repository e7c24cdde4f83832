// Package link puts a printed program and the runtime parts that it uses into
// one C++ file, and shrinks that file on request.
package link

import (
	"slices"
	"strings"
)

// File is the sections of a C++ file, in their order.
type File struct {
	// Preamble is never shrunk.
	Preamble string
	// Support is what the user's code needs before it, and Library the rest of Go's library.
	Support, Users, Library string
	// Late is the rest of the runtime, which follows the system's headers.
	Includes []string
	Late     string
	// Outside is at file scope: main, or a library task's header and functions.
	Outside string
}

// Level is how far a file is shrunk.
type Level int

// Each level includes the ones before it.
const (
	Readable Level = iota
	// ShortRuntime takes the layout of all but the user's code, and the names that only it uses.
	ShortRuntime
	NoLayout
	ShortNames
)

// Text returns the file at a level.
func (f File) Text(level Level) string {
	if level >= ShortRuntime {
		fixed := f.Outside
		if level < ShortNames {
			fixed += f.Users
		}
		rename := shortNames(f.Support+f.Users+f.Library+f.Late, fixed)
		for _, section := range []*string{&f.Support, &f.Library, &f.Late} {
			*section = compact(Rename(*section, rename)) + "\n"
		}
		f.Users = Rename(f.Users, rename)
		f.Preamble += "#pragma GCC diagnostic ignored \"-Wmisleading-indentation\"\n"
	}
	// The unnamed namespace tells g++ that nothing else can see the program. The inner
	// one keeps the user's names from the headers, whose macros come too late to harm them.
	const open, shut = "namespace { namespace go {\n", "}}\n"
	text := open + f.Support + "\n" + f.Users + f.Library
	if len(f.Includes) > 0 {
		text += shut + strings.Join(slices.Compact(slices.Sorted(slices.Values(f.Includes))), "\n") + "\n" + open
	}
	if text += f.Late + shut + f.Outside; level >= NoLayout {
		text = compact(text) + "\n"
	}
	return f.Preamble + text
}
