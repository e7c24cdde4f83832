package emit

import (
	"go/ast"
	"go/types"

	"github.com/oigo-cp/oigo/bundler/cpp/internal/mono"
)

// newName returns a name that is free until the current scope ends.
func (b *body) newName(wish string) string {
	name := b.names.local(wish, b.visible)
	b.visible[name], b.declared = true, append(b.declared, name)
	return name
}

// scope starts a scope for names and returns the function that ends it.
func (b *body) scope() (end func()) {
	depth := len(b.declared)
	return func() {
		for _, name := range b.declared[depth:] {
			delete(b.visible, name)
		}
		b.declared = b.declared[:depth]
	}
}

func (b *body) variable(v *types.Var) code {
	if mono.IsGlobal(v) {
		return code{text: b.global(v), volatile: true, fixed: true}
	}
	return b.variables[v]
}

func (b *body) name(v *types.Var) string {
	name := b.newName(v.Name())
	b.variables[v] = code{text: name, volatile: !b.Stable(v), fixed: true}
	return name
}

func (b *body) parameter(v *types.Var) string {
	t := b.Type(v.Type())
	if !b.OnHeap(v) {
		return b.spell(t) + " " + b.name(v)
	}
	incoming := b.newName("")
	b.declare(v, code{text: incoming})
	return b.spell(t) + " " + incoming
}

// declare defines the local variable v. One on the heap is a C++ reference, so its uses look the same.
func (b *body) declare(v *types.Var, value code) {
	t := b.Type(v.Type())
	spelling := b.spell(t)
	value = b.absorb(value)
	if value.isZero && (value.isFalse() || types.IsInterface(t)) && b.Unchanged(v) && v.Kind() != types.ResultVar {
		b.flush()
		b.variables[v] = value // as after an assertion that cannot succeed
		return
	}
	switch name := b.name(v); {
	case b.OnHeap(v):
		b.line(spelling + "& " + name + " = *" + b.allocate(value, t, true).text + ";")
	case value.isZero && cppSize(t) > largestTemporary:
		b.line(spelling + " " + name + ";")
		b.line("goZero(" + name + ");")
	case value.short != "":
		b.line(spelling + " " + name + value.short + ";")
	default:
		b.line(b.declaredType(value, t) + " " + name + " = " + value.text + ";")
	}
	b.declarations++
}

// declareFrom is declare for a value that is still syntax, which some variables need.
func (b *body) declareFrom(v *types.Var, value ast.Expr) {
	t := b.Type(v.Type())
	if b.closureOf(v) != nil {
		b.declareClosure(v)
	} else if literal := b.largeLiteral(value, t); literal != nil {
		b.declare(v, b.zero(t))
		b.fill(b.variable(v), literal, t)
	} else {
		b.declare(v, b.exprAs(value, t))
	}
}

func (b *body) fill(target code, literal *ast.CompositeLit, t types.Type) {
	for _, assignment := range b.stores(target, literal, t) {
		b.line(assignment.text)
	}
}

func (b *body) valueSpec(spec *ast.ValueSpec) {
	if len(spec.Values) > 0 {
		targets := make([]ast.Expr, len(spec.Names))
		for i, name := range spec.Names {
			targets[i] = name
		}
		b.assign(targets, spec.Values)
		return
	}
	for _, name := range spec.Names {
		if v := b.Var(name); v != nil && b.closureOf(v) == nil {
			b.declare(v, b.zero(b.Type(v.Type())))
		}
	}
}
