package signature

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

const maxVectorDepth = 8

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

func (p *parser) expected(wanted string) error {
	if p.peek() == "" {
		return fmt.Errorf("expected %s, but the declaration ends", wanted)
	}
	return fmt.Errorf("expected %s, found %q", wanted, p.peek())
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

func (p *parser) prototype() (*Function, error) {
	result, err := p.typ(0)
	if err != nil {
		return nil, err
	}
	if !isIdentifier(p.peek()) {
		return nil, p.expected("the function's name")
	}
	f := &Function{Name: p.next(), Result: result}
	if !p.accept("(") {
		return nil, fmt.Errorf("%q is not a function", f.Name)
	}
	if len(p.tokens) > 1 && p.tokens[1].text == ")" {
		p.accept("void")
	}
	for !p.accept(")") {
		if len(f.Params) > 0 && !p.accept(",") {
			return nil, fmt.Errorf("%s: %w", f.Name, p.expected(`"," or ")"`))
		}
		param, err := p.param()
		if err != nil {
			return nil, fmt.Errorf("%s: %w", f.Name, err)
		}
		f.Params = append(f.Params, param)
	}
	return f, nil
}

func (p *parser) param() (Param, error) {
	t, err := p.typ(0)
	if err != nil {
		return Param{}, err
	}
	param := Param{Type: t}
	if isIdentifier(p.peek()) {
		param.Name = p.next()
	}
	if t.Kind != Pointer && !t.Reference && p.accept("[") {
		if len(p.tokens) > 1 && p.tokens[1].text == "]" && (numberPattern.MatchString(p.peek()) || isIdentifier(p.peek())) {
			param.Length = p.next()
		}
		p.skipUntil("]")
		p.next()
		param.Type = pointerTo(t)
	}
	if t.Kind == Void || p.peek() == "[" {
		return Param{}, fmt.Errorf("the type of %s has no Go form", cmp.Or(param.Name, "a parameter"))
	}
	if p.accept("=") {
		p.skipUntil(",", ")")
	}
	return param, nil
}

func (p *parser) typ(depth int) (Type, error) {
	isConst := p.accept("const")
	t, err := p.baseType(depth)
	if err != nil {
		return t, err
	}
	// Before an alias of a pointer, const is the pointer's own.
	if isConst = p.accept("const") || isConst; t.Kind != Pointer {
		t.Const = t.Const || isConst
	}
	if t.Kind != Pointer && t.Kind != Void && !t.Reference && p.accept("*") {
		t = pointerTo(t)
		p.accept("const")
	}
	t.Reference = p.accept("&") || t.Reference
	if p.peek() == "*" || p.peek() == "&" || t.Kind == Pointer && t.Reference {
		return t, fmt.Errorf("the type %v%s has no Go form", t, strings.Trim(p.peek(), "(),"))
	}
	return t, nil
}

func (p *parser) baseType(depth int) (Type, error) {
	if p.accept("std") && !p.accept("::") {
		return Type{}, p.expected(`"::"`)
	}
	if alias, ok := p.aliases[p.peek()]; ok {
		p.next()
		return alias, nil
	}
	if p.accept("vector") {
		return p.vector(depth)
	}
	if !isIdentifier(p.peek()) {
		return Type{}, p.expected("a type")
	}
	name := p.builtinName()
	basic, ok := basicTypes[name]
	if !ok {
		return Type{}, fmt.Errorf("the type %q has no Go form", name)
	}
	return Type{Kind: basic.kind, Spelling: name}, nil
}

func (p *parser) vector(depth int) (Type, error) {
	if depth >= maxVectorDepth || !p.accept("<") {
		return Type{}, errors.New("this vector has no Go form")
	}
	elem, err := p.typ(depth + 1)
	if err != nil {
		return elem, err
	}
	if nested, _ := elem.Go(); !p.accept(">") || elem.Kind == Void || elem.Kind == Pointer || elem.Const || elem.Reference || nested >= maxVectorDepth {
		return elem, fmt.Errorf("a vector of %v has no Go form", elem)
	}
	return Type{Kind: Vector, Spelling: "std::vector<" + elem.Spelling + ">", Elem: &elem}, nil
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
	slices.Sort(words)
	slices.Reverse(words)
	name := strings.Join(words, " ")
	if strings.Contains(name, "int int") || strings.Contains(name, "signed signed") {
		return name // which is no type
	}
	words = slices.DeleteFunc(words, func(word string) bool { return word == "int" || word == "signed" })
	return cmp.Or(strings.Join(words, " "), "int")
}
