package emit

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/types"
	"slices"
	"strings"
)

const (
	// largestBraced bounds a value that is built with braces when most of it is zero.
	largestBraced = 1024
	// largestTemporary bounds an unnamed object on the stack, to keep recursion's frames small.
	largestTemporary = 256
)

// element is an entry of a struct, array or slice literal.
type element struct {
	position int
	value    ast.Expr
	typ      types.Type
}

// elements returns a literal's entries in source order, and the length that they span.
func (b *body) elements(e *ast.CompositeLit, t types.Type) (entries []element, length int) {
	structure, isStruct := t.Underlying().(*types.Struct)
	position := 0
	for _, value := range e.Elts {
		if pair, ok := value.(*ast.KeyValueExpr); ok {
			if value = pair.Value; isStruct {
				position = slices.IndexFunc(slices.Collect(structure.Fields()), func(field *types.Var) bool {
					return field.Name() == pair.Key.(*ast.Ident).Name
				})
			} else {
				key, _ := constant.Int64Val(constant.ToInt(b.constantOf(pair.Key)))
				position = int(key)
			}
		}
		if isStruct {
			entries = append(entries, element{position, value, structure.Field(position).Type()})
		} else {
			entries = append(entries, element{position, value, elemOf(t)})
		}
		position++
		length = max(length, position)
	}
	return entries, length
}

// isSparse reports whether a literal is large and mostly zero, so that it is better built by stores.
func (b *body) isSparse(e *ast.CompositeLit, t types.Type) bool {
	entries, _ := b.elements(e, t)
	array, isArray := t.Underlying().(*types.Array)
	return sizeOf(t) > largestBraced && (!isArray || int64(2*len(entries)) < array.Len() || sizeOf(array.Elem()) > largestBraced)
}

func (b *body) literal(e *ast.CompositeLit) code {
	if !b.inTable && b.isTable(e) {
		return b.table(e)
	}
	t := b.TypeOf(e)
	if pointer, ok := t.Underlying().(*types.Pointer); ok { // an element written without its &T
		return b.literalAddress(e, pointer.Elem(), true)
	}
	return b.literalOf(e, t)
}

func (b *body) literalOf(e *ast.CompositeLit, t types.Type) code {
	var c code
	switch under := t.Underlying().(type) {
	case *types.Map:
		c = b.mapLiteral(e, under)
	case *types.Slice:
		c = b.sliceLiteral(e, under)
	default:
		if len(e.Elts) == 0 {
			return b.zero(t)
		}
		if b.isSparse(e, t) {
			return dereference(b.filled(e, t))
		}
		items := b.items(e, t)
		if isA[*types.Array](t) {
			items = braces(items)
		}
		if c = items; isRecursive(t) {
			c.text = b.spell(under) + items.text
		} else {
			c.text, c.short = b.spell(t)+items.text, items.text
		}
	}
	return b.assignable(c, t.Underlying(), t)
}

// items returns a literal's values in braces, with zeros in the gaps.
func (b *body) items(e *ast.CompositeLit, t types.Type) code {
	entries, length := b.elements(e, t)
	values := slices.Repeat([]code{{text: "{}"}}, length)
	for _, entry := range entries {
		value := b.exprAs(entry.value, entry.typ)
		if structure, ok := t.Underlying().(*types.Struct); ok && structure.Field(entry.position).Name() == "_" {
			b.discard(value)
			continue
		}
		values[entry.position] = value
	}
	return braces(values...)
}

// discard evaluates c for its calls and panics.
func (b *body) discard(c code) {
	if c = b.absorb(c); c.volatile || c.calls {
		b.perform(prefix("(void)", c))
	}
}

// stores returns the assignments that give the zeroed target a literal's value.
func (b *body) stores(target code, e *ast.CompositeLit, t types.Type) (assignments []code) {
	entries, _ := b.elements(e, t)
	for _, entry := range entries {
		part := index(target, intCode(entry.position))
		if isA[*types.Struct](t) {
			part = member(target, b.fieldName(t, entry.position))
		}
		if nested := b.largeLiteral(entry.value, entry.typ); nested != nil {
			assignments = append(assignments, b.stores(part, nested, entry.typ)...)
		} else {
			value := b.exprAs(entry.value, entry.typ)
			assignments = append(assignments, from(part.text+" = "+value.typed()+";", assignment, value))
		}
	}
	return assignments
}

