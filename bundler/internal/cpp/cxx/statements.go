package cxx

import (
	"go/token"
	"go/types"
	"maps"
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// largestBraced bounds a zero value that is written as {}. g++ is slow to build a larger one.
const largestBraced = 256

// jump is the place after a statement, before its next iteration, or at a Mark.
type jump struct {
	label *ir.Label
	kind  ir.Kind
}

func (p *printer) statements(list []*ir.Stmt) {
	isFirst := true
	for i, s := range list {
		switch {
		case s.Kind != ir.Comment:
			p.statement(s)
		case s.Text == "" && (isFirst || i == len(list)-1 || list[i+1].Kind == ir.Comment && list[i+1].Text == ""):
			continue
		case s.Text == "":
			p.endLine()
		case s.Trailing && len(p.out) > 0 && !p.endsInComment:
			p.out = p.out[:len(p.out)-1]
			p.write(" ", commentText(s.Text))
			p.endLine()
		default:
			p.line(commentText(s.Text))
		}
		isFirst, p.endsInComment = false, s.Kind == ir.Comment
	}
}

// isSimple reports whether s can share a line with the if or the loop that it is the body of.
func isSimple(s *ir.Stmt) bool {
	switch s.Kind {
	case ir.Do, ir.Assign, ir.Update, ir.Return, ir.Break, ir.Continue, ir.Goto:
		const largest = 24
		size := 0
		ir.Visitor{Expr: func(e *ir.Expr) bool {
			if size++; e.Inner() != nil {
				size += largest
			}
			return size <= largest
		}}.List([]*ir.Stmt{s})
		return size <= largest
	}
	return false
}

// controlled writes the body of an if or a loop, and reports whether it has braces.
func (p *printer) controlled(list []*ir.Stmt, mayOmitBraces bool) (hasBraces bool) {
	if mayOmitBraces && len(list) == 1 && isSimple(list[0]) && !p.Trace {
		p.space()
		p.simple(list[0])
		p.write(";")
		return false
	}
	p.braces(func() { p.statements(unwrapped(list)) })
	return true
}

// unwrapped returns the inside of a list that is just one block.
func unwrapped(list []*ir.Stmt) []*ir.Stmt {
	if len(list) == 1 && list[0].Kind == ir.Block && list[0].Label == nil {
		return unwrapped(list[0].Body)
	}
	return list
}

func (p *printer) statement(s *ir.Stmt) {
	if outer := p.pos; p.top.IsUsers && s.Pos.IsValid() {
		p.pos = s.Pos
		defer func() { p.pos = outer }()
	}
	switch p.markStatement(s); s.Kind {
	case ir.Declare:
		p.declareStatement(s)
		return
	case ir.Defer, ir.DeferScope:
		p.deferStatement(s)
		return
	case ir.Mark:
		p.line(p.label(jump{s.Label, ir.Goto}), ":;")
		return
	}
	p.startLine()
	switch s.Kind {
	case ir.If:
		p.ifStatement(s)
	case ir.Loop, ir.Each, ir.Switch:
		p.targets = append(p.targets, s)
		p.scope(func() {
			map[ir.Kind]func(*ir.Stmt){ir.Loop: p.loop, ir.Each: p.each, ir.Switch: p.switchStatement}[s.Kind](s)
		})
		p.targets = p.targets[:len(p.targets)-1]
	case ir.Block:
		p.block(func() { p.statements(unwrapped(s.Body)) })
	default:
		p.simple(s)
		p.write(";")
	}
	if p.endLine(); s.Lists() != nil && p.jumps[jump{s.Label, ir.Break}] {
		p.line(p.label(jump{s.Label, ir.Break}), ":;")
	}
}

// block writes braces at the start of a line.
func (p *printer) block(write func()) {
	start := len(p.out)
	p.braces(write)
	p.out = slices.Delete(p.out, start, start+1)
	p.lineStart--
}

// simple writes a statement that is an expression or a jump, without its semicolon.
func (p *printer) simple(s *ir.Stmt) {
	switch s.Kind {
	case ir.Do:
		if s.X.Type != nil && s.X.Op != ir.Call && s.X.Op != ir.CallValue && (s.X.Op != ir.Native || s.X.Primitive.Effects&(ir.Panics|ir.Writes|ir.Acts) == 0) {
			p.write("(void)")
			p.expr(s.X, unary)
		} else {
			p.expr(s.X, anything)
		}
	case ir.Assign:
		p.assignment(s.X, s.Y)
	case ir.Update:
		if n, isInteger := s.Y.Integer(); isInteger && n == 1 && s.Y.Var == nil && (s.Token == token.ADD || s.Token == token.SUB) {
			p.expr(s.X, postfix)
			p.write(s.Token.String(), s.Token.String())
			return
		}
		p.expr(s.X, unary)
		p.write(" ", s.Token.String(), "= ")
		p.expr(s.Y, conditional)
	case ir.Return:
		if p.write("return"); s.X != nil {
			p.write(" ")
			p.value(s.X)
		}
	default:
		p.branch(s)
	}
}

func (p *printer) assignment(place, value *ir.Expr) {
	if value.Op == ir.Zero && ir.Footprint(value.Type) > largestBraced {
		p.call(p.runtime("zero"), func() { p.expr(place, conditional) })
		return
	}
	p.expr(place, unary)
	p.write(" = ")
	if p.Features.PunsTypes && ir.IsA[*types.Array](value.Type) && value.IsPlace() { // two arrays made from slices may overlap
		p.call(p.runtime("copyOf"), func() { p.expr(value, conditional) })
	} else {
		p.value(value)
	}
}

func (p *printer) declareStatement(s *ir.Stmt) {
	v := s.Var
	if v.IsDirect && slices.Contains(s.X.Func.Captures, v) {
		p.recursiveClosure(v, s.X.Func)
		return
	}
	if s.X.Op == ir.Zero && ir.Footprint(v.Type) > largestBraced {
		p.line(p.spell(v.Type), " ", p.declare(v), ";")
		p.line(p.runtime("zero"), "(", p.varName(v), ");")
		return
	}
	p.startLine()
	p.declarator(s, true)
	p.write(";")
	p.endLine()
}

// longestSpelledOut is the length of the longest type that is written where auto would do.
const longestSpelledOut = 12

func (p *printer) declarator(s *ir.Stmt, withType bool) {
	v, value := s.Var, s.X
	if withType {
		if v.Uses == v.Stores && v.Type != ir.OwnerType {
			p.write("[[maybe_unused]] ")
		}
		spelling := p.declaredType(v)
		if v.IsDirect || value.Is(ir.OwnRows) || len(spelling) > longestSpelledOut && (value.Op == ir.Call || value.Op == ir.New || value.Is(ir.Make) || value.Is(ir.MakeMap)) && !ir.IsRecursive(v.Type) {
			spelling = map[bool]string{true: "auto&", false: "auto"}[v.IsReference]
		}
		p.write(spelling, " ")
	}
	p.write(p.declare(v))
	switch {
	case v.IsReference:
		p.write(" = ")
		p.expr(ir.Pointee(value), conditional)
	case p.isBraced(value):
		p.value(value)
	default:
		p.write(" = ")
		p.expr(value, conditional)
	}
}

func (p *printer) ifStatement(s *ir.Stmt) {
	condition, body, otherwise := s.X, s.Body, unwrapped(s.Else)
	if len(body) == 0 {
		condition, body, otherwise = ir.Not(condition), otherwise, nil
	}
	if s.Text != "" {
		body = append([]*ir.Stmt{{Kind: ir.Comment, Text: "// " + s.Text, Trailing: true}}, body...)
	}
	p.write("if (")
	p.expr(condition, anything)
	p.write(")")
	p.endsInComment = false
	p.controlled(body, len(otherwise) == 0)
	switch {
	case len(otherwise) == 1 && otherwise[0].Kind == ir.If && !p.Trace:
		p.write(" else ")
		p.ifStatement(otherwise[0])
	case len(otherwise) > 0:
		p.write(" else")
		p.controlled(otherwise, false)
	}
}

// fitsHeader reports whether list is expressions, or declarations that can share their type.
func (p *printer) fitsHeader(list []*ir.Stmt, mayDeclare bool) bool {
	return !slices.ContainsFunc(list, func(s *ir.Stmt) bool {
		if s.Kind != ir.Declare || list[0].Kind != ir.Declare {
			return s.Kind != ir.Do && s.Kind != ir.Assign && s.Kind != ir.Update || list[0].Kind == ir.Declare
		}
		return !mayDeclare || s.Var.IsDirect || ir.Footprint(s.Var.Type) > largestBraced ||
			len(list) > 1 && (!ir.Is(s.Var.Type, types.IsNumeric) || s.X.Op == ir.Call || s.Var.Uses == s.Var.Stores || !types.Identical(s.Var.Type, list[0].Var.Type))
	})
}

func (p *printer) header(list []*ir.Stmt) {
	for i, s := range list {
		if i > 0 {
			p.write(", ")
		}
		if s.Kind == ir.Declare {
			p.declarator(s, i == 0)
		} else {
			p.simple(s)
		}
	}
}

func (p *printer) loop(s *ir.Stmt) {
	p.hasLoops = true
	if !p.fitsHeader(s.Init, true) {
		bare := *s
		bare.Init = nil
		p.block(func() {
			p.statements(s.Init)
			p.startLine()
			p.loop(&bare)
			p.endLine()
		})
		return
	}
	isWhile := len(s.Init)+len(s.Post) == 0 && s.X != nil
	if isWhile {
		p.write("while (")
	} else {
		p.write("for (")
		p.header(s.Init)
		p.write(map[bool]string{true: ";", false: "; "}[s.X == nil])
	}
	if s.X != nil {
		p.expr(s.X, anything)
	}
	switch {
	case isWhile:
	case len(s.Post) == 0:
		p.write(";")
	case p.fitsHeader(s.Post, false):
		p.write("; ")
		p.header(s.Post)
	default:
		p.write("; [&]")
		p.braces(func() { p.statements(s.Post) })
		p.write("()")
	}
	p.write(")")
	p.loopBody(s)
}

func (p *printer) loopBody(s *ir.Stmt) {
	p.endsInComment = false
	if next := (jump{s.Label, ir.Continue}); p.jumps[next] {
		p.braces(func() {
			p.statement(&ir.Stmt{Kind: ir.Block, Body: s.Body})
			p.line(p.label(next), ":;")
		})
		return
	}
	p.controlled(s.Body, true)
}

func (p *printer) each(s *ir.Stmt) {
	p.hasLoops = true
	if t := s.X.Type; ir.IsA[*types.Map](t) {
		p.entries[s.Var] = true
		p.write("for (", p.runtime("Entries"), "<", p.spell(ir.Key(t)), ", ", p.spell(ir.Elem(t)), "> ", p.declare(s.Var), "{")
		p.exact(s.X, conditional)
		p.write("}; ", p.varName(s.Var), ".next();)")
		p.loopBody(s)
		return
	}
	p.needs["iteration"] = true
	if p.write("for ("); s.Var.Uses == s.Var.Stores {
		p.write("[[maybe_unused]] ")
	}
	p.write(p.declaredType(s.Var), " ", p.declare(s.Var), " : ")
	if s.X.Root() != s.X && !s.X.IsPlace() { // C++ would end the life of the array around it before the loop starts
		p.call(p.runtime("copyOf"), func() { p.expr(s.X, conditional) })
	} else {
		p.exact(s.X, conditional)
	}
	p.write(")")
	p.loopBody(s)
}

// switchStatement drops a value that an earlier case has, and a case that nothing reaches.
func (p *printer) switchStatement(s *ir.Stmt) {
	p.write("switch (")
	p.exact(s.X, anything)
	p.write(") {")
	p.endLine()
	seen, isEntered := map[string]bool{}, false
	for _, c := range s.Cases {
		values := slices.DeleteFunc(slices.Clone(c.Values), func(value *ir.Expr) bool {
			text := value.Value.ExactString()
			isRepeated := seen[text]
			seen[text] = true
			return isRepeated
		})
		if c.Values != nil && len(values) == 0 && !isEntered {
			continue
		}
		p.startLine()
		for i, value := range values {
			if i > 0 {
				p.space()
			}
			p.write("case ")
			p.expr(value, conditional)
			p.write(":")
		}
		if c.Values == nil {
			p.write("default:")
		}
		body := c.Body
		if isEntered = c.FallsThrough; !c.FallsThrough && !ir.Ends(body) {
			body = append(slices.Clone(body), &ir.Stmt{Kind: ir.Break, Label: s.Label})
		}
		p.endsInComment = false
		p.controlled(body, true)
		p.endLine()
	}
	p.startLine()
	p.write("}")
}

func (p *printer) label(j jump) string {
	if p.labels[j] == "" {
		wish := map[ir.Kind]string{ir.Break: "done", ir.Continue: "next"}[j.kind]
		if j.label.Name != "" && wish != "" {
			wish += "_"
		}
		taken := slices.Collect(maps.Values(p.labels))
		p.labels[j] = pick(wish+j.label.Name, nil, func(name string) bool { return slices.Contains(taken, name) })
	}
	return p.labels[j]
}

func (p *printer) branch(s *ir.Stmt) {
	if s.Kind != ir.Goto {
		for _, target := range slices.Backward(p.targets) {
			if target.Label == s.Label {
				p.write(map[ir.Kind]string{ir.Break: "break", ir.Continue: "continue"}[s.Kind])
				return
			} else if s.Kind == ir.Break || target.Kind != ir.Switch {
				break
			}
		}
	}
	j := jump{s.Label, s.Kind}
	p.jumps[j] = true
	p.write("goto ", p.label(j))
}
