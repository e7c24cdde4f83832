// Package build turns type-checked Go into ir, one function at a time, as the optimiser asks for them.
//
// It works on syntax, not on go/ssa, which has another order of evaluation than Go's
// compiler and loses loops, names and comments. It knows nothing of the whole program:
// what has no translation becomes an Unsupported expression, which matters only if it is reached.
package build

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/mono"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/source"
)

// Names give what fmt prints for the types and fields that bundling renamed.
type Names struct{ Types, Fields map[string]string }

// Program holds the functions and variables that have been asked for.
type Program struct {
	*mono.Program
	// TracesPanics asks for Go's whole message at a panic, and for the positions of operations.
	TracesPanics bool
	names        Names
	funcs        map[*mono.Func]*ir.Func
	unbuilt      map[*ir.Func]bool
	sources      map[*ir.Func]*mono.Func
	globals      map[types.Object]*ir.Var
	setters      map[*types.Initializer]*ir.Func
	helpers      map[helperKey]*ir.Func
	typeIDs      typeutil.Map
	// Docs holds the comments of the user's package-level names and fields, by where they are declared.
	Docs     map[token.Pos][]string
	comments []*ast.Comment
}

// New returns a program of which nothing is built yet.
func New(instances *mono.Program, names Names) *Program {
	p := &Program{
		Program: instances, names: names,
		funcs: map[*mono.Func]*ir.Func{}, unbuilt: map[*ir.Func]bool{}, sources: map[*ir.Func]*mono.Func{},
		globals: map[types.Object]*ir.Var{}, setters: map[*types.Initializer]*ir.Func{}, helpers: map[helperKey]*ir.Func{},
	}
	p.indexComments()
	return p
}

func (p *Program) isUsers(obj types.Object) bool { return obj.Pkg() == p.Main.Types }

// function returns the function for an instance, with its body not yet built.
func (p *Program) function(instance *mono.Func) *ir.Func {
	if target, ok := source.Directive(instance.Decl, "link"); ok && instance.Package != p.Main {
		path, name, _ := strings.Cut(target, ".")
		return p.Library(path, name)
	}
	if p.funcs[instance] == nil {
		p.funcs[instance] = p.declare(instance)
	}
	return p.funcs[instance]
}

func (p *Program) declare(instance *mono.Func) *ir.Func {
	obj := instance.Object
	fn := &ir.Func{
		Name: obj.Name(), Object: obj, Pos: obj.Pos(), Result: ir.ResultOf(instance.Signature),
		IsUsers: p.isUsers(obj), Operands: operandsOf(instance), Doc: p.Docs[obj.Pos()],
	}
	if receiver := obj.Signature().Recv(); receiver != nil {
		base, _ := mono.Pointee(receiver.Type())
		fn.Name = types.Unalias(base).(*types.Named).Obj().Name() + "_" + fn.Name
	}
	for _, param := range parametersOf(obj.Signature()) {
		fn.Params = append(fn.Params, variableFor(param, instance.Type(param.Type())))
	}
	p.unbuilt[fn], p.sources[fn] = true, instance
	return fn
}

func parametersOf(signature *types.Signature) []*types.Var {
	params := slices.Collect(signature.Params().Variables())
	if signature.Recv() != nil {
		return slices.Insert(params, 0, signature.Recv())
	}
	return params
}

func variableFor(v *types.Var, t types.Type) *ir.Var {
	if v.Name() == "_" {
		return ir.Temp(t)
	}
	return &ir.Var{Name: v.Name(), Type: t}
}

// operandsOf reads the //oigo:operands directive of a function of fmt, or else of its file.
func operandsOf(instance *mono.Func) ir.Operands {
	if instance.Package.Types.Path() != "fmt" {
		return ir.AnyOperand
	}
	switch set, _ := instance.Package.Directive(instance.Decl, "operands"); set {
	case "any":
		return ir.AnyOperand
	case "scanned":
		return ir.Scanned
	}
	return ir.Printed
}

// Library returns a function of the standard library, exported or not.
func (p *Program) Library(path, name string, typeArgs ...types.Type) *ir.Func {
	return p.function(p.Func(p.Import(path).Types.Scope().Lookup(name).(*types.Func), typeArgs))
}

// Build gives fn its body, unless it has that already.
func (p *Program) Build(fn *ir.Func) {
	if p.unbuilt[fn] {
		delete(p.unbuilt, fn)
		p.newBuilder(p.sources[fn], fn).declaration()
	}
}

// Copy returns a new function from the same source as fn, already built. It returns nil if fn has no source.
func (p *Program) Copy(fn *ir.Func) *ir.Func {
	instance := p.sources[fn]
	if instance == nil || instance.Decl == nil {
		return nil
	}
	if _, isExtern := source.Directive(instance.Decl, "extern"); isExtern {
		return nil
	}
	copied := p.declare(instance)
	p.Build(copied)
	return copied
}

// TypeArgs returns the type arguments of an instance of a generic function.
func (p *Program) TypeArgs(fn *ir.Func) []types.Type {
	if instance := p.sources[fn]; instance != nil {
		return instance.TypeArgs
	}
	return nil
}

// Entry returns the user's main function, or else the functions that a library task's judge calls.
func (p *Program) Entry() (main *ir.Func, exports []*ir.Func, err error) {
	for _, decl := range p.Main.Files[0].Decls {
		if decl, ok := decl.(*ast.FuncDecl); ok {
			if directive, ok := source.Directive(decl, "export"); ok {
				instance := p.Func(p.Main.Info.Defs[decl.Name].(*types.Func), nil)
				fn := p.function(instance)
				if fn.Bridge, err = p.bridge(instance, directive, false); err != nil {
					return nil, nil, &ir.Refusal{Pos: decl.Pos(), Reason: err.Error()}
				}
				exports = append(exports, fn)
			}
		}
	}
	if len(exports) > 0 {
		return nil, exports, nil
	}
	obj, ok := p.Main.Types.Scope().Lookup("main").(*types.Func)
	if !ok {
		return nil, nil, &ir.Refusal{Pos: p.Main.Files[0].Name.Pos(), Reason: "there is no main function, and no function has an //oigo:export directive"}
	}
	return p.function(p.Func(obj, nil)), nil, nil
}
