package emit

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"strings"
)

func (b *body) forStatement(s *ast.ForStmt, label *types.Label) {
	start, declarations := len(b.lines), b.declarations
	b.optional(s.Init)
	if cells := b.renewedVariables(s); len(cells) > 0 {
		b.renewingLoop(s, label, cells)
		return
	}
	condition := ""
	if s.Cond != nil {
		condition = " " + b.isolated(func() code { return b.expr(s.Cond) }).text
	}
	init := ";"
	if len(b.lines) == start+1 && len(b.storage) == 0 && strings.HasSuffix(b.lines[start], ";") {
		init, b.lines, b.declarations = b.lines[start], b.lines[:start], declarations
	}
	head := "for (" + init + condition + ";" + b.post(s.Post) + ")"
	if init == ";" && s.Post == nil && s.Cond != nil {
		head = "while (" + condition[1:] + ")"
	}
	b.loop(head, label, func() {}, s.Body)
}

// post returns a loop's post statement as an expression.
func (b *body) post(s ast.Stmt) string {
	lines := b.nested(func() { b.optional(s) })
	switch {
	case len(lines) == 0:
		return ""
	case lines[0] == "{":
		return " [&] " + strings.Join(lines, "\n") + "()"
	}
	for i := range lines {
		lines[i] = strings.TrimSuffix(lines[i], ";")
	}
	return " " + strings.Join(lines, ", ")
}

// renewedVariables returns the header's variables that someone may keep beyond their iteration.
func (b *body) renewedVariables(s *ast.ForStmt) (vars []*types.Var) {
	if init, ok := s.Init.(*ast.AssignStmt); ok && init.Tok == token.DEFINE {
		for _, name := range init.Lhs {
			if v := b.Var(name); v != nil && b.OnHeap(v) {
				vars = append(vars, v)
			}
		}
	}
	return vars
}

// renewingLoop gives each iteration its own copy of vars, made just before the post statement.
func (b *body) renewingLoop(s *ast.ForStmt, label *types.Label, vars []*types.Var) {
	var cells []code
	for _, v := range vars {
		cells = append(cells, b.bind("auto", addressOf(b.variables[v])))
	}
	started := b.newName("started")
	b.loop(fmt.Sprintf("for (bool %s = false;; %[1]s = true)", started), label, func() {
		for i, v := range vars {
			b.line(fmt.Sprintf("auto& %s = *(%s ? %s = goNew(*%[3]s) : %[3]s);", b.variables[v].text, started, cells[i].text))
		}
		b.block("if ("+started+") {", func() { b.optional(s.Post) }, "}")
		if s.Cond != nil {
			b.sealed(func() { b.line("if (" + not(b.absorb(b.expr(s.Cond))).text + ") break;") })
		}
	}, s.Body)
}

func isUsed(e ast.Expr) bool {
	name, isName := e.(*ast.Ident)
	return e != nil && (!isName || name.Name != "_")
}

// iteration assigns a range clause's variables.
func (b *body) iteration(s *ast.RangeStmt, values []code, valueTypes ...types.Type) {
	var targets []target
	var converted []code
	for i, e := range []ast.Expr{s.Key, s.Value} {
		if isUsed(e) && values[i].text != "" {
			t := b.target(e, true)
			targets, converted = append(targets, t), append(converted, b.assignable(values[i], valueTypes[i], t.typ))
		}
	}
	b.store(targets, converted)
}

// ownVariable returns the variable that e declares, if the C++ loop may use it directly.
func (b *body) ownVariable(s *ast.RangeStmt, e ast.Expr) *types.Var {
	if s.Tok == token.DEFINE && isUsed(e) && !b.OnHeap(b.Var(e)) {
		return b.Var(e)
	}
	return nil
}

// once evaluates the operand of a range clause, which the body may then change.
func (b *body) once(e ast.Expr, t types.Type) code {
	c := b.expr(e)
	if v := b.Var(e); c.isConstant || v != nil && !c.volatile && b.Unchanged(v) && v.Kind() != types.ResultVar {
		return c
	}
	if cppSize(t) > largestBraced*128 {
		return dereference(b.bind("auto", b.absorb(b.allocate(c, t, true))))
	}
	return b.save(c, t)
}

