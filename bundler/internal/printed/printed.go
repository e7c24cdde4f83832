// Package printed warns where a program may print a name that one package cannot reproduce:
// the package of a library's type, or a type or embedded field that had to be renamed.
//
// Names get out through fmt's verbs (formats.go), through other standard packages and their
// errors (std.go), and through recovered panics (panics.go). flow.go and reads.go keep the
// warnings to the types that can get there and the texts that the program looks at.
package printed

import (
	"go/ast"
	"go/token"
	"go/types"
	"sync"

	"github.com/oigo-cp/oigo/bundler/internal/diag"
	"github.com/oigo-cp/oigo/bundler/internal/prune"
	"github.com/oigo-cp/oigo/bundler/internal/rename"
)

// A Report tells what a program prints under one choice of names.
type Report struct {
	Warnings []diag.Note
	// Renamed are the types and fields behind the warnings that would print right had they kept their names.
	Renamed []types.Object

	spelled map[*types.TypeName]bool
}

// Shows reports whether the name of a type that matches may be printed.
func (r Report) Shows(matches func(*types.TypeName) bool) bool {
	for name := range r.spelled {
		if matches(name) {
			return true
		}
	}
	// The search at a site stops at its first warning, so it may have missed the type.
	return len(r.Warnings) > 0
}

// Check reports on p under these names.
func Check(p *prune.Program, names *rename.Names) Report {
	c := checker{
		Program: p, names: names, spelled: map[*types.TypeName]bool{}, isFormat: map[ast.Expr]bool{}, called: map[*ast.Ident]bool{},
		flow:  sync.OnceValue(func() *flow { return newFlow(p) }),
		reads: sync.OnceValue(func() *reads { return newReads(p) }),
	}
	c.readsPanics = p.Uses("", "recover") && len(c.reads().recovers) > 0
	c.reflects = c.reflectedNames()
	for _, d := range p.Decls {
		c.current = d
		d.Inspect(func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.CallExpr:
				c.formatCall(n)
				c.stdCall(n)
			case *ast.TypeAssertExpr:
				c.assertion(n)
			}
			return true
		})
	}
	c.unknownFormats()
	c.stdValues()
	c.recoveredPanics()
	return Report{c.notes, c.renamed, c.spelled}
}

type checker struct {
	*prune.Program
	names   *rename.Names
	notes   []diag.Note
	renamed []types.Object
	spelled map[*types.TypeName]bool

	// Most programs need neither.
	flow  func() *flow
	reads func() *reads

	current     *prune.Decl
	reflects    shown // what the program asks package reflect for
	readsPanics bool
	isFormat    map[ast.Expr]bool
	computed    []*ast.CallExpr     // calls of the Printf family whose format is not constant
	called      map[*ast.Ident]bool // the uses of standard functions that are calls
}

// A site is a place that shows names.
type site struct {
	pos     token.Pos
	subject string
	// sometimes is set if the names show only when something goes wrong.
	sometimes bool
}

// warn warns of the first of the types for which a name prints differently.
func (c *checker) warn(at site, what shown, candidates ...types.Type) {
	for _, t := range candidates {
		change, certain := c.change(t, what)
		if change == "" {
			continue
		}
		verb := "may"
		if certain && !at.sometimes {
			verb = "will"
		}
		c.notes = append(c.notes, diag.At(c.Position(at.pos), "%s %s show %s", at.subject, verb, change))
		return
	}
}

var anyType = types.Universe.Lookup("any").Type()

func isAny(t types.Type) bool {
	iface, ok := t.Underlying().(*types.Interface)
	return ok && iface.Empty()
}

// valuesOf returns the types of a list of values, which may be one call with several results.
func valuesOf(info *types.Info, list []ast.Expr) (values []types.Type) {
	for _, e := range list {
		tuple, ok := info.TypeOf(e).(*types.Tuple)
		if !ok {
			values = append(values, info.TypeOf(e))
			continue
		}
		for v := range tuple.Variables() {
			values = append(values, v.Type())
		}
	}
	return values
}

// operandsOf returns the types of a call's arguments, and for a spread slice that of its elements.
func operandsOf(info *types.Info, call *ast.CallExpr) []types.Type {
	operands := valuesOf(info, call.Args)
	if last := len(operands) - 1; call.Ellipsis.IsValid() && operands[last] != nil {
		if slice, ok := operands[last].Underlying().(*types.Slice); ok {
			operands[last] = slice.Elem()
		} else if _, ok := operands[last].(*types.TypeParam); ok {
			operands[last] = anyType
		}
	}
	return operands
}

// parameterOf returns the type of the parameter that takes a call's ith operand, or nil.
func parameterOf(signature *types.Signature, i int) types.Type {
	params := signature.Params()
	if last := params.Len() - 1; signature.Variadic() && i >= last {
		if slice, ok := params.At(last).Type().Underlying().(*types.Slice); ok {
			return slice.Elem()
		}
	} else if i <= last {
		return params.At(i).Type()
	}
	return nil
}
