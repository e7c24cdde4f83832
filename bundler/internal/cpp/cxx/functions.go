package cxx

import (
	"cmp"
	"go/token"
	"slices"
	"strings"
	"unicode"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// body is the state of printing one top-level function.
type body struct {
	top *ir.Func
	frames
	// pos is the user's code that is being printed, if it is theirs.
	pos    token.Pos
	locals map[*ir.Var]string
	// visible holds the names that a new variable may not take, and declared those of the open scopes.
	visible     map[string]bool
	declared    []string
	temporaries map[string]int
	labels      map[jump]string
	// targets are the loops and switches around the current statement.
	targets []*ir.Stmt
	// members are the variables that a recursive closure reaches through "this".
	members []*ir.Var
	// outlined is a deferred lambda whose locals must stay out of a recursive function's frame.
	outlined *ir.Func
	// entries holds the variables of loops over maps.
	entries map[*ir.Var]bool
}

func (p *printer) begin(fn *ir.Func) {
	p.body = body{
		top: fn, locals: map[*ir.Var]string{}, visible: map[string]bool{}, temporaries: map[string]int{},
		labels: map[jump]string{}, entries: map[*ir.Var]bool{},
	}
	for s := range p.mentions[fn] {
		p.visible[s.name] = true
	}
	for name := range p.runtimeMentions[fn] {
		p.visible[name] = true
	}
}

func (p *printer) prototype(fn *ir.Func) {
	p.begin(fn)
	p.head(fn)
	p.write(";\n")
	p.body = body{}
}

// takesCallback reports whether fn has a direct parameter, which makes it a template.
func takesCallback(fn *ir.Func) bool {
	return slices.ContainsFunc(fn.Params, func(param *ir.Var) bool { return param.IsDirect })
}

func (p *printer) head(fn *ir.Func) {
	var templateParams []string
	typeOf := map[*ir.Var]string{}
	for _, param := range fn.Params {
		if param.IsDirect {
			wish := []rune(cmp.Or(param.Name, "f"))
			wish[0] = unicode.ToUpper(wish[0])
			name := p.newLocal(string(wish) + "Func")
			templateParams, typeOf[param] = append(templateParams, "class "+name), "const "+name+"&"
		}
	}
	if templateParams != nil {
		p.write("template <", strings.Join(templateParams, ", "), "> ")
	}
	// Without this, its checks keep g++ from inlining a small function, or unrolling a recursion.
	if fn != p.Main && fn != p.Start && fn != p.Equal && fn != p.Hash && fn != p.Report && ir.Size(fn.Body...) <= largestInline && !defersInRecursion(fn) {
		p.write("inline ")
	}
	p.write(p.spell(fn.Result), " ", p.funcName(fn))
	p.parameters(fn, typeOf)
}

// largestInline is the size of the largest function that is marked inline.
const largestInline = 200

func (p *printer) parameters(fn *ir.Func, typeOf map[*ir.Var]string) {
	p.write("(")
	for i, param := range fn.Params {
		if i > 0 {
			p.write(",")
			p.space()
		}
		p.write(cmp.Or(typeOf[param], p.declaredType(param)), " ", p.declare(param))
	}
	p.write(")")
}

func (p *printer) declaredType(v *ir.Var) string {
	switch {
	case v.IsDirect:
		return ""
	case v.IsReference:
		return p.spell(ir.Elem(v.Type)) + "&"
	}
	return p.spell(v.Type)
}

func (p *printer) function(fn *ir.Func) {
	p.begin(fn)
	p.noteRecursion(fn, nil)
	p.write(p.comment(fn.Doc))
	if p.lineStart = len(p.out); fn.IsUsers {
		p.pos = fn.Pos
	}
	p.startLine()
	p.head(fn)
	if fn.Bridge != nil && fn.Bridge.IsExtern {
		p.braces(func() { p.externBody(fn) })
	} else {
		p.functionBody(fn, func() {})
	}
	if p.endLine(); p.Trace && fn.IsUsers {
		p.write("#line 1 \"runtime.cpp\"\n")
	}
	p.body = body{}
}

func (p *printer) functionBody(fn *ir.Func, begin func()) {
	targets, list := p.targets, fn.Body
	p.targets = nil
	last := ir.Last(list)
	if last != nil && last.Kind == ir.Return && last.X == nil {
		list = slices.DeleteFunc(slices.Clone(list), func(s *ir.Stmt) bool { return s == last })
	}
	p.braces(func() {
		defer p.openFrame(fn)()
		begin()
		p.statements(list)
		if fn.Result != nil && !ir.Ends(list) {
			p.line("__builtin_unreachable();")
		}
	})
	p.targets = targets
}

// braces writes a block, up to its closing brace.
func (p *printer) braces(write func()) {
	p.write(" {")
	p.endLine()
	p.depth++
	p.scope(write)
	p.depth--
	p.startLine()
	p.write("}")
}

func isByReference(v *ir.Var) bool { return v.IsReference || !v.CapturedByValue() }

func (p *printer) lambda(fn *ir.Func) {
	var listed []string
	copies := false
	for _, v := range fn.Captures {
		capture := p.varName(v)
		if slices.Contains(p.members, v) {
			capture += " = " + capture
		}
		if isByReference(v) {
			listed = append(listed, "&"+capture)
		} else if copies = true; p.members != nil {
			listed = append(listed, capture)
		}
	}
	switch {
	case p.members != nil:
	case copies:
		listed = slices.Insert(listed, 0, "=")
	case listed != nil:
		listed = []string{"&"}
	}
	members := p.members
	p.members = nil
	p.scope(func() {
		if p.write("[", strings.Join(listed, ", "), "]"); len(fn.Params) > 0 || fn.Result != nil {
			p.parameters(fn, nil)
		}
		if fn.IsTable { // nor may g++ track when each temporary dies, which takes quadratic memory
			p.write(" __attribute__((noinline, optimize(\"O0\", \"stack-reuse=none\")))")
		} else if fn == p.outlined {
			p.write(" __attribute__((noinline))")
		}
		if fn.Result != nil {
			p.write(" -> ", p.spell(fn.Result))
		}
		if len(fn.Body) == 1 && isSimple(fn.Body[0]) && !p.Trace {
			p.write(" { ")
			p.simple(fn.Body[0])
			p.write("; }")
		} else {
			p.functionBody(fn, func() {})
		}
	})
	p.members = members
}

// recursiveClosure declares v as a struct, since a C++ lambda cannot name itself.
func (p *printer) recursiveClosure(v *ir.Var, fn *ir.Func) {
	p.noteRecursion(fn, v)
	name := p.declare(v)
	captures := slices.DeleteFunc(slices.Clone(fn.Captures), func(captured *ir.Var) bool { return captured == v })
	var fields, values []string
	for _, captured := range captures {
		spelling := p.declaredType(captured)
		switch {
		case captured.IsDirect:
			spelling = p.newLocal("Closure")
			p.line("using ", spelling, " = const decltype(", p.runtime("copyOf"), "(", p.varName(captured), "))&;")
		case isByReference(captured) && !captured.IsReference:
			spelling += "&"
		}
		fields, values = append(fields, spelling+" "+p.varName(captured)+";"), append(values, p.varName(captured))
	}
	members := p.members
	p.members = append(captures, nil)
	p.startLine()
	p.write("struct")
	p.braces(func() {
		for _, field := range fields {
			p.line(field)
		}
		p.startLine()
		p.write(p.spell(fn.Result), " operator()")
		p.parameters(fn, nil)
		p.write(" const")
		p.functionBody(fn, func() { p.line("auto& ", name, " = *this;") })
		p.endLine()
	})
	p.members = members
	p.write(" ", name, "{", strings.Join(values, ", "), "};")
	p.endLine()
}
