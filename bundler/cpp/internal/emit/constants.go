package emit

import (
	"fmt"
	"go/constant"
	"go/types"
	"math"
	"strconv"
	"strings"
)

func (g *generator) constant(value constant.Value, t types.Type) code {
	var c code
	switch t = types.Default(t); {
	case value.Kind() == constant.Unknown:
		g.refuse("this constant comes from a package that is not supported in C++")
	case is(t, types.IsBoolean):
		c = code{text: value.String()}
	case is(t, types.IsString):
		c = stringCode(constant.StringVal(value))
	case is(t, types.IsInteger):
		c = integerCode(constant.ToInt(value), t)
	case is(t, types.IsFloat):
		c = floatCode(value, sizeOf(t))
	default:
		parts := braces(floatCode(constant.Real(value), sizeOf(t)/2), floatCode(constant.Imag(value), sizeOf(t)/2))
		c = code{text: g.spell(t.Underlying()) + parts.text}
	}
	c.isConstant = true
	return c
}

func signed(text string) code {
	if text[0] == '-' {
		return code{text: text, prec: unary}
	}
	return code{text: text}
}

// integerCode writes a literal that takes t's type when it meets an operand of that type.
func integerCode(value constant.Value, t types.Type) code {
	text := value.ExactString()
	switch n, fits := constant.Int64Val(value); {
	case fits && (n == math.MinInt64 || n == math.MinInt32):
		// The literal after the minus would have a wider type.
		return code{text: fmt.Sprintf("(%d - 1)", n+1), loose: true}
	case is(t, types.IsUnsigned) && (!fits || n > math.MaxInt32):
		text += "u"
	}
	return signed(text).loosely()
}

func intCode[N int | int64](n N) code {
	c := integerCode(constant.MakeInt64(int64(n)), intType)
	c.isConstant = true
	return c
}

// floatCode writes an exact literal. A rounded decimal would keep more digits on 32-bit x86.
func floatCode(value constant.Value, size int64) code {
	f, _ := constant.Float64Val(constant.ToFloat(value))
	suffix := ""
	if size == 4 {
		single, _ := constant.Float32Val(constant.ToFloat(value))
		f, suffix = float64(single), "f"
	}
	if f == 0 {
		f = 0 // Go has no constant -0, even by rounding
	}
	text := strconv.FormatFloat(f, 'x', -1, 64)
	if scaled := f * 64; scaled == math.Trunc(scaled) && math.Abs(f) < 1e9 {
		if text = strconv.FormatFloat(f, 'f', -1, 64); !strings.Contains(text, ".") {
			text += ".0"
		}
	}
	return signed(text + suffix)
}

var stringEscapes = map[byte]string{'"': `\"`, '\\': `\\`, '\n': `\n`, '\t': `\t`, '\r': `\r`}

// stringCode writes a string in ASCII, which survives any editor or web form.
func stringCode(s string) code {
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
	return code{text: `"` + out.String() + `"_s`, isConstant: true}
}

func (g *generator) zero(t types.Type) code {
	c := code{isConstant: true, isZero: true}
	switch {
	case is(t, types.IsBoolean):
		return falseCode
	case is(t, types.IsInteger|types.IsFloat):
		c.text, c.loose = "0", true
	case isKind(t, types.UnsafePointer):
		c.text, c.loose = "nullptr", true
	default:
		c.text, c.short = g.spell(t)+"{}", "{}"
	}
	return c
}

// exact gives loose code the C++ type of t.
func (g *generator) exact(c code, t types.Type) code {
	if !c.loose {
		return c
	}
	return g.cast(c, t)
}

func (g *generator) cast(c code, t types.Type) code {
	if isKind(t, types.UnsafePointer) {
		return prefix("(void*)", c)
	}
	return apply(g.spell(t), c)
}
