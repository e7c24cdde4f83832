package fmt

import (
	"unicode/utf8"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"
)

// directive holds the flags, width and precision of the verb being printed.
type directive struct {
	minus, plus, sharp, space, zero bool
	// %+v and %#v, where plus and sharp have other meanings.
	fieldNames, goSyntax   bool
	hasWidth, hasPrecision bool
	width, precision       int
}

// maxWidth bounds widths, precisions and operand indexes.
const maxWidth = 1_000_000

// formatReader walks a format and its operands.
type formatReader struct {
	rest     string
	operands []any
	next     int
	// reordered: the format has had an index like [2]. badIndex: this directive
	// has a wrong one. afterIndex: one was the last thing read.
	reordered, badIndex, afterIndex bool
}

func (f *formatReader) accept(c byte) bool {
	if f.rest == "" || f.rest[0] != c {
		return false
	}
	f.rest = f.rest[1:]
	return true
}

// leadingNumber reads the digits at the start of s. A huge number swallows all of s.
func leadingNumber(s string) (n int, ok bool, rest string) {
	for ; s != "" && s[0]-'0' < 10; s = s[1:] {
		if n > maxWidth {
			return 0, false, ""
		}
		n, ok = n*10+int(s[0]-'0'), true
	}
	return n, ok, s
}

// index reads an operand index, if there is one.
func (f *formatReader) index() {
	f.afterIndex = false
	if !f.accept('[') {
		return
	}
	f.reordered = true
	for end := 0; end < len(f.rest) && len(f.rest) > 1; end++ {
		if f.rest[end] == ']' {
			n, ok, rest := leadingNumber(f.rest[:end])
			f.rest, f.afterIndex = f.rest[end+1:], ok && rest == ""
			if f.afterIndex && n >= 1 && n <= len(f.operands) {
				f.next = n - 1
				return
			}
			break
		}
	}
	f.badIndex = true
}

// star takes a width or precision from the operands.
func (f *formatReader) star() (n int, ok bool) {
	f.afterIndex = false
	if f.next >= len(f.operands) {
		return 0, false
	}
	x := f.operands[f.next]
	f.next++
	switch {
	case rt.Is(x, rt.Int) && uint64(rt.AsInt(x)+maxWidth) <= 2*maxWidth:
		return int(rt.AsInt(x)), true
	case rt.Is(x, rt.Uint) && rt.AsUint(x) <= maxWidth:
		return int(rt.AsUint(x)), true
	}
	return 0, false
}

func (p *printer) printf(format string, operands []any) *printer {
	f := formatReader{rest: format, operands: operands}
	for f.rest != "" {
		c := f.rest[0]
		f.rest = f.rest[1:]
		if rt.UsesVerb('%') && c == '%' {
			p.readDirective(&f)
			p.runVerb(&f)
		} else {
			p.putByte(c)
		}
	}
	if f.next < len(operands) && !f.reordered {
		p.directive = directive{}
		separator := "%!(EXTRA "
		for _, x := range operands[f.next:] {
			p.put(separator)
			p.typeAndValue(x)
			separator = ", "
		}
		p.putByte(')')
	}
	return p
}

// readDirective reads what stands between a percent sign and its verb.
func (p *printer) readDirective(f *formatReader) {
	p.directive, f.badIndex = directive{}, false
	for more := true; more; {
		switch {
		case rt.UsesVerb('#') && f.accept('#'):
			p.sharp = true
		case rt.UsesVerb('0') && f.accept('0'):
			p.zero = true
		case rt.UsesVerb('+') && f.accept('+'):
			p.plus = true
		case rt.UsesVerb('-') && f.accept('-'):
			p.minus = true
		case rt.UsesVerb(' ') && f.accept(' '):
			p.space = true
		default:
			more = false
		}
	}
	if rt.UsesVerb('[') {
		f.index()
	}
	if rt.UsesVerb('0') {
		p.readWidth(f)
		if len(f.rest) > 1 && f.accept('.') {
			p.readPrecision(f)
		}
	}
	if rt.UsesVerb('[') && !f.afterIndex {
		f.index()
	}
}

func (p *printer) readWidth(f *formatReader) {
	if rt.UsesVerb('*') && f.accept('*') {
		if p.width, p.hasWidth = f.star(); !p.hasWidth {
			p.put("%!(BADWIDTH)")
		}
		if p.width < 0 {
			p.width, p.minus, p.zero = -p.width, true, false
		}
		return
	}
	p.width, p.hasWidth, f.rest = leadingNumber(f.rest)
	if rt.UsesVerb('[') && f.afterIndex && p.hasWidth {
		f.badIndex = true
	}
}

func (p *printer) readPrecision(f *formatReader) {
	if rt.UsesVerb('[') {
		f.badIndex = f.badIndex || f.afterIndex
		f.index()
	}
	if rt.UsesVerb('*') && f.accept('*') {
		if p.precision, p.hasPrecision = f.star(); !p.hasPrecision || p.precision < 0 {
			p.precision, p.hasPrecision = 0, false
			p.put("%!(BADPREC)")
		}
		return
	}
	p.precision, _, f.rest = leadingNumber(f.rest)
	p.hasPrecision = true
}

func (p *printer) runVerb(f *formatReader) {
	verb, size := utf8.DecodeRuneInString(f.rest)
	f.rest = f.rest[size:]
	switch {
	case size == 0:
		p.put("%!(NOVERB)")
	case verb == '%':
		p.putByte('%')
	case rt.UsesVerb('[') && f.badIndex:
		p.complain(verb, "(BADINDEX)")
	case f.next >= len(f.operands):
		p.complain(verb, "(MISSING)")
	default:
		if rt.UsesVerb('w') && verb == 'w' {
			p.wrapped = append(p.wrapped, f.next)
		}
		if (rt.UsesVerb('#') || rt.UsesVerb('+')) && (verb == 'v' || verb == 'w') {
			p.goSyntax, p.fieldNames, p.sharp, p.plus = p.sharp, p.plus, false, false
		}
		p.operand(f.operands[f.next], verb)
		f.next++
	}
}

func (p *printer) complain(verb rune, text string) {
	p.put("%!")
	p.buf = utf8.AppendRune(p.buf, verb)
	p.put(text)
}

func (p *printer) badVerb(x any, verb rune) {
	p.complain(verb, "(")
	methodsOff := p.methodsOff
	p.methodsOff = true
	p.typeAndValue(x)
	p.methodsOff = methodsOff
	p.putByte(')')
}

func (p *printer) typeAndValue(x any) {
	if x == nil {
		p.put("<nil>")
		return
	}
	p.put(rt.TypeName(x))
	p.putByte('=')
	p.operand(x, 'v')
}
