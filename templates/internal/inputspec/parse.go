package inputspec

import (
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
)

const (
	maxLength = 4096
	maxDepth  = 16
)

var (
	tokenPattern = regexp.MustCompile(`[A-Za-z][A-Za-z0-9_]*|[0-9]+(?:e[0-9]+)?|\.\.|\n|[^\s\p{Zs},]`)

	kinds = map[string]Kind{
		"int": Int, "int64": Int64, "long": Int64, "ll": Int64, "uint64": Uint64, "uint": Uint64, "ull": Uint64,
		"int8": Int, "int16": Int, "int32": Int, "uint8": Int, "uint16": Int, "uint32": Int64, // read as a type that holds them
		"float": Float, "float32": Float, "float64": Float, "double": Float,
		"string": String, "str": String, "bytes": Bytes, "char": Char, "byte": Char,
	}
)

// An Error is a fault in a description.
type Error struct {
	Column int // in characters, from 1
	Reason string
}

func (e *Error) Error() string {
	return fmt.Sprintf("input description, column %d: %s", e.Column, e.Reason)
}

type token struct {
	text   string // empty at the end
	offset int
}

func (t token) isName() bool   { return t.text != "" && 'a' <= t.text[0]|0x20 && t.text[0]|0x20 <= 'z' }
func (t token) isNumber() bool { return t.text != "" && '0' <= t.text[0] && t.text[0] <= '9' }

func (t token) String() string {
	if t.text == "" {
		return "the end"
	}
	return strconv.Quote(t.text)
}

type parser struct {
	text     string
	tokens   []token
	depth    int
	declared map[string]bool
	visible  []*Item // what a size may name at this point
}

// Parse reads a description. Its errors are of type *Error.
func Parse(text string) (items []*Item, err error) {
	if len(text) > maxLength {
		return nil, &Error{1, fmt.Sprintf("it is longer than %d bytes", maxLength)}
	}
	p := &parser{text: text, declared: map[string]bool{}}
	for _, span := range tokenPattern.FindAllStringIndex(text, -1) {
		p.tokens = append(p.tokens, token{text[span[0]:span[1]], span[0]})
	}
	p.tokens = append(p.tokens, token{offset: len(text)})

	defer func() {
		switch fault := recover().(type) {
		case nil:
		case *Error:
			items, err = nil, fault
		default:
			panic(fault)
		}
	}()
	return p.items(""), nil
}

func (p *parser) fail(at token, format string, args ...any) {
	panic(&Error{utf8.RuneCountInString(p.text[:at.offset]) + 1, fmt.Sprintf(format, args...)})
}

func (p *parser) peek() token { return p.tokens[0] }

func (p *parser) next() token {
	t := p.tokens[0]
	if len(p.tokens) > 1 {
		p.tokens = p.tokens[1:]
	}
	return t
}

func (p *parser) accept(text string) bool {
	if p.peek().text != text {
		return false
	}
	p.next()
	return true
}

func (p *parser) expect(text string) {
	if !p.accept(text) {
		p.fail(p.peek(), "expected %q, found %v", text, p.peek())
	}
}

func (p *parser) nest() (leave func()) {
	if p.depth++; p.depth > maxDepth {
		p.fail(p.peek(), "it is nested more than %d deep", maxDepth)
	}
	return func() { p.depth-- }
}

func (p *parser) items(closer string) []*Item {
	defer p.nest()()
	var items []*Item
	for {
		switch {
		case p.accept(";") || p.accept("\n"):
			if len(items) > 0 {
				items[len(items)-1].EndsLine = true
			}
		case len(items) > 0 && (p.peek().text == closer || p.peek().text == ""):
			p.expect(closer)
			return items
		default:
			items = append(items, p.item())
		}
	}
}

func (p *parser) item() *Item {
	item := &Item{}
	first := p.next()
	if first.text == "(" {
		return p.group(item)
	}
	if !first.isName() {
		p.fail(first, "expected a name of ASCII letters or \"(\", found %v", first)
	}
	if p.declared[first.text] {
		p.fail(first, "%s is named twice", first.text)
	}
	item.Name = first.text
	p.declared[item.Name] = true
	if p.peek().offset == first.offset+len(first.text) && p.accept("(") {
		return p.group(item)
	}
	p.sizes(item)
	if p.accept(":") {
		p.kindOrRange(item)
		p.sizes(item)
	}
	p.visible = append(p.visible, item)
	return item
}

