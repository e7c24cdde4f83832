package link

import (
	"slices"
	"strings"
)

// Runtime is the C++ runtime, cut into parts.
type Runtime struct {
	parts []*part
	// owners lists the parts that a name brings in.
	owners map[string][]*part
}

type part struct {
	code     string
	includes []string
	isSystem bool
}

// ParseRuntime cuts the concatenated runtime headers at their markers.
func ParseRuntime(headers string) *Runtime {
	r := &Runtime{owners: map[string][]*part{}}
	current := &part{}
	for line := range strings.Lines(headers) {
		words := strings.Fields(line)
		switch {
		case len(words) == 0:
		case words[0] == "//oigo:part" || words[0] == "//oigo:system":
			current = &part{isSystem: words[0] == "//oigo:system"}
			r.parts = append(r.parts, current)
			for _, name := range words[1:] {
				r.owners[name] = append(r.owners[name], current)
			}
		case words[0] == "#include":
			current.includes = append(current.includes, strings.TrimSpace(line))
		default:
			current.code += line
		}
	}
	return r
}

// Defines reports whether name belongs to the runtime.
func (r *Runtime) Defines(name string) bool { return r.owners[name] != nil }

// needed returns, in order, the parts that code uses directly or through others.
func (r *Runtime) needed(code string) []*part {
	used := map[*part]bool{}
	var visit func(code string)
	visit = func(code string) {
		for name := range Names(code) {
			for _, owner := range r.owners[name] {
				if !used[owner] {
					used[owner] = true
					visit(owner.code)
				}
			}
		}
	}
	visit(code)
	return slices.DeleteFunc(slices.Clone(r.parts), func(p *part) bool { return !used[p] })
}
