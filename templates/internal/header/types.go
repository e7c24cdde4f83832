package header

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

const maxVectorDepth = 8

// goTypes maps each supported C++ type, in its normal spelling, to Go's.
var goTypes = map[string]string{
	"void": "", "bool": "bool", "char": "byte", "double": "float64", "std::string": "string",
	"int": "int", "unsigned": "uint", "long long": "int64", "unsigned long long": "uint64",
	"float": "float32", "short": "int16", "unsigned short": "uint16", "long": "int64", "unsigned long": "uint64",
	"signed char": "int8", "unsigned char": "byte", "size_t": "int",
	"int8_t": "int8", "int16_t": "int16", "int32_t": "int", "int64_t": "int64",
	"uint8_t": "uint8", "uint16_t": "uint16", "uint32_t": "uint", "uint64_t": "uint64",
}

// A Type is a base type inside some vectors, with its qualifiers.
type Type struct {
	Base      string
	Vectors   int
	Const     bool
	Pointer   bool // T* or T[]
	Reference bool
}

// String returns the type as C++.
func (t Type) String() string {
	text := strings.Repeat("std::vector<", t.Vectors) + t.Base + strings.Repeat(">", t.Vectors)
	if t.Const {
		text = "const " + text
	}
	if t.Pointer {
		text += "*"
	}
	if t.Reference {
		text += "&"
	}
	return text
}

// Value returns the type of a variable that can be returned as t.
func (t Type) Value() Type {
	t.Reference = false
	return t
}

// Go returns the Go type as an element type inside some slices. The element of void is "".
func (t Type) Go() (slices int, element string) {
	switch {
	case t.isCString():
		return 0, "string"
	case t.Pointer:
		return t.Vectors + 1, goTypes[t.Base]
	}
	return t.Vectors, goTypes[t.Base]
}

// IsArray reports whether the type is a pointer that Go sees as a slice.
func (t Type) IsArray() bool { return t.Pointer && !t.isCString() }

func (t Type) isCString() bool { return t == Type{Base: "char", Const: true, Pointer: true} }

func (p *parser) typ(depth int) (Type, error) {
	isConst := p.accept("const")
	t, err := p.baseType(depth)
	if err != nil {
		return t, err
	}
	t.Const = p.accept("const") || isConst || t.Const
	if !t.Pointer && p.accept("*") {
		t.Pointer = true
		p.accept("const")
	}
	t.Reference = p.accept("&") || t.Reference
	if p.peek() == "*" || p.peek() == "&" || t.Pointer && (t.Reference || t.Base == "void") {
		return t, fmt.Errorf("the type %v%s has no Go form", t, strings.Trim(p.peek(), "(),"))
	}
	if t.Reference && !t.Const && t.Vectors == 0 {
		return t, fmt.Errorf("the type %v has no Go form", t)
	}
	return t, nil
}

func (p *parser) baseType(depth int) (Type, error) {
	if p.accept("std") && !p.accept("::") {
		return Type{}, errors.New(`expected "::" after std`)
	}
	if alias, ok := p.aliases[p.peek()]; ok {
		p.next()
		return alias, nil
	}
	if p.accept("vector") {
		return p.vector(depth)
	}
	name := p.builtinName()
	if _, ok := goTypes[name]; !ok {
		return Type{}, fmt.Errorf("the type %q has no Go form", name)
	}
	return Type{Base: name}, nil
}

func (p *parser) vector(depth int) (Type, error) {
	if depth >= maxVectorDepth || !p.accept("<") {
		return Type{}, errors.New("this vector has no Go form")
	}
	element, err := p.typ(depth + 1)
	if err != nil {
		return element, err
	}
	if !p.accept(">") || element.Pointer || element.Reference || element.Base == "void" || element.Vectors >= maxVectorDepth {
		return element, fmt.Errorf("a vector of %v has no Go form", element)
	}
	return Type{Base: element.Base, Vectors: element.Vectors + 1}, nil
}

// builtinName reads a type's name, and spells "long long unsigned int" and its kin one way.
func (p *parser) builtinName() string {
	var words []string
	for slices.Contains([]string{"signed", "unsigned", "short", "long", "int", "char", "double"}, p.peek()) {
		words = append(words, p.next())
	}
	if len(words) == 0 {
		if p.accept("string") {
			return "std::string"
		}
		return p.next()
	}
	if slices.Contains(words, "char") || slices.Contains(words, "double") {
		return strings.Join(words, " ")
	}
	words = slices.DeleteFunc(words, func(word string) bool { return word == "int" || word == "signed" })
	if len(words) == 0 {
		return "int"
	}
	slices.Sort(words)
	slices.Reverse(words)
	return strings.Join(words, " ")
}