func (b *body) rangeStatement(s *ast.RangeStmt, label *types.Label) {
	t := types.Default(b.TypeOf(s.X))
	switch under := t.Underlying().(type) {
	case *types.Signature:
		b.rangeFunc(s, label, under)
	case *types.Map:
		entries := code{text: b.newName("")}
		head := fmt.Sprintf("for (goEntries<%s, %s> %s{%s}; %[3]s.next();)", b.spell(under.Key()), b.spell(under.Elem()), entries.text, b.absorb(b.expr(s.X)).text)
		entry := dereference(member(entries, "entry"))
		b.loop(head, label, func() {
			b.iteration(s, []code{member(entry, "key"), member(entry, "value")}, under.Key(), under.Elem())
		}, s.Body)
	case *types.Basic:
		if is(t, types.IsString) {
			b.rangeString(s, label, t)
		} else {
			b.counted(s, label, b.once(s.X, t), t, nil, nil)
		}
	case *types.Slice:
		b.rangeSlice(s, label, under)
	case *types.Chan:
		b.refuse("channels are not supported in C++")
	default:
		b.rangeArray(s, label, t)
	}
}

// counted writes a loop from 0 to limit. The items, if the loop has a value, are a C++ array.
func (b *body) counted(s *ast.RangeStmt, label *types.Label, limit code, t types.Type, items *code, itemType types.Type) {
	values := make([]code, 2)
	var counter string
	if v := b.ownVariable(s, s.Key); v != nil && b.Unchanged(v) {
		counter = b.name(v)
	} else {
		counter = b.newName("")
		values[0] = code{text: counter}
	}
	if items != nil {
		values[1] = index(*items, code{text: counter})
	}
	head := fmt.Sprintf("for (%s %s = 0; %[2]s < %s; %[2]s++)", b.spell(t), counter, limit.text)
	b.loop(head, label, func() { b.iteration(s, values, t, itemType) }, s.Body)
}

func (b *body) rangeSlice(s *ast.RangeStmt, label *types.Label, t *types.Slice) {
	if v := b.ownVariable(s, s.Value); v != nil && !isUsed(s.Key) && !b.insideTemporary(s.X) {
		x := b.absorb(b.expr(s.X))
		b.loop("for ("+b.declaredType(code{}, t.Elem())+" "+b.name(v)+" : "+x.text+")", label, func() {}, s.Body)
		return
	}
	slice := b.once(s.X, t)
	items := member(slice, "p")
	// Unsigned, the loop's test is the bounds check's, and g++ drops that.
	b.counted(s, label, apply("usize", member(slice, "n")), intType, &items, t.Elem())
}

// insideTemporary reports whether e lies in an element of an array that is no variable. C++ ends that array's life before a loop over e starts.
func (b *body) insideTemporary(e ast.Expr) bool {
	switch e := ast.Unparen(e).(type) {
	case *ast.IndexExpr:
		return isA[*types.Array](b.TypeOf(e.X)) && !b.isAddressable(e.X)
	case *ast.SelectorExpr:
		return b.insideTemporary(e.X)
	case *ast.SliceExpr:
		return b.insideTemporary(e.X)
	case *ast.CallExpr: // a conversion, or an append of nothing, leaves its operand as it is
		return len(e.Args) > 0 && b.insideTemporary(e.Args[0])
	}
	return false
}

func (b *body) rangeArray(s *ast.RangeStmt, label *types.Label, t types.Type) {
	array, isArray := t.Underlying().(*types.Array)
	if !isArray {
		array = elemOf(t).Underlying().(*types.Array)
	}
	if !isUsed(s.Value) {
		// Only calls are evaluated: even a nil pointer has a length.
		if b.hasCall(s.X) {
			b.discard(b.expr(s.X))
		}
		b.counted(s, label, intCode(array.Len()), intType, nil, nil)
		return
	}
	x := b.once(s.X, t)
	if !isArray {
		x = dereference(x)
	}
	items := member(x, "p")
	b.counted(s, label, intCode(array.Len()), intType, &items, array.Elem())
}

func (b *body) hasCall(e ast.Expr) bool {
	for node := range ast.Preorder(e) {
		if call, ok := node.(*ast.CallExpr); ok && !b.IsType(call.Fun) && b.constantOf(call) == nil {
			return true
		}
	}
	return false
}

func (b *body) rangeString(s *ast.RangeStmt, label *types.Label, t types.Type) {
	text, at := b.save(b.expr(s.X), t), code{text: b.newName("")}
	b.loop(fmt.Sprintf("for (long %s = 0; %[1]s < %s.n;)", at.text, text.text), label, func() {
		var start code
		if isUsed(s.Key) {
			start = b.bind("i64", at)
		}
		b.iteration(s, []code{start, b.bind("i32", apply("goDecode", text, at))}, intType, types.Typ[types.Rune])
	}, s.Body)
}