func (p *parser) group(item *Item) *Item {
	outer := len(p.visible)
	item.Fields = p.items(")")
	p.visible = p.visible[:outer]
	if p.sizes(item); len(item.Sizes) == 0 {
		p.fail(p.peek(), "a group needs a count, as in (u v)[m]")
	}
	return item
}

func (p *parser) sizes(item *Item) {
	for p.accept("[") {
		start := p.peek()
		size := p.sum()
		if value, ok := p.constant(size, start); ok && value < 0 {
			p.fail(start, "the size %d is negative", value)
		}
		if item.Sizes = append(item.Sizes, size); len(item.Sizes) > maxDepth {
			p.fail(start, "an array has at most %d dimensions", maxDepth)
		}
		p.expect("]")
	}
}

func (p *parser) kindOrRange(item *Item) {
	start := p.peek()
	if kind, ok := kinds[start.text]; ok {
		item.Kind = kind
		p.next()
		return
	}
	if start.text == "" || start.isName() && !p.declared[start.text] {
		p.fail(start, "expected int, int64, uint64, float, string, bytes, char or a range such as 1..n, found %v", start)
	}
	item.Low = p.sum()
	p.expect("..")
	item.High = p.sum()
	low, lowKnown := p.constant(item.Low, start)
	high, highKnown := p.constant(item.High, start)
	if lowKnown && highKnown && low > high {
		p.fail(start, "the range %d..%d is empty", low, high)
	}
}

func (p *parser) sum() *Expr {
	return p.chain("+-", func() *Expr { return p.chain("*/", p.operand) })
}

func (p *parser) chain(operators string, operand func() *Expr) *Expr {
	left := operand()
	for len(p.peek().text) == 1 && strings.Contains(operators, p.peek().text) {
		op := p.next()
		left = &Expr{Op: op.text[0], Left: left, Right: operand()}
		if divisor, ok := p.constant(left.Right, op); ok && divisor == 0 && left.Op == '/' {
			p.fail(op, "%v", errDivision)
		}
		p.constant(left, op)
	}
	return left
}

func (p *parser) operand() *Expr {
	defer p.nest()()
	switch t := p.next(); {
	case t.text == "(":
		inner := p.sum()
		p.expect(")")
		return inner
	case t.text == "-":
		return &Expr{Op: '-', Left: &Expr{}, Right: p.operand()}
	case t.isNumber():
		return &Expr{Value: p.number(t)}
	case t.isName():
		return &Expr{Ref: p.resolve(t)}
	default:
		p.fail(t, "expected a number or a name, found %v", t)
		return nil
	}
}

func (p *parser) number(t token) int64 {
	if _, exponent, _ := strings.Cut(t.text, "e"); len(exponent) <= 2 {
		if value, ok := new(big.Rat).SetString(t.text); ok && value.Num().IsInt64() {
			return value.Num().Int64()
		}
	}
	p.fail(t, "%s does not fit in 64 bits", t.text)
	return 0
}

func (p *parser) resolve(t token) *Item {
	for _, item := range p.visible {
		if item.Name == t.text {
			if item.Kind != Int && item.Kind != Int64 && item.Kind != Uint64 || len(item.Sizes) > 0 {
				p.fail(t, "%s is not a single int", t.text)
			}
			item.Referenced = true
			return item
		}
	}
	p.fail(t, "%s is not an integer read before this point", t.text)
	return nil
}

// constant evaluates an expression that names nothing, and so rejects here
// what Go's compiler would reject in the generated code.
func (p *parser) constant(e *Expr, at token) (value int64, ok bool) {
	if !e.isConstant() {
		return 0, false
	}
	value, err := e.eval(nil)
	if err != nil {
		p.fail(at, "%v", err)
	}
	return value, true
}
