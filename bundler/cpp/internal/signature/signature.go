// Package signature reads the C++ declaration in an //oigo:extern or //oigo:export directive.
package signature

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// longest bounds a directive; real declarations are under 200 bytes.
const longest = 4096

// Kind is a class of C++ types.
type Kind int

// The kinds. A Pointer is also an array parameter.
const (
	Void Kind = iota
	Integer
	Bool
	Float
	String
	Vector
	Pointer
)

// Type is a C++ type.
type Type struct {
	Kind Kind
	// Spelling is the type without const and &.
	Spelling string
	Elem     *Type
	// Const of a Pointer is that of its elements.
	Const, Reference bool
}

// Param is a parameter. Length is what stands in its brackets: a number or another parameter.
type Param struct {
	Type   Type
	Name   string
	Length string
}

// Function is a whole directive. Header is empty if it names none.
type Function struct {
	Header string
	Name   string
	Result Type
	Params []Param
}

var (
	headerPattern = regexp.MustCompile(`^"([\w.+-]+(?:/[\w.+-]+)*)"`)
	tokenPattern  = regexp.MustCompile(`\w+|::|\S`)
	namePattern   = regexp.MustCompile(`^[A-Za-z_]\w*$`)
	lengthPattern = regexp.MustCompile(`^(\d{1,9}|[A-Za-z_]\w*)$`)
	fixedIntegers = regexp.MustCompile(`^(u?int(8|16|32|64)_t|size_t)$`)
	integerWords  = regexp.MustCompile(`^((un)?signed|((un)?signed )?(char|int|(short|long|long long)( int)?)|(short|long|long long) unsigned( int)?)$`)
)

// Parse reads text such as `"lib.h" int guess(int n, const std::vector<int>& a)`.
func Parse(text string) (*Function, error) {
	if len(text) > longest {
		return nil, fmt.Errorf("the directive is longer than %d bytes", longest)
	}
	f := &Function{}
	if match := headerPattern.FindStringSubmatch(text); match != nil {
		f.Header, text = match[1], text[len(match[0]):]
	} else if strings.HasPrefix(text, `"`) {
		return nil, errors.New(`the header's name may have only letters, digits and "_.+-/"`)
	}
	p := &parser{tokens: tokenPattern.FindAllString(text, -1)}
	f.Result, f.Name = p.typ(), p.name()
	if f.Name == "" {
		p.fail("the function's name")
	}
	p.expect("(")
	if len(p.tokens) > 1 && p.tokens[0] == "void" && p.tokens[1] == ")" {
		p.accept("void")
	}
	for p.err == nil && !p.accept(")") {
		if len(f.Params) > 0 {
			p.expect(",")
		}
		f.Params = append(f.Params, p.param())
	}
	if p.accept(";"); len(p.tokens) > 0 {
		p.fail("the end")
	}
	if p.err != nil {
		return nil, p.err
	}
	return f, nil
}

type parser struct {
	tokens []string
	err    error
}

func (p *parser) peek() string {
	if len(p.tokens) == 0 || p.err != nil {
		return ""
	}
	return p.tokens[0]
}

func (p *parser) next() string {
	token := p.peek()
	if token != "" {
		p.tokens = p.tokens[1:]
	}
	return token
}

func (p *parser) accept(token string) bool { return p.peek() == token && p.next() != "" }

func (p *parser) expect(token string) {
	if !p.accept(token) {
		p.fail(fmt.Sprintf("%q", token))
	}
}

func (p *parser) fail(wanted string) {
	if found := p.peek(); found != "" {
		p.err = fmt.Errorf("expected %s, found %q", wanted, found)
	} else if p.err == nil {
		p.err = fmt.Errorf("expected %s, but the directive ends", wanted)
	}
}

func (p *parser) name() string {
	if namePattern.MatchString(p.peek()) {
		return p.next()
	}
	return ""
}

func (p *parser) param() Param {
	param := Param{Type: p.typ(), Name: p.name()}
	if p.accept("[") {
		if lengthPattern.MatchString(p.peek()) {
			param.Length = p.next()
		}
		p.expect("]")
		param.Type = p.pointerTo(param.Type)
	}
	if param.Type.Kind == Void {
		p.fail("a parameter that is not void")
	}
	return param
}

func (p *parser) pointerTo(elem Type) Type {
	if elem.Kind == Void || elem.Kind == Pointer || elem.Reference {
		p.fail("a pointer to numbers, strings or vectors")
	}
	return Type{Kind: Pointer, Spelling: elem.Spelling + "*", Elem: &elem, Const: elem.Const}
}

func (p *parser) typ() Type {
	isConst := p.accept("const")
	t := p.base()
	t.Const = p.accept("const") || isConst
	for p.accept("*") {
		t = p.pointerTo(t)
		p.accept("const")
	}
	t.Reference = p.accept("&")
	return t
}

func (p *parser) base() Type {
	if p.accept("std") {
		p.expect("::")
	}
	switch word := p.peek(); {
	case p.accept("void"):
		return Type{Kind: Void, Spelling: word}
	case p.accept("bool"):
		return Type{Kind: Bool, Spelling: word}
	case p.accept("double") || p.accept("float"):
		return Type{Kind: Float, Spelling: word}
	case p.accept("string"):
		return Type{Kind: String, Spelling: "std::string"}
	case p.accept("vector"):
		p.expect("<")
		elem := p.typ()
		if elem.Kind == Void || elem.Kind == Pointer || elem.Const || elem.Reference {
			p.fail("a vector of numbers, strings or vectors")
		}
		p.expect(">")
		return Type{Kind: Vector, Spelling: "std::vector<" + elem.Spelling + ">", Elem: &elem}
	case fixedIntegers.MatchString(word):
		return Type{Kind: Integer, Spelling: "std::" + p.next()}
	}
	var words []string
	for slices.Contains([]string{"signed", "unsigned", "char", "short", "int", "long"}, p.peek()) {
		words = append(words, p.next())
	}
	spelling := strings.Join(words, " ")
	if !integerWords.MatchString(spelling) || p.peek() == "double" {
		p.fail("an integer type, bool, double, std::string or std::vector")
	}
	return Type{Kind: Integer, Spelling: spelling}
}

// String returns the type as a declaration has it.
func (t Type) String() string {
	text := t.Spelling
	if t.Const {
		text = "const " + text
	}
	if t.Reference {
		text += "&"
	}
	return text
}
