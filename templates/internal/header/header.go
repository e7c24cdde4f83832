// Package header finds the functions that a library task's C++ header declares.
//
// It reads prototypes over the types that can cross between Go and C++. It does
// not run the preprocessor, and reports whatever else it meets as skipped.
package header

import (
	"fmt"
	"slices"
	"strings"
)

// MaxSize is the largest header read, in bytes.
const MaxSize = 1 << 20

// A Function is one prototype.
type Function struct {
	Name   string
	Result Type
	Params []Param
}

// A Param is a parameter; one that the header leaves unnamed is given a name.
type Param struct {
	Name string
	Type Type
	// Length of an array is a number or another parameter's name, or empty.
	Length string
}

// String returns the prototype in a normal form, without a semicolon.
func (f Function) String() string {
	params := make([]string, len(f.Params))
	for i, param := range f.Params {
		params[i] = param.Type.String() + " " + param.Name
		if param.Length != "" {
			element := param.Type
			element.Pointer = false
			params[i] = fmt.Sprintf("%v %s[%s]", element, param.Name, param.Length)
		}
	}
	return fmt.Sprintf("%v %s(%s)", f.Result, f.Name, strings.Join(params, ", "))
}

// Skipped is a declaration that has no Go form.
type Skipped struct {
	Line   int
	Reason string
}

// Parse returns a header's functions in order, and what it had to leave out.
func Parse(source []byte) (functions []Function, skipped []Skipped) {
	aliases := map[string]Type{}
	seen := map[string]bool{}
	for _, declaration := range splitDeclarations(scan(source)) {
		p := &parser{tokens: declaration, aliases: aliases}
		function, err := p.declaration()
		switch {
		case err != nil:
			skipped = append(skipped, Skipped{declaration[0].line, err.Error()})
		case function != nil && !seen[function.overload()]:
			seen[function.overload()] = true
			functions = append(functions, *function)
		}
	}
	return functions, skipped
}

// overload is equal for two declarations of one function.
func (f Function) overload() string {
	key := f.Name
	for _, param := range f.Params {
		key += "," + param.Type.String()
	}
	return key
}

type parser struct {
	tokens  []token
	aliases map[string]Type
}

func (p *parser) peek() string {
	if len(p.tokens) == 0 {
		return ""
	}
	return p.tokens[0].text
}

func (p *parser) next() string {
	text := p.peek()
	if text != "" {
		p.tokens = p.tokens[1:]
	}
	return text
}

func (p *parser) accept(texts ...string) bool {
	return slices.Contains(texts, p.peek()) && p.next() != ""
}

// skipUntil stops before the first of the given tokens that is outside all brackets.
func (p *parser) skipUntil(stops ...string) {
	for depth := 0; p.peek() != "" && (depth > 0 || !slices.Contains(stops, p.peek())); {
		switch p.next() {
		case "(", "[", "{":
			depth++
		case ")", "]", "}":
			depth--
		}
	}
}

// declaration returns nil for a declaration that needs no Go form, such as an alias.
func (p *parser) declaration() (*Function, error) {
	p.skipSpecifiers()
	switch keyword := p.peek(); keyword {
	case "typedef", "using":
		p.alias()
		return nil, nil
	case "struct", "class", "enum", "union", "namespace", "template":
		return nil, fmt.Errorf("%s declarations have no Go form", keyword)
	}
	result, err := p.typ(0)
	if err != nil {
		return nil, err
	}
	f := &Function{Name: p.next(), Result: result}
	if !isIdentifier(f.Name) || !p.accept("(") {
		return nil, fmt.Errorf("%q is not a function", f.Name)
	}
	if result.IsArray() {
		return nil, fmt.Errorf("%s returns a pointer, whose length Go cannot know", f.Name)
	}
	if f.Params, err = p.params(); err != nil {
		return nil, fmt.Errorf("%s: %w", f.Name, err)
	}
	if p.peek() == "," {
		return nil, fmt.Errorf("%s shares its declaration with another name", f.Name)
	}
	return f, nil
}

func (p *parser) skipSpecifiers() {
	for {
		switch {
		case p.accept("extern", "inline", "static", "constexpr", `"C"`, `"C++"`):
		case p.accept("["):
			p.skipUntil("]")
			p.next()
		default:
			return
		}
	}
}

// alias records an alias of a supported type. Any other is reported where it is used.
func (p *parser) alias() {
	if p.accept("typedef") {
		if t, err := p.typ(0); err == nil && len(p.tokens) == 1 {
			p.aliases[p.next()] = t
		}
		return
	}
	p.next()
	if name := p.next(); p.accept("=") {
		if t, err := p.typ(0); err == nil && len(p.tokens) == 0 {
			p.aliases[name] = t
		}
	}
}

func (p *parser) params() ([]Param, error) {
	if len(p.tokens) > 1 && p.tokens[1].text == ")" {
		p.accept("void")
	}
	var params []Param
	for !p.accept(")") {
		if len(params) > 0 && !p.accept(",") {
			return nil, fmt.Errorf("unexpected %q among the parameters", p.peek())
		}
		t, err := p.typ(0)
		if err != nil {
			return nil, err
		}
		param := Param{Name: fmt.Sprintf("arg%d", len(params)+1), Type: t}
		if isIdentifier(p.peek()) {
			param.Name = p.next()
		}
		if !t.Pointer && p.accept("[") {
			if len(p.tokens) > 1 && p.tokens[1].text == "]" && lengthPattern.MatchString(p.peek()) {
				param.Length = p.next()
			}
			p.skipUntil("]")
			p.next()
			param.Type.Pointer = true
		}
		if t.Base == "void" || p.peek() == "[" || param.Type.Pointer && t.Reference {
			return nil, fmt.Errorf("the type of %s has no Go form", param.Name)
		}
		if p.accept("=") {
			p.skipUntil(",", ")")
		}
		params = append(params, param)
	}
	return params, nil
}
