package cxx

import (
	"go/token"
	"strconv"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// A file that traces panics keeps a list of the user's calls, each with its current Go line. That is
// added here, after all the passes, so the file is optimised as the pasted one is and panics where that does.

// frames is the state of that within one function.
type frames struct {
	// hasFrame is set where the latest frame belongs to the code being printed.
	hasFrame bool
	// goLine is the line that the frame is known to have, or 0.
	goLine int
}

// openFrame starts the body of fn, and returns what ends it.
func (p *printer) openFrame(fn *ir.Func) (restore func()) {
	outer := p.frames
	if position := p.Fset.Position(fn.Pos); p.Features.TracesPanics && fn.GoName != "" {
		name := p.newLocal("callFrame")
		p.line(p.runtime("CallFrame"), " ", name, "{", quote(fn.GoName), ", ", quote(position.Filename), ", ", strconv.Itoa(position.Line), "};")
		p.line(p.runtime("topFrame"), " = &", name, ";")
		p.hasFrame = true
	} else if fn.IsWrapper {
		p.hasFrame = false
	}
	return func() { p.frames = outer }
}

// lineMark returns the call that records pos, or "" if that is not in the user's code.
func (p *printer) lineMark(pos token.Pos) string {
	if !p.hasFrame || !p.Users.Scope().Child(0).Contains(pos) {
		return ""
	}
	position := p.Fset.Position(pos)
	p.goLine = position.Line
	return p.runtime("atLine") + "(" + quote(position.Filename) + ", " + strconv.Itoa(position.Line) + ")"
}

func (p *printer) markStatement(s *ir.Stmt) {
	if mark := p.lineMark(s.Pos); mark != "" {
		p.line(mark, ";")
	}
	if s.Kind == ir.Loop { // its header also runs after its body
		p.goLine = 0
	}
}

// markOperation writes e with its own line, if that is not the frame's, and reports whether it did.
func (p *printer) markOperation(e *ir.Expr) bool {
	outer := p.goLine
	if !p.hasFrame || !e.Pos.IsValid() || p.Fset.Position(e.Pos).Line == outer {
		return false
	}
	mark := p.lineMark(e.Pos)
	if mark == "" {
		return false
	}
	marked := func() {
		p.write("(", mark, ", ")
		p.expr(e, conditional)
		p.write(")")
	}
	if outer == 0 || e.Type == nil {
		marked()
	} else {
		p.call(p.runtime("backAtLine"), func() {
			p.write(strconv.Itoa(outer), ", ")
			marked()
		})
	}
	p.goLine = outer
	return true
}