// largeLiteral returns e if it is a sparse literal of type t.
func (b *body) largeLiteral(e ast.Expr, t types.Type) *ast.CompositeLit {
	if literal, ok := ast.Unparen(e).(*ast.CompositeLit); ok && sizeOf(t) > largestBraced && b.isSparse(literal, t) {
		return literal
	}
	return nil
}

// filled returns a pointer to a new object with the value of a sparse literal.
func (b *body) filled(e *ast.CompositeLit, t types.Type) code {
	name := b.newName("")
	assignments := b.stores(dereference(code{text: name}), e, t)
	lines := []string{fmt.Sprintf("([&] {\nauto %s = goNew<%s>();", name, b.spell(t))}
	for _, assignment := range assignments {
		lines = append(lines, assignment.text)
	}
	return from(strings.Join(lines, "\n")+"\nreturn "+name+";\n})()", postfix, assignments...).loosely()
}

func (b *body) literalAddress(e *ast.CompositeLit, t types.Type, escapes bool) code {
	if len(e.Elts) > 0 && b.largeLiteral(e, t) != nil {
		return b.filled(e, t)
	}
	return b.allocate(b.literalOf(e, t), t, escapes)
}

// allocate returns a pointer to a new variable that holds value.
func (b *body) allocate(value code, t types.Type, escapes bool) code {
	switch {
	case !escapes && cppSize(t) <= largestTemporary:
		name := b.newName("")
		b.storage = append(b.storage, b.spell(t)+" "+name+";")
		return from("&("+name+" = "+value.typed()+")", unary, value).loosely()
	case value.isZero:
		return code{text: "goNew<" + b.spell(t) + ">()", loose: true}
	}
	return invoke(code{text: "goNew<" + b.spell(t) + ">"}, value).loosely()
}

func (b *body) sliceLiteral(e *ast.CompositeLit, t *types.Slice) code {
	_, length := b.elements(e, t)
	array := types.NewArray(t.Elem(), int64(length))
	switch {
	case length == 0:
		return code{text: "goMake<" + b.spell(t.Elem()) + ">(0)"}
	case b.isSparse(e, array):
		return apply("goView", dereference(b.filled(e, array)))
	case cppSize(array) <= largestTemporary && !b.Escapes(e):
		return b.view(b.allocate(braces(b.items(e, t)), array, false))
	}
	return listed("goList", b.spell(t.Elem()), length, b.items(e, t))
}

// view returns a slice of the whole array that a non-nil pointer points to.
func (b *body) view(pointer code) code {
	return apply("goView", from("*"+pointer.text, unary, pointer))
}

func (b *body) mapLiteral(e *ast.CompositeLit, t *types.Map) code {
	var pairs []*ast.KeyValueExpr
	allData := len(e.Elts) > 0
	for _, entry := range e.Elts {
		pair := entry.(*ast.KeyValueExpr)
		pairs, allData = append(pairs, pair), allData && b.isData(pair.Key) && b.isData(pair.Value)
	}
	m := code{text: b.spell(t) + "::make()"}
	if allData {
		var entries []code
		for _, pair := range pairs {
			entries = append(entries, braces(b.exprAs(pair.Key, t.Key()), b.exprAs(pair.Value, t.Elem())))
		}
		return listed("goMapOf", b.spell(t.Key())+", "+b.spell(t.Elem()), len(entries), braces(entries...))
	}
	if len(pairs) > 0 {
		m = b.save(m, t)
	}
	for _, pair := range pairs {
		key, value := b.exprAs(pair.Key, t.Key()), b.exprAs(pair.Value, t.Elem())
		b.perform(from(index(m, key).text+" = "+value.typed(), assignment).mayChange())
	}
	return m
}

// isData reports whether e is a constant, or a dense struct or array literal of such.
func (b *body) isData(e ast.Expr) bool {
	literal, ok := ast.Unparen(e).(*ast.CompositeLit)
	if !ok {
		return b.constantOf(e) != nil
	}
	t := b.TypeOf(literal)
	if !isA[*types.Struct](t) && !isA[*types.Array](t) || isRecursive(t) || b.isSparse(literal, t) {
		return false
	}
	entries, _ := b.elements(literal, t)
	return !slices.ContainsFunc(entries, func(entry element) bool { return types.IsInterface(entry.typ) || !b.isData(entry.value) })
}
