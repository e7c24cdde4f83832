package link

import "slices"

// reachable returns the declarations that are used, and then the functions.
func reachable(program *Program) []Definition {
	byName := map[string][]Definition{}
	for _, d := range slices.Concat(program.Declarations, program.Functions) {
		byName[d.Name] = append(byName[d.Name], d)
	}
	used := map[string]bool{}
	var use func(name string)
	mentions := func(code string) {
		for name := range Names(code) {
			use(name)
		}
	}
	use = func(name string) {
		if !used[name] {
			used[name] = true
			for _, d := range byName[name] {
				mentions(d.Code)
			}
		}
	}
	use("")
	mentions(program.Entry)
	declarations := slices.DeleteFunc(slices.Clone(program.Declarations), func(d Definition) bool { return !used[d.Name] })
	roots := program.Entry
	for _, d := range byName[""] {
		roots += " " + d.Code
	}
	return append(declarations, inCallOrder(program.Functions, roots)...)
}

// inCallOrder puts callees before their callers, so that only recursion needs prototypes.
func inCallOrder(functions []Definition, roots string) []Definition {
	const unseen, open, declared, done = 0, 1, 2, 3
	byName := map[string]Definition{}
	for _, d := range functions {
		byName[d.Name] = d
	}
	state := map[string]int{}
	var ordered []Definition
	var visit func(caller, code string)
	visit = func(caller, code string) {
		for name := range Names(code) {
			d, isFunction := byName[name]
			switch {
			case !isFunction || name == caller:
			case state[name] == unseen:
				state[name] = open
				visit(name, d.Code)
				state[name], ordered = done, append(ordered, d)
			case state[name] == open:
				state[name], ordered = declared, append(ordered, Definition{Code: d.Prototype + ";"})
			}
		}
	}
	visit("", roots)
	return ordered
}
