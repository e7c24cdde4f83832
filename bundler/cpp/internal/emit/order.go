package emit

import (
	"go/types"
	"strings"
)

// Go's compiler evaluates a statement in two rounds (cmd/compile/internal/walk/order.go).
// First, left to right, come calls, most built-ins, slicing, type assertions, && and ||,
// each with its own operands. Then comes the rest: variables, fields, indexes, arithmetic.
// So in "ans = ans + dfs()", ans is read after the call.
//
// Here the first round is a list of steps, each saving a value in a temporary, and the
// second is the expression that is left. Where nobody can tell, a step is put back.

// step is a statement that runs before the current one.
type step struct {
	name     string // "" if it has no value
	spelling string
	value    code
	// pinned steps are used more than once, or must not move.
	pinned bool
}

// A temporary that may yet be put back is marked, so that it is found in text exactly.
const markStart, markEnd = "\x01", "\x02"

var unmark = strings.NewReplacer(markStart, "", markEnd, "")

// early evaluates c in the first round.
func (b *body) early(c code, t types.Type) code {
	if c = b.absorb(c); !c.volatile && !c.calls {
		return c
	}
	s := step{name: b.newName(""), spelling: b.declaredType(c, t), value: c}
	b.steps = append(b.steps, s)
	return code{text: markStart + s.name + markEnd}
}

// absorb puts the latest steps back into c for as long as that keeps the order:
// a call if nothing else in c could notice it, a read if c has no call.
func (b *body) absorb(c code) code {
	for len(b.steps) > 0 {
		last := b.steps[len(b.steps)-1]
		mark := markStart + last.name + markEnd
		if last.pinned || strings.Count(c.text, mark) != 1 || c.calls || last.value.calls && c.volatile {
			break
		}
		b.steps = b.steps[:len(b.steps)-1]
		delete(b.visible, last.name)
		if c.text == mark {
			last.value.volatile = last.value.volatile || c.volatile
			c = last.value
			break
		}
		text := last.value.at(postfix)
		c.text, c.short, c.pointer = strings.Replace(c.text, mark, text, 1), strings.Replace(c.short, mark, text, 1), nil
		c.volatile, c.calls = c.volatile || last.value.volatile, last.value.calls
	}
	return c
}

// save evaluates c now, into a new temporary.
func (b *body) save(c code, t types.Type) code {
	c = b.absorb(c)
	return b.bind(b.declaredType(c, t), c)
}

func (b *body) bind(spelling string, c code) code {
	s := step{name: b.newName(""), spelling: spelling, value: c, pinned: true}
	b.steps = append(b.steps, s)
	return code{text: s.name, fixed: true}
}

// pin makes c safe to repeat within this statement.
func (b *body) pin(c code, t types.Type) code {
	if c.isConstant || c.fixed && !c.volatile {
		return c
	}
	return b.save(c, t)
}

// perform evaluates c in the first round, for its effect.
func (b *body) perform(c code) {
	c = b.absorb(c)
	b.steps = append(b.steps, step{value: c, pinned: true})
}

// declaredType returns the shortest way to declare a variable of type t that c initialises.
func (b *body) declaredType(c code, t types.Type) string {
	spelling := b.spell(t)
	if c.loose || len(spelling) <= len("double") || isRecursive(t) {
		return spelling
	}
	return "auto"
}

// isolated builds code that has its steps inside it, for an operand that runs only sometimes, or again and again.
func (b *body) isolated(build func() code) code {
	outer := b.steps
	b.steps = nil
	c := b.absorb(build())
	if len(b.steps) > 0 {
		c = code{text: "[&] {\n" + strings.Join(b.takeSteps(), "\n") + "\nreturn " + c.text + ";\n}()", volatile: true, calls: true}
	}
	b.steps = outer
	return c
}

func (b *body) takeSteps() (lines []string) {
	for _, s := range b.steps {
		if s.name == "" {
			lines = append(lines, s.value.text+";")
		} else {
			lines = append(lines, s.spelling+" "+s.name+" = "+s.value.text+";")
		}
	}
	b.steps = nil
	return lines
}

// flush writes what must come before the current statement.
func (b *body) flush() {
	for _, line := range append(b.storage, b.takeSteps()...) {
		b.lines = append(b.lines, unmark.Replace(line))
		b.declarations++
	}
	b.storage = nil
}

// line writes a line of the current statement.
func (b *body) line(text string) {
	b.flush()
	b.lines = append(b.lines, unmark.Replace(text))
}

// do writes a call as a statement.
func (b *body) do(c code) {
	if c = b.absorb(c); c.calls {
		b.line(c.text + ";")
	}
	b.flush()
}
