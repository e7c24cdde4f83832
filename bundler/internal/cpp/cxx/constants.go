package cxx

import (
	"fmt"
	"go/constant"
	"go/types"
	"math"
	"strconv"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

func (p *printer) constant(e *ir.Expr, limit precedence) {
	t := e.Type
	switch {
	case e.Var != nil && p.spell(e.Var.Type) == p.spell(t.Underlying()):
		p.write(p.globalName(e.Var))
	case e.Var != nil:
		p.write(p.spell(t), "(", p.globalName(e.Var), ")")
	case e.Text != "":
		p.write(e.Text)
	case ir.Is(t, types.IsBoolean):
		p.write(e.Value.String())
	case ir.Is(t, types.IsString):
		p.stringLiteral(constant.StringVal(e.Value))
		p.write(p.runtime("_s"))
	case ir.Is(t, types.IsComplex):
		size := ir.SizeOf(t) / 2
		p.write(p.spell(t.Underlying()), "{", floatLiteral(constant.Real(e.Value), size), ", ", floatLiteral(constant.Imag(e.Value), size), "}")
	default:
		text := floatLiteral
		if ir.Is(t, types.IsInteger) {
			text = func(value constant.Value, _ int64) string { return integerLiteral(constant.ToInt(value), t) }
		}
		literal := text(e.Value, ir.SizeOf(t))
		p.within(map[bool]precedence{true: unary, false: postfix}[literal[0] == '-'], limit, func() { p.write(literal) })
	}
}

// integerLiteral returns a literal that takes t's type when it meets an operand of that type.
func integerLiteral(value constant.Value, t types.Type) string {
	switch n, fits := constant.Int64Val(value); {
	case fits && (n == math.MinInt64 || n == math.MinInt32):
		return fmt.Sprintf("(%d - 1)", n+1) // the literal after the minus would have a wider type
	case !fits || ir.Is(t, types.IsUnsigned) && n > math.MaxInt32:
		return value.ExactString() + "u"
	}
	return value.ExactString()
}

// floatLiteral returns an exact literal. A rounded decimal would keep more digits on 32-bit x86.
func floatLiteral(value constant.Value, size int64) string {
	f, _ := constant.Float64Val(constant.ToFloat(value))
	suffix := ""
	if size == 4 {
		single, _ := constant.Float32Val(constant.ToFloat(value))
		f, suffix = float64(single), "f"
	}
	if f == 0 {
		f = 0 // Go has no constant -0, even by rounding
	}
	if scaled := f * 64; scaled != math.Trunc(scaled) || math.Abs(f) >= 1e15 {
		return strconv.FormatFloat(f, 'x', -1, 64) + suffix
	}
	text := strconv.FormatFloat(f, 'f', 6, 64)
	return text[:len(text)-5] + strings.TrimRight(text[len(text)-5:], "0") + suffix
}

// longestPiece is where a string literal is continued on the next line.
const longestPiece = 100

func (p *printer) stringLiteral(s string) {
	for ; len(s) > longestPiece; s = s[longestPiece:] {
		p.write(quote(s[:longestPiece]))
		p.space()
	}
	p.write(quote(s))
}

var stringEscapes = map[byte]string{'"': `\"`, '\\': `\\`, '\n': `\n`, '\t': `\t`, '\r': `\r`}

// quote writes a string in ASCII, which survives any editor or web form.
func quote(s string) string {
	var out strings.Builder
	for i := range len(s) {
		switch c := s[i]; {
		case stringEscapes[c] != "":
			out.WriteString(stringEscapes[c])
		case c == '?' && i > 0 && s[i-1] == '?':
			out.WriteString(`\?`) // no trigraph
		case ' ' <= c && c <= '~':
			out.WriteByte(c)
		case i+1 < len(s) && '0' <= s[i+1] && s[i+1] <= '7':
			fmt.Fprintf(&out, `\%03o`, c)
		default:
			fmt.Fprintf(&out, `\%o`, c)
		}
	}
	return `"` + out.String() + `"`
}
