package emit

import "strings"

// precedence is how loosely a C++ expression binds; the zero value never needs parentheses.
type precedence int

const (
	postfix precedence = iota
	unary
	multiplicative
	additive
	shift
	relational
	equality
	bitAnd
	bitXor
	bitOr
	logicalAnd
	logicalOr
	assignment
)

// code is a C++ expression.
type code struct {
	text string
	// short stands for text where the context gives the type, as in an argument.
	short string
	prec  precedence
	// volatile: it reads what a call may change, or it may panic.
	volatile bool
	// calls: it contains a call, which must happen once and in its turn.
	calls bool
	// loose: its C++ type only converts to the Go type's, as a literal's or raw pointer's does.
	loose bool
	// fixed: its address is that of a variable, or comes from a pointer that no call can change.
	fixed      bool
	isConstant bool
	isZero     bool
	// pointer is p when text is *p.
	pointer *code
}

var (
	trueCode  = code{text: "true", isConstant: true}
	falseCode = code{text: "false", isConstant: true, isZero: true}
)

func (c code) isTrue() bool  { return c.text == trueCode.text }
func (c code) isFalse() bool { return c.text == falseCode.text }

// at returns the text for a place that takes limit and anything tighter.
func (c code) at(limit precedence) string {
	if c.prec > limit {
		return "(" + c.text + ")"
	}
	return c.text
}

func (c code) typed() string {
	if c.short != "" {
		return c.short
	}
	return c.text
}

// from returns new code that contains parts.
func from(text string, prec precedence, parts ...code) code {
	c := code{text: text, prec: prec}
	for _, part := range parts {
		c.volatile, c.calls = c.volatile || part.volatile, c.calls || part.calls
	}
	return c
}

func (c code) mayChange() code {
	c.volatile = true
	return c
}

func (c code) loosely() code {
	c.loose = true
	return c
}

// apply calls a function of the runtime, which may be a template and so needs its arguments' types.
func apply(function string, args ...code) code {
	texts := make([]string, len(args))
	for i, arg := range args {
		texts[i] = arg.text
	}
	return from(function+"("+strings.Join(texts, ", ")+")", postfix, args...)
}

// listed calls a template that takes an array. The count is spelled out: g++ 8 cannot deduce it when an item needs converting.
func listed(function, typeArgs string, count int, items code) code {
	return apply(function+"<"+typeArgs+", "+intCode(count).text+">", items)
}

// list joins values whose types the context gives.
func list(values []code) string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = value.typed()
	}
	return strings.Join(texts, ", ")
}

func braces(values ...code) code { return from("{"+list(values)+"}", postfix, values...) }

func invoke(function code, args ...code) code {
	return from(function.at(postfix)+"("+list(args)+")", postfix, append(args[:len(args):len(args)], function)...)
}

func member(c code, name string) code {
	selected := from(c.at(postfix)+"."+name, postfix, c)
	if c.pointer != nil {
		selected.text = c.pointer.at(postfix) + "->" + name
	}
	selected.fixed = c.fixed
	return selected
}

func infix(x code, op string, prec precedence, y code) code {
	return from(x.at(prec)+" "+op+" "+y.at(prec-1), prec, x, y)
}

func prefix(op string, x code) code { return from(op+x.at(postfix), unary, x) }

func not(x code) code {
	switch {
	case x.isTrue():
		return falseCode
	case x.isFalse():
		return trueCode
	}
	return prefix("!", x)
}

func dereference(pointer code) code {
	c := prefix("*", pointer).mayChange()
	c.pointer, c.fixed = &pointer, pointer.fixed && !pointer.volatile
	return c
}

func addressOf(place code) code {
	c := from("&"+place.at(unary), unary, place).loosely()
	c.volatile = !place.fixed || strings.ContainsAny(place.text, "*>") // a pointer on the way may be nil
	return c
}

// indent lays out lines by their braces.
func indent(text string) string {
	var out strings.Builder
	depth := 0
	for line := range strings.Lines(text) {
		if line == "\n" {
			continue
		}
		if line[0] == '}' {
			depth--
		}
		out.WriteString(strings.Repeat("\t", max(depth, 0)) + line)
		if strings.HasSuffix(line, "{\n") {
			depth++
		}
	}
	return out.String()
}
