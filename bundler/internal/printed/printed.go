// Package printed finds the names of types and fields that a program can print. One package cannot
// keep them all: a library's type loses its package's name, and some names collide.
//
// Names get out through fmt's verbs (formats.go), through other standard packages and their
// errors (std.go), and through recovered panics (panics.go). flow.go keeps each such site to
// the types that can get there, and reads.go tells where its text goes.
//
// The analysis runs once, before anything is named. rename serves these names first, minify
// keeps them, and flatten restores those that fmt prints. Any other that differs is refused,
// unless it shows only on standard error (differences.go).
package printed

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"sync"

	"github.com/oigo-cp/oigo/bundler/internal/diag"
	"github.com/oigo-cp/oigo/bundler/internal/load"
	"github.com/oigo-cp/oigo/bundler/internal/prune"
)

// A Report lists the names that a program prints.
type Report struct {
	program *prune.Program
	sites   []site
	// possible are the names that a format would show if it came from outside the program.
	possible   []name
	tracebacks []diag.Note
}

// A site is a place that shows names.
type site struct {
	pos     token.Pos
	subject string
	names   []name
	use     use      // logged or read
	operand *operand // nil unless the names can be restored in its text
	// sometimes is set if the names show only when something goes wrong.
	sometimes bool
	// unqualified is set if a type's name shows without its package's.
	unqualified bool
}

// Find reports on p.
func Find(p *prune.Program) *Report {
	f := finder{
		Program: p, Report: &Report{program: p}, variadics: findVariadics(p),
		isFormat: map[ast.Expr]bool{}, called: map[*ast.Ident]bool{},
		flow:       sync.OnceValue(func() *flow { return newFlow(p) }),
		reads:      sync.OnceValue(func() *reads { return findReads(p) }),
		importsFmt: slices.ContainsFunc(p.StdUses, func(u prune.Use) bool { return u.Path() == "fmt" && load.IsGlobal(u.Obj) }),
	}
	if p.Uses("", "recover") {
		f.recovered = f.reads().panics
	}
	for _, d := range p.Decls {
		d.Inspect(func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.CallExpr:
				f.formatCall(n)
				f.stdCall(n)
			case *ast.TypeAssertExpr:
				f.assertion(n)
			}
			return true
		})
	}
	f.indirectFormats()
	f.computedFormats()
	f.stdValues()
	f.reflection()
	f.recoveredPanics()
	return f.Report
}

type finder struct {
	*prune.Program
	*Report
	variadics variadics

	// Most programs need neither.
	flow  func() *flow
	reads func() *reads

	importsFmt bool
	recovered  use // where the text of a recovered panic goes
	isFormat   map[ast.Expr]bool
	computed   []*ast.CallExpr     // calls of the Printf family whose format is not constant
	lookalikes []*ast.CallExpr     // calls of other functions with the same signature
	called     map[*ast.Ident]bool // the uses of standard functions that are calls
	reflected  []reflected
}

// add records a site, unless nothing but a crash can show its names.
func (f *finder) add(at site, names []name) {
	if len(names) > 0 && at.use >= logged {
		at.names = names
		f.sites = append(f.sites, at)
	}
}

var (
	anyType   = types.Universe.Lookup("any").Type()
	errorType = types.Universe.Lookup("error").Type()
)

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
