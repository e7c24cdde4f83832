package fmt

import (
	"strconv"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"
)

// State is what a Formatter prints through.
type State interface {
	Write(b []byte) (n int, err error)
	Width() (wid int, ok bool)
	Precision() (prec int, ok bool)
	Flag(c int) bool
}

// Formatter is a value that prints itself for every verb.
type Formatter interface {
	Format(f State, verb rune)
}

// Stringer is a value with a text for the verbs that take strings.
type Stringer interface {
	String() string
}

// GoStringer is a value with a text for %#v.
type GoStringer interface {
	GoString() string
}

func (p *printer) Write(b []byte) (int, error) {
	p.buf = append(p.buf, b...)
	return len(b), nil
}

func (p *printer) WriteString(s string) (int, error) {
	p.put(s)
	return len(s), nil
}

func (p *printer) Width() (int, bool) { return p.width, p.hasWidth }

func (p *printer) Precision() (int, bool) { return p.precision, p.hasPrecision }

func (p *printer) Flag(c int) bool {
	return c == '-' && p.minus || c == '+' && (p.plus || p.fieldNames) ||
		c == '#' && (p.sharp || p.goSyntax) || c == ' ' && p.space || c == '0' && p.zero
}

// FormatString returns the directive that led to this call of a Formatter.
func FormatString(state State, verb rune) string {
	s := "%"
	for _, flag := range " +-#0" {
		if state.Flag(int(flag)) {
			s += string(flag)
		}
	}
	if width, ok := state.Width(); ok {
		s += strconv.Itoa(width)
	}
	if precision, ok := state.Precision(); ok {
		s += "." + strconv.Itoa(precision)
	}
	return s + string(verb)
}

// method prints x through a method of its own, and reports whether it has a suitable one.
func (p *printer) method(x any, verb rune) bool {
	if rt.UsesVerb('w') && verb == 'w' && !p.methodsOff {
		if _, isError := x.(error); !isError || !p.wraps {
			p.badVerb(x, verb)
			return true
		}
		verb = 'v'
	}
	if formatter, ok := x.(Formatter); ok && !p.methodsOff {
		p.guarded(x, verb, "Format", func() { formatter.Format(p, verb) })
		return true
	}
	if rt.UsesVerb('#') && p.goSyntax {
		if stringer, ok := x.(GoStringer); ok && !p.methodsOff {
			p.guarded(x, verb, "GoString", func() { p.text(stringer.GoString(), 's') })
			return true
		}
		return false
	}
	if err, ok := x.(error); ok && p.takesText(verb) {
		p.guarded(x, verb, "Error", func() { p.text(err.Error(), verb) })
		return true
	}
	if stringer, ok := x.(Stringer); ok && p.takesText(verb) {
		p.guarded(x, verb, "String", func() { p.text(stringer.String(), verb) })
		return true
	}
	return false
}

func (p *printer) takesText(verb rune) bool { return !p.methodsOff && oneOf("vsxXq", verb) }

// guarded runs call, which uses the named method of x, and prints its panic if it has one.
func (p *printer) guarded(x any, verb rune, name string, call func()) {
	defer func() {
		switch cause := recover(); {
		case cause == nil:
		case rt.Is(x, rt.Pointer) && rt.Address(x) == 0:
			p.put("<nil>")
		default:
			p.complain(verb, "(PANIC="+name+" method: "+panicText(cause)+")")
			p.width, p.precision = 0, 0
		}
	}()
	call()
}

// panicText returns what %v gives for the value of a panic, which is no operand
// and so may have a type for which the guards are false.
//
//oigo:operands any
func panicText(cause any) string {
	switch cause := cause.(type) {
	case error:
		return cause.Error()
	case Stringer:
		return cause.String()
	case string:
		return cause
	case int:
		return strconv.Itoa(cause)
	}
	return newPrinter().print([]any{cause}).result()
}
