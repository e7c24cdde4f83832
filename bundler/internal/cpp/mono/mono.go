// Package mono gives each generic function one instance per list of type
// arguments, so that later stages see only concrete types.
package mono

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/source"
)

// Program holds the instances made so far.
type Program struct {
	*source.Program
	context      *types.Context
	instances    map[*types.Func][]*Func
	initializers map[*types.Initializer]*Func
	// LocalArgs holds, for a type declared inside a generic function, that function's type arguments.
	LocalArgs map[*types.TypeName][]types.Type
}

// Func is an instance of a function, or the initialiser of package-level variables.
type Func struct {
	Program *Program
	Package *source.Package
	// Syntax is Decl, or the initialiser's expression.
	Syntax ast.Node
	// Object and Decl are nil for an initialiser.
	Object    *types.Func
	Decl      *ast.FuncDecl
	TypeArgs  []types.Type
	Signature *types.Signature
	known     map[types.Type]types.Type
}

// New returns a program with no instances yet.
func New(program *source.Program) *Program {
	return &Program{
		Program:      program,
		context:      types.NewContext(),
		instances:    map[*types.Func][]*Func{},
		initializers: map[*types.Initializer]*Func{},
		LocalArgs:    map[*types.TypeName][]types.Type{},
	}
}

// Func returns the instance of a function or method. A method's type arguments are its receiver's.
func (p *Program) Func(obj *types.Func, args []types.Type) *Func {
	obj = obj.Origin()
	for _, fn := range p.instances[obj] {
		if slices.EqualFunc(fn.TypeArgs, args, types.Identical) {
			return fn
		}
	}
	pkg := p.PackageOf(obj)
	fn := &Func{Program: p, Package: pkg, Object: obj, Decl: pkg.Funcs[obj], TypeArgs: args, known: map[types.Type]types.Type{}}
	fn.Syntax = fn.Decl
	params := obj.Signature().TypeParams()
	if params == nil {
		params = obj.Signature().RecvTypeParams()
	}
	for i, arg := range args {
		fn.known[params.At(i)] = arg
	}
	fn.Signature = fn.Type(obj.Signature()).(*types.Signature)
	p.instances[obj] = append(p.instances[obj], fn)
	return fn
}

// Initializer returns the scope in which a package-level initialiser is evaluated.
func (p *Program) Initializer(pkg *source.Package, init *types.Initializer) *Func {
	if p.initializers[init] == nil {
		pkg, value := p.ValueOf(pkg, init)
		p.initializers[init] = &Func{Program: p, Package: pkg, Syntax: value}
	}
	return p.initializers[init]
}

// TypeOf returns the concrete type of e, or the invalid type if it has none.
func (f *Func) TypeOf(e ast.Expr) types.Type {
	if t := f.Package.Info.TypeOf(e); t != nil {
		return f.Type(t)
	}
	return types.Typ[types.Invalid]
}

// Underlying returns the underlying type of e.
func (f *Func) Underlying(e ast.Expr) types.Type { return f.TypeOf(e).Underlying() }

// Var returns the variable that e names or declares, if it is such a name.
func (f *Func) Var(e ast.Expr) *types.Var {
	if name := f.Name(e); name != nil && name.Name != "_" {
		if v, ok := f.Package.Info.ObjectOf(name).(*types.Var); ok && !v.IsField() {
			return v
		}
	}
	return nil
}

// Name returns the identifier in a plain or package-qualified name.
func (f *Func) Name(e ast.Expr) *ast.Ident {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		return e
	case *ast.SelectorExpr:
		if f.Package.Info.Selections[e] == nil {
			return e.Sel
		}
	}
	return nil
}

// Builtin returns the name of the built-in function that e denotes, or "".
func (f *Func) Builtin(e ast.Expr) string {
	if name := f.Name(e); name != nil {
		if builtin, ok := f.Package.Info.Uses[name].(*types.Builtin); ok {
			return builtin.Name()
		}
	}
	return ""
}

// IsType reports whether e denotes a type.
func (f *Func) IsType(e ast.Expr) bool { return f.Package.Info.Types[e].IsType() }

// Function returns the package-level function that e denotes, or nil.
func (f *Func) Function(e ast.Expr) *Func {
	switch index := ast.Unparen(e).(type) {
	case *ast.IndexExpr:
		e = index.X
	case *ast.IndexListExpr:
		e = index.X
	}
	name := f.Name(e)
	obj, ok := f.Package.Info.Uses[name].(*types.Func)
	if !ok {
		return nil
	}
	return f.Program.Func(obj, f.types(f.Package.Info.Instances[name].TypeArgs))
}

// IsGlobal reports whether v is a package-level variable.
func IsGlobal(v *types.Var) bool { return v.Kind() == types.PackageVar }

// Pointee returns what t points to, or t itself if it is not a pointer.
func Pointee(t types.Type) (types.Type, bool) {
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		return pointer.Elem(), true
	}
	return t, false
}
