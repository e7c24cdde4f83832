package link

import (
	"slices"
	"strings"
)

// Runtime is the C++ runtime, cut into parts. Its README describes the format.
type Runtime struct {
	parts []*part
	// owners lists the parts that a name brings in.
	owners map[string][]*part
}

type part struct {
	names  []string
	lines  []string
	isLate bool
}

// ParseRuntime cuts the headers at their markers.
func ParseRuntime(headers ...string) *Runtime {
	r := &Runtime{owners: map[string][]*part{}}
	for _, header := range headers {
		current := &part{}
		for line := range strings.Lines(header) {
			line, _, hadNote := strings.Cut(strings.TrimRight(line, "\r\n"), "///")
			switch words := strings.Fields(line); {
			case len(words) == 0 && hadNote:
			case len(words) > 0 && (words[0] == "//oigo:part" || words[0] == "//oigo:late"):
				current = &part{names: words[1:], isLate: words[0] == "//oigo:late"}
				r.parts = append(r.parts, current)
				for _, name := range current.names {
					r.owners[name] = append(r.owners[name], current)
				}
			default:
				current.lines = append(current.lines, strings.TrimRight(line, " \t"))
			}
		}
	}
	return r
}

// Selection is the parts of the runtime that one program needs.
type Selection struct {
	// Early goes before the program, and Late after it and after Includes.
	Early, Late string
	Includes    []string
	// Names holds every name that the program or the parts use and the runtime knows.
	Names map[string]bool
	// Defined holds the names that the parts take up.
	Defined map[string]bool
}

// Select returns the parts that define the names, and those that they need in turn, as they read with these features.
// The program itself defines the names in settings if a part uses them.
func (r *Runtime) Select(names, features, settings []string) *Selection {
	s := &Selection{Names: map[string]bool{}, Defined: map[string]bool{}}
	for _, name := range names {
		s.Names[name] = true
	}
	holds := func(condition string) bool {
		if name, ok := strings.CutPrefix(condition, "USES("); ok {
			return s.Names[strings.TrimSuffix(name, ")")]
		}
		feature, isNegated := strings.CutPrefix(condition, "!")
		return slices.Contains(features, feature) != isNegated
	}
	for known := -1; known < len(s.Names); {
		known, s.Early, s.Late, s.Includes = len(s.Names), "", "", nil
		for _, p := range r.parts {
			if !slices.ContainsFunc(p.names, func(name string) bool { return s.Names[name] }) {
				continue
			}
			code := s.add(p, holds)
			for _, name := range p.names {
				s.Defined[name] = s.Defined[name] || code != ""
			}
			for name := range freeNames(code) {
				if r.owners[name] != nil || slices.Contains(settings, name) {
					s.Names[name] = true
				}
			}
		}
	}
	return s
}

// conditional is an open #if, or with a macro an #ifdef, which is left to the compiler.
type conditional struct {
	macro string
	holds bool
}

// under returns a line inside those of the conditions that are the compiler's.
func under(open []conditional, line string) string {
	for _, c := range slices.Backward(open) {
		if c.macro != "" {
			line = map[bool]string{true: "#ifdef ", false: "#ifndef "}[c.holds] + c.macro + "\n" + line + "\n#endif"
		}
	}
	return line
}

// add appends a part, without the lines that its conditions rule out, and returns its code.
func (s *Selection) add(p *part, holds func(string) bool) string {
	var open []conditional
	var code strings.Builder
	for _, line := range p.lines {
		directive, rest, _ := strings.Cut(line, " ")
		isOurs := len(open) > 0 && open[len(open)-1].macro == ""
		switch directive {
		case "#if":
			open = append(open, conditional{holds: !slices.ContainsFunc(strings.Split(rest, " && "), func(c string) bool { return !holds(c) })})
			continue
		case "#ifdef", "#ifndef":
			open = append(open, conditional{macro: strings.Fields(rest)[0], holds: directive == "#ifdef"})
		case "#else":
			if open[len(open)-1].holds = !open[len(open)-1].holds; isOurs {
				continue
			}
		case "#endif":
			if open = open[:len(open)-1]; isOurs {
				continue
			}
		}
		switch {
		case slices.Contains(open, conditional{holds: false}):
		case directive == "#include" || directive == "#define": // a macro of ours only ever steers a header
			s.Includes = append(s.Includes, under(open, line))
		default:
			code.WriteString(line + "\n")
		}
	}
	text := strings.Trim(strings.ReplaceAll(code.String(), "#else\n#endif", "#endif"), "\n")
	if text == "" {
		return ""
	}
	if p.isLate {
		s.Late += text + "\n"
	} else {
		s.Early += text + "\n"
	}
	return text
}
