package escape

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/bundler/cpp/internal/mono"
)

// Func is a function instance with an index of its local variables.
type Func struct {
	*mono.Func
	analysis  *Analysis
	parents   map[ast.Node]ast.Node
	variables map[*types.Var]*variable
	captures  map[*ast.FuncLit][]*types.Var
	hasGoto   bool
}

// variable is how one local variable is used.
type variable struct {
	uses []*ast.Ident
	// writes are the statements and fmt calls that change it after its declaration.
	writes    []ast.Node
	addresses []ast.Expr
	// capturers are the function literals between its declaration and a use.
	capturers      []*ast.FuncLit
	writtenInFunc  bool // by one of its capturers
	scanned        bool
	value          ast.Expr // what its declaration gives it
	declaredBy     ast.Node // the statement, or the loop for a variable of a loop header
	declaredAsZero bool
}

// Func returns the index of fn.
func (a *Analysis) Func(fn *mono.Func) *Func {
	if a.funcs[fn] == nil {
		f := &Func{
			Func: fn, analysis: a, parents: map[ast.Node]ast.Node{},
			variables: map[*types.Var]*variable{}, captures: map[*ast.FuncLit][]*types.Var{},
		}
		a.funcs[fn] = f
		f.index()
	}
	return a.funcs[fn]
}

func (f *Func) facts(v *types.Var) *variable {
	if f.variables[v] == nil {
		f.variables[v] = &variable{}
	}
	return f.variables[v]
}

func (f *Func) index() {
	var names []*ast.Ident
	ast.PreorderStack(f.Syntax, nil, func(node ast.Node, stack []ast.Node) bool {
		if len(stack) > 0 {
			f.parents[node] = stack[len(stack)-1]
		}
		switch node := node.(type) {
		case *ast.Ident:
			names = append(names, node)
		case *ast.BranchStmt:
			f.hasGoto = f.hasGoto || node.Tok == token.GOTO
		}
		return true
	})
	for _, name := range names {
		v := f.Var(name)
		if v == nil || mono.IsGlobal(v) {
			continue
		}
		if f.Package.Info.Defs[name] == v {
			f.noteDeclaration(name, f.facts(v))
		} else {
			f.noteUse(name, v)
		}
	}
	for v, facts := range f.variables {
		f.adoptClosure(v, facts)
	}
}

func (f *Func) noteDeclaration(name *ast.Ident, facts *variable) {
	facts.declaredBy = f.parents[name]
	switch parent := f.parents[name].(type) {
	case *ast.AssignStmt:
		if len(parent.Lhs) == len(parent.Rhs) {
			facts.value = parent.Rhs[slices.Index(parent.Lhs, ast.Expr(name))]
		}
		if loop, ok := f.parents[parent].(*ast.ForStmt); ok {
			facts.declaredBy = loop
		}
	case *ast.ValueSpec:
		facts.declaredBy, facts.declaredAsZero = f.parents[f.parents[parent]], len(parent.Values) == 0
		if len(parent.Names) == len(parent.Values) {
			facts.value = parent.Values[slices.Index(parent.Names, name)]
		}
	}
}

func (f *Func) noteUse(name *ast.Ident, v *types.Var) {
	facts := f.facts(v)
	facts.uses = append(facts.uses, name)
	captured := false
	for node := f.parents[name]; node != nil && !contains(node, v.Pos()); node = f.parents[node] {
		if literal, ok := node.(*ast.FuncLit); ok {
			captured = true
			if !slices.Contains(f.captures[literal], v) {
				f.captures[literal] = append(f.captures[literal], v)
				facts.capturers = append(facts.capturers, literal)
			}
		}
	}
	address, write := f.useOfPlace(name)
	if address != nil && f.isScanTarget(address) {
		address, write, facts.scanned = nil, f.parents[address], true
	}
	if address != nil {
		facts.addresses = append(facts.addresses, address)
	}
	if write != nil {
		facts.writes = append(facts.writes, write)
		facts.writtenInFunc = facts.writtenInFunc || captured
	}
}

