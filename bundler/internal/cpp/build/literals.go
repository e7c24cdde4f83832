package build

import (
	"go/ast"
	"go/constant"
	"go/types"
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

const (
	// largestBraced bounds a value that is built with braces when most of it is zero.
	largestBraced = 1024
	// mostInlinedEntries bounds the entries of one literal that are built by optimised code.
	// For 3,000 rows of a [][]int, g++ -O3 would need 1.4 GB.
	mostInlinedEntries = 100
)

// element is an entry of a struct, array or slice literal.
type element struct {
	position int
	value    ast.Expr
	typ      types.Type
}

// elements returns a literal's entries in source order, and the length that they span.
func (b *builder) elements(e *ast.CompositeLit, t types.Type) (entries []element, length int) {
	fields, position := ir.Parts(t), 0
	for _, value := range e.Elts {
		if pair, ok := value.(*ast.KeyValueExpr); ok {
			if value = pair.Value; fields != nil {
				position = slices.IndexFunc(fields, func(field *types.Var) bool { return field.Name() == pair.Key.(*ast.Ident).Name })
			} else {
				key, _ := constant.Int64Val(constant.ToInt(b.constantOf(pair.Key)))
				position = int(key)
			}
		}
		if fields != nil {
			entries = append(entries, element{position, value, fields[position].Type()})
		} else {
			entries = append(entries, element{position, value, ir.Elem(t)})
		}
		position++
		length = max(length, position)
	}
	return entries, length
}

// isSparse reports whether a literal is large and mostly zero, so that it is better built by stores.
func isSparse(e *ast.CompositeLit, t types.Type) bool {
	array, isArray := t.Underlying().(*types.Array)
	return ir.SizeOf(t) > largestBraced && (!isArray || int64(2*len(e.Elts)) < array.Len() || ir.SizeOf(array.Elem()) > largestBraced)
}

// sparseLiteral returns e if it is a sparse literal of type t.
func (b *builder) sparseLiteral(e ast.Expr, t types.Type) *ast.CompositeLit {
	if literal, ok := ast.Unparen(e).(*ast.CompositeLit); ok && ir.IsAggregate(t) && isSparse(literal, t) {
		return literal
	}
	return nil
}

func (b *builder) literal(e *ast.CompositeLit) *ir.Expr {
	if !b.inTable && b.isTable(e) {
		return b.tableLiteral(e)
	}
	t := b.TypeOf(e)
	if pointer, ok := t.Underlying().(*types.Pointer); ok { // an element written without its &T
		return assignable(b.literalAddress(e, pointer.Elem()), t)
	}
	return b.literalOf(e, t)
}

func (b *builder) literalOf(e *ast.CompositeLit, t types.Type) *ir.Expr {
	switch under := t.Underlying().(type) {
	case *types.Map:
		return b.mapLiteral(e, t)
	case *types.Slice:
		_, length := b.elements(e, t)
		if length == 0 {
			return ir.Make.Of(t, ir.Int(0))
		}
		return ir.View.Of(t, b.literalAddress(e, types.NewArray(under.Elem(), int64(length))))
	}
	switch {
	case len(e.Elts) == 0:
		return ir.ZeroOf(t)
	case isSparse(e, t):
		return ir.Pointee(b.literalAddress(e, t))
	}
	entries, length := b.elements(e, t)
	values, fields := make([]*ir.Expr, length), ir.Parts(t)
	for _, entry := range entries {
		if value := b.exprAs(entry.value, entry.typ); fields != nil && fields[entry.position].Name() == "_" {
			b.discard(value)
		} else {
			values[entry.position] = value
		}
	}
	for i, value := range values {
		if value == nil && fields != nil {
			values[i] = ir.ZeroOf(fields[i].Type())
		} else if value == nil {
			values[i] = ir.ZeroOf(ir.Elem(t))
		}
	}
	return ir.NewExpr(ir.Composite, t, values...)
}

func (b *builder) literalAddress(e *ast.CompositeLit, t types.Type) *ir.Expr {
	if len(e.Elts) == 0 || !ir.IsAggregate(t) || !isSparse(e, t) {
		return ir.NewOf(b.literalOf(e, t))
	}
	pointer := ir.Temp(types.NewPointer(t))
	stores := b.stores(ir.Pointee(pointer.Use()), e, t)
	return sequence(slices.Insert(stores, 0, ir.Let(pointer, ir.NewOf(ir.ZeroOf(t)))), pointer.Use())
}

// stores returns the assignments that give the zeroed place a literal's value.
func (b *builder) stores(place *ir.Expr, e *ast.CompositeLit, t types.Type) (assignments []*ir.Stmt) {
	entries, _ := b.elements(e, t)
	for _, entry := range entries {
		var part *ir.Expr
		if ir.IsA[*types.Struct](t) {
			part = ir.FieldOf(place.Clone(), entry.position)
		} else {
			part = ir.IndexOf(place.Clone(), ir.Int(entry.position)).Unchecked()
		}
		if nested := b.sparseLiteral(entry.value, entry.typ); nested != nil {
			assignments = append(assignments, b.stores(part, nested, entry.typ)...)
		} else {
			assignments = append(assignments, ir.Set(part, b.exprAs(entry.value, entry.typ)))
		}
	}
	return assignments
}

func (b *builder) mapLiteral(e *ast.CompositeLit, t types.Type) *ir.Expr {
	key, value := ir.Key(t), ir.Elem(t)
	if len(e.Elts) == 0 {
		return ir.MakeMap.Of(t)
	}
	if !slices.ContainsFunc(e.Elts, func(entry ast.Expr) bool {
		pair := entry.(*ast.KeyValueExpr)
		return !b.isData(pair.Key) || !b.isData(pair.Value)
	}) {
		entryType := ir.TupleOf(key, value)
		var entries []*ir.Expr
		for _, entry := range e.Elts {
			pair := entry.(*ast.KeyValueExpr)
			entries = append(entries, ir.NewExpr(ir.Composite, entryType, b.exprAs(pair.Key, key), b.exprAs(pair.Value, value)))
		}
		return ir.MapOf.Of(t, ir.SliceOf(types.NewSlice(entryType), entries))
	}
	m := b.save(ir.MakeMap.Of(t))
	for _, entry := range e.Elts {
		pair := entry.(*ast.KeyValueExpr)
		slot := ir.MapSlot.Of(types.NewPointer(value), m.Use(), b.exprAs(pair.Key, key))
		b.emit(ir.Set(ir.Pointee(slot), b.exprAs(pair.Value, value)))
	}
	return m.Use()
}

// isData reports whether e is a constant, or a dense struct or array literal of such.
func (b *builder) isData(e ast.Expr) bool {
	literal, ok := ast.Unparen(e).(*ast.CompositeLit)
	if !ok {
		return b.constantOf(e) != nil
	}
	t := b.TypeOf(literal)
	if !ir.IsAggregate(t) || isSparse(literal, t) {
		return false
	}
	entries, _ := b.elements(literal, t)
	return !slices.ContainsFunc(entries, func(entry element) bool { return types.IsInterface(entry.typ) || !b.isData(entry.value) })
}

// isTable reports whether a literal has many entries that need code. A table is evaluated
// in the first round, so it may read variables only if no call can follow it in its statement.
func (b *builder) isTable(e *ast.CompositeLit) bool {
	entries := 0
	for node := range ast.Preorder(e) {
		switch node := node.(type) {
		case *ast.Ident:
			if b.Var(node) != nil && e != b.wholeValue {
				return false
			}
		case *ast.CompositeLit:
			list, isList := b.Underlying(node).(interface{ Elem() types.Type })
			for _, value := range node.Elts {
				if pair, ok := value.(*ast.KeyValueExpr); ok {
					value = pair.Value
				}
				if isList && types.IsInterface(list.Elem()) || !b.isData(value) {
					entries++
				}
			}
		}
	}
	return entries > mostInlinedEntries
}

// tableLiteral builds a literal in a function of its own.
func (b *builder) tableLiteral(e *ast.CompositeLit) *ir.Expr {
	t := b.TypeOf(e)
	signature := types.NewSignatureType(nil, nil, nil, nil, ir.TupleOf(t), false)
	fn := b.newLambda(signature)
	fn.IsTable, b.inTable = true, true
	fn.Body = b.collect(func() { b.emit(ir.Returning(b.literal(e))...) })
	b.inTable = false
	return b.early(ir.NewExpr(ir.CallValue, t, lambdaOf(fn, signature)))
}
