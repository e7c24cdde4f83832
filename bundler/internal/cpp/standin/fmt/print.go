//oigo:replace

// Package fmt stands in for the real one without reflection, and with the same
// output and errors.
//
// It is laid out for size. A condition on rt.Is, rt.PointsTo or rt.UsesVerb is
// decided at bundle time when it can be, and the code behind it is left out, so
// those calls stand directly in conditions and never in variables or helpers.
package fmt

import (
	"io"
	"os"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"
)

// printer collects the output of one call.
type printer struct {
	buf []byte
	directive
	// methodsOff is set while a bad verb is reported, and behind unexported fields.
	methodsOff bool
	// wraps is set for Errorf, and wrapped lists the operands of %w.
	wraps   bool
	wrapped []int
}

// idle is the printer to reuse; nil while it is at work, as when a String method prints.
var idle *printer

func newPrinter() *printer {
	p := idle
	if p == nil {
		return new(printer)
	}
	idle = nil
	p.buf = p.buf[:0]
	if rt.UsesVerb('%') {
		*p = printer{buf: p.buf}
	}
	return p
}

func (p *printer) release() {
	if cap(p.buf) <= 1<<16 {
		idle = p
	}
}

func (p *printer) writeTo(w io.Writer) (int, error) {
	n, err := w.Write(p.buf)
	p.release()
	return n, err
}

func (p *printer) appendTo(b []byte) []byte {
	p.release()
	return append(b, p.buf...)
}

func (p *printer) result() string {
	p.release()
	return string(p.buf)
}

func (p *printer) put(s string) { p.buf = append(p.buf, s...) }

func (p *printer) putByte(c byte) { p.buf = append(p.buf, c) }

func (p *printer) print(operands []any) *printer {
	for i, x := range operands {
		if i > 0 && !rt.Is(x, rt.String) && !rt.Is(operands[i-1], rt.String) {
			p.putByte(' ')
		}
		p.operand(x, 'v')
	}
	return p
}

func (p *printer) println(operands []any) *printer {
	for i, x := range operands {
		if i > 0 {
			p.putByte(' ')
		}
		p.operand(x, 'v')
	}
	p.putByte('\n')
	return p
}

// Fprint writes the operands, with a space between two of which neither is a string.
func Fprint(w io.Writer, a ...any) (int, error) { return newPrinter().print(a).writeTo(w) }

// Fprintln writes the operands, spaces between them, and a newline.
func Fprintln(w io.Writer, a ...any) (int, error) { return newPrinter().println(a).writeTo(w) }

// Fprintf writes the operands as the format says.
func Fprintf(w io.Writer, format string, a ...any) (int, error) {
	return newPrinter().printf(format, a).writeTo(w)
}

// Print is Fprint to standard output.
func Print(a ...any) (int, error) { return Fprint(os.Stdout, a...) }

// Println is Fprintln to standard output.
func Println(a ...any) (int, error) { return Fprintln(os.Stdout, a...) }

// Printf is Fprintf to standard output.
func Printf(format string, a ...any) (int, error) { return Fprintf(os.Stdout, format, a...) }

// Sprint returns what Fprint writes.
func Sprint(a ...any) string { return newPrinter().print(a).result() }

// Sprintln returns what Fprintln writes.
func Sprintln(a ...any) string { return newPrinter().println(a).result() }

// Sprintf returns what Fprintf writes.
func Sprintf(format string, a ...any) string { return newPrinter().printf(format, a).result() }

// Append appends what Fprint writes.
func Append(b []byte, a ...any) []byte { return newPrinter().print(a).appendTo(b) }

// Appendln appends what Fprintln writes.
func Appendln(b []byte, a ...any) []byte { return newPrinter().println(a).appendTo(b) }

// Appendf appends what Fprintf writes.
func Appendf(b []byte, format string, a ...any) []byte {
	return newPrinter().printf(format, a).appendTo(b)
}