func contains(node ast.Node, pos token.Pos) bool { return node.Pos() <= pos && pos < node.End() }

// useOfPlace climbs from an addressable expression through its fields and array
// elements, to what takes the address or to the statement that assigns. A read gives neither.
func (f *Func) useOfPlace(place ast.Expr) (address ast.Expr, write ast.Node) {
	_, isArray := f.Underlying(place).(*types.Array)
	_, isPointer := mono.Pointee(f.TypeOf(place))
	switch parent := f.parents[place].(type) {
	case *ast.ParenExpr:
		return f.useOfPlace(parent)
	case *ast.UnaryExpr:
		if parent.Op == token.AND {
			return parent, nil
		}
	case *ast.SliceExpr:
		if isArray {
			return parent, nil
		}
	case *ast.IndexExpr:
		if isArray && parent.X == place {
			return f.useOfPlace(parent)
		}
	case *ast.SelectorExpr:
		if method, ok := f.Method(parent); ok {
			if !isPointer && f.takesAddress(parent, method) {
				return parent, nil
			}
		} else if !isPointer && f.staysInside(parent) {
			return f.useOfPlace(parent)
		}
	case *ast.AssignStmt:
		if slices.Contains(parent.Lhs, place) {
			return nil, parent
		}
	case *ast.IncDecStmt:
		return nil, parent
	case *ast.RangeStmt:
		if parent.X != place {
			return nil, parent
		}
	}
	return nil, nil
}

// staysInside reports whether a selected field lies in the struct it is selected from.
func (f *Func) staysInside(field *ast.SelectorExpr) bool {
	_, indirect := mono.FollowFields(f.TypeOf(field.X), f.Package.Info.Selections[field].Index())
	return !indirect
}

// takesAddress reports whether a method's receiver points into the value it is selected from.
func (f *Func) takesAddress(selector *ast.SelectorExpr, method mono.Method) bool {
	owner, indirect := mono.FollowFields(f.TypeOf(selector.X), method.Path)
	_, isPointer := mono.Pointee(owner)
	return method.ByPointer && !indirect && (!isPointer || len(method.Path) == 0)
}

// isScanTarget reports whether address goes straight to a Scan function of fmt,
// which stores through it and forgets it, unless a Scan method takes over.
func (f *Func) isScanTarget(address ast.Expr) bool {
	call, ok := f.parents[address].(*ast.CallExpr)
	_, isUnary := address.(*ast.UnaryExpr)
	if _, isDeferred := f.parents[call].(*ast.DeferStmt); !ok || !isUnary || isDeferred {
		return false
	}
	callee := f.Function(call.Fun)
	return callee != nil && IsScan(callee) && types.NewMethodSet(f.TypeOf(address)).Len() == 0
}

// IsScan reports whether fn is of fmt's Scan family.
func IsScan(fn *mono.Func) bool {
	return fn.Package.Types.Path() == "fmt" && fn.Object.Exported() && strings.Contains(strings.ToLower(fn.Object.Name()), "scan")
}

// Stable reports whether no call can change the local variable v.
func (f *Func) Stable(v *types.Var) bool {
	facts := f.facts(v)
	return len(facts.addresses) == 0 && !facts.writtenInFunc && !facts.scanned
}

// Unchanged reports whether v always has the value that it was declared with.
func (f *Func) Unchanged(v *types.Var) bool {
	return len(f.facts(v).addresses) == 0 && len(f.facts(v).writes) == 0
}

// Uses returns the places that name v, other than its declaration.
func (f *Func) Uses(v *types.Var) []*ast.Ident { return f.facts(v).uses }

// Parent returns the node directly above node.
func (f *Func) Parent(node ast.Node) ast.Node { return f.parents[node] }

// HasGoto reports whether the function has a goto statement.
func (f *Func) HasGoto() bool { return f.hasGoto }
