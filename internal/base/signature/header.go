package signature

import (
	"cmp"
	"fmt"
)

// MaxHeaderSize is the largest header read, in bytes.
const MaxHeaderSize = 1 << 20

// Skipped is a declaration that has no Go form.
type Skipped struct {
	Line   int
	Reason string
}

// ParseHeader returns a header's functions in order, with every parameter named, and what it
// had to leave out. It does not run the preprocessor.
func ParseHeader(source []byte) (functions []Function, skipped []Skipped) {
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
	f, err := p.prototype()
	if err != nil {
		return nil, err
	}
	if f.Result.IsArray() {
		return nil, fmt.Errorf("%s returns a pointer, whose length Go cannot know", f.Name)
	}
	crossing := []Type{f.Result}
	for i := range f.Params {
		param := &f.Params[i]
		param.Name = cmp.Or(param.Name, fmt.Sprintf("arg%d", i+1))
		if isIdentifier(param.Length) { // a constant, whose value is unknown here
			param.Length = ""
		}
		crossing = append(crossing, param.Type)
	}
	for _, t := range crossing {
		if t.Reference && !t.Const && t.Kind != Vector {
			return nil, fmt.Errorf("%s: the type %v has no Go form", f.Name, t)
		}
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
