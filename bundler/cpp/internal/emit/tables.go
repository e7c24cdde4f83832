package emit

import (
	"go/ast"
	"go/types"
	"strings"
)

// mostInlinedEntries bounds the entries of one literal that are built by optimised code.
// For 3,000 rows of a [][]int, g++ -O3 would need 1.4 GB.
const mostInlinedEntries = 100

// isTable reports whether a literal has many entries that need code. A table is evaluated
// in the first round, so it may read variables only if no call can follow it in its statement.
func (b *body) isTable(e *ast.CompositeLit) bool {
	entries := 0
	for node := range ast.Preorder(e) {
		switch node := node.(type) {
		case *ast.Ident:
			if b.Var(node) != nil && !b.endsStatement(e) {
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

// endsStatement reports whether e is the only value of a declaration, an assignment or a return.
func (b *body) endsStatement(e ast.Expr) bool {
	switch parent := b.Parent(e).(type) {
	case *ast.AssignStmt:
		return len(parent.Rhs) == 1
	case *ast.ValueSpec:
		return len(parent.Values) == 1
	case *ast.ReturnStmt:
		return len(parent.Results) == 1
	}
	return b.Parent(e) == nil // a package-level initialiser
}

// table builds a literal in a function of its own, which g++ does not optimise. Nor does
// g++ track there when each temporary dies, which takes quadratic memory.
func (b *body) table(e *ast.CompositeLit) code {
	t, outer := b.TypeOf(e), b.steps
	b.steps, b.inTable = nil, true
	value := b.absorb(b.literal(e))
	lines := append(b.takeSteps(), "return "+value.text+";")
	b.steps, b.inTable = outer, false
	head := `([&]() __attribute__((noinline, optimize("O0", "stack-reuse=none"))) -> ` + b.spell(t) + " {\n"
	return b.effect(code{text: head + strings.Join(lines, "\n") + "\n})()", volatile: true}, t)
}
