package minify

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// A symbol is one declaration and the identifiers that name it.
type symbol struct {
	obj    types.Object
	idents []*ast.Ident
	homes  []*scope // where it is declared: several for the variable of a type switch
	passes []*scope // the scopes between a use and its home, which must not declare its name
	name   string   // empty until chosen
}

type scope struct {
	declared map[string]bool
	passing  map[string]bool // names of outer symbols that are used inside
	lowest   int             // every short name before this one is taken here
}

// A renamer gives the shortest names to the symbols used most. Two symbols share a
// name whenever neither is used where the other would hide it.
type renamer struct {
	*program
	symbols []*symbol
	byKey   map[symbolKey]*symbol
	scopes  map[*types.Scope]*scope
	passed  map[symbolInScope]bool
	members map[string][]*ast.Ident // the program's own fields and methods, by name
	// reserved are names that no new one may have, wherever it is declared.
	reserved map[string]bool
	repeated map[string]bool // names that must stay, by reserveRepeated
}

// A symbolKey tells declarations apart: the program's by position, predeclared ones by name.
type symbolKey struct {
	pos  token.Pos
	name string
}

type symbolInScope struct {
	symbol *symbol
	scope  *scope
}

func newRenamer(p *program) *renamer {
	r := &renamer{
		program: p, byKey: map[symbolKey]*symbol{}, scopes: map[*types.Scope]*scope{}, passed: map[symbolInScope]bool{},
		members: map[string][]*ast.Ident{}, reserved: map[string]bool{}, repeated: map[string]bool{},
	}
	for _, spec := range p.syntax.Imports {
		if name := p.info.PkgNameOf(spec); name.Name() == "." {
			r.reserve(name.Imported())
		}
	}
	ast.PreorderStack(p.syntax, nil, func(n ast.Node, around []ast.Node) bool {
		switch n := n.(type) {
		case *ast.Ident:
			r.collect(n, around)
		case *ast.GenDecl:
			r.reserveRepeated(n)
		case *ast.TypeSwitchStmt:
			r.collectSwitchVariable(n)
		case *ast.ReturnStmt:
			if n.Results == nil {
				r.collectBareReturn(around)
			}
		}
		return true
	})
	for _, s := range r.symbols {
		if r.repeated[s.obj.Name()] {
			r.assign(s, s.obj.Name())
		}
	}
	slices.SortStableFunc(r.symbols, func(a, b *symbol) int { return cmp.Compare(len(b.idents), len(a.idents)) })
	return r
}

func (r *renamer) reserve(dotImported *types.Package) {
	for _, name := range dotImported.Scope().Names() {
		if token.IsExported(name) {
			r.reserved[name] = true
		}
	}
}

// reserveRepeated keeps a name that a constant's own value mentions, as in "const (x = x; y)":
// that one identifier means the outer x for x, and the inner x when it is repeated for y.
func (r *renamer) reserveRepeated(decl *ast.GenDecl) {
	if decl.Tok != token.CONST {
		return
	}
	mentioned := map[string]bool{}
	for _, spec := range decl.Specs {
		spec := spec.(*ast.ValueSpec)
		if spec.Values != nil {
			mentioned = map[string]bool{}
		}
		for n := range ast.Preorder(spec) {
			if id, ok := n.(*ast.Ident); ok && r.info.Uses[id] != nil {
				mentioned[id.Name] = true
			}
		}
		for _, id := range spec.Names {
			if mentioned[id.Name] {
				r.reserved[id.Name], r.repeated[id.Name] = true, true
			}
		}
	}
}

// scopeOf returns the state of a scope. The universe, package and file count as one.
func (r *renamer) scopeOf(s *types.Scope) *scope {
	if s == types.Universe || s.Parent() == r.pkg.Scope() {
		s = r.pkg.Scope()
	}
	if r.scopes[s] == nil {
		r.scopes[s] = &scope{declared: map[string]bool{}, passing: map[string]bool{}}
	}
	return r.scopes[s]
}

func (r *renamer) isTopLevel(s *symbol) bool { return s.homes[0] == r.scopeOf(r.pkg.Scope()) }

func (r *renamer) symbolOf(obj types.Object, home *types.Scope) *symbol {
	key := symbolKey{obj.Pos(), obj.Name()}
	s := r.byKey[key]
	if s == nil {
		s = &symbol{obj: obj}
		r.byKey[key] = s
		r.symbols = append(r.symbols, s)
	}
	if home := r.scopeOf(home); !slices.Contains(s.homes, home) {
		s.homes = append(s.homes, home)
	}
	return s
}

func (r *renamer) collect(id *ast.Ident, around []ast.Node) {
	obj := cmp.Or(r.info.Uses[id], r.info.Defs[id]) // an embedded field counts as its type
	if obj == nil || id.Name == "_" || id.Name == "." || r.dropped(id) || obj.Pkg() != nil && obj.Pkg() != r.pkg {
		return
	}
	home := obj.Parent()
	if home == nil {
		if obj.Pkg() != nil && isMember(obj) {
			r.members[id.Name] = append(r.members[id.Name], id)
		}
		return
	}
	s := r.symbolOf(obj, home)
	s.idents = append(s.idents, id)
	if _, isLabel := obj.(*types.Label); !isLabel { // labels have scopes of their own
		r.pass(s, around)
	}
}

func isMember(obj types.Object) bool {
	switch obj := obj.(type) {
	case *types.Var:
		return obj.IsField()
	case *types.Func:
		return obj.Signature().Recv() != nil
	}
	return false
}

// pass records a use of s inside the nodes.
func (r *renamer) pass(s *symbol, around []ast.Node) {
	for _, n := range slices.Backward(around) {
		if signature := signatureOf(n); signature != nil {
			n = signature
		}
		if r.info.Scopes[n] == nil {
			continue
		}
		inside := r.scopeOf(r.info.Scopes[n])
		if slices.Contains(s.homes, inside) {
			return
		}
		if !r.passed[symbolInScope{s, inside}] {
			r.passed[symbolInScope{s, inside}] = true
			s.passes = append(s.passes, inside)
		}
	}
}

func signatureOf(n ast.Node) *ast.FuncType {
	switch n := n.(type) {
	case *ast.FuncDecl:
		return n.Type
	case *ast.FuncLit:
		return n.Type
	}
	return nil
}

func (r *renamer) collectSwitchVariable(stmt *ast.TypeSwitchStmt) {
	assign, ok := stmt.Assign.(*ast.AssignStmt)
	if !ok {
		return
	}
	for i, clause := range stmt.Body.List {
		if s := r.symbolOf(r.info.Implicits[clause], r.info.Scopes[clause]); i == 0 {
			s.idents = append(s.idents, assign.Lhs[0].(*ast.Ident))
		}
	}
}

// collectBareReturn counts a return as a use of the named results, which must not be hidden there.
func (r *renamer) collectBareReturn(around []ast.Node) {
	for _, n := range slices.Backward(around) {
		signature := signatureOf(n)
		if signature == nil {
			continue
		}
		if signature.Results != nil {
			for _, field := range signature.Results.List {
				for _, id := range field.Names {
					if obj := r.info.Defs[id]; id.Name != "_" {
						r.pass(r.symbolOf(obj, obj.Parent()), around)
					}
				}
			}
		}
		return
	}
}

// renameLocals shortens the names declared in functions, but for types, which may be printed.
func (r *renamer) renameLocals() {
	for _, s := range r.symbols {
		_, isType := s.obj.(*types.TypeName)
		_, isTypeParam := s.obj.Type().(*types.TypeParam)
		if r.isTopLevel(s) || isType && !isTypeParam {
			r.assign(s, s.obj.Name())
		}
	}
	r.nameTheRest()
}

// renameAll shortens every name that the program cannot observe.
func (r *renamer) renameAll(kept observed) {
	embedded := r.renameMembers(kept)
	for _, s := range r.symbols {
		switch {
		case s.name != "":
		case embedded[s.obj] != "":
			r.assign(s, embedded[s.obj])
		case kept.keeps(s.obj), s.obj.Pkg() == nil && !worthAbbreviating(s):
			r.assign(s, s.obj.Name())
		}
	}
	r.chooseDotImport()
	r.nameTheRest()
	r.declareShortNames()
}

func (r *renamer) nameTheRest() {
	for _, s := range r.symbols {
		if s.name != "" {
			continue
		}
		home := s.homes[0]
		for r.isTaken(home, shortName(home.lowest)) {
			home.lowest++
		}
		n := home.lowest
		for !r.fits(s, shortName(n)) {
			n++
		}
		r.assign(s, shortName(n))
	}
}

func (r *renamer) isTaken(s *scope, name string) bool {
	return s.declared[name] || s.passing[name] || r.reserved[name] || isReservedWord(name)
}

func (r *renamer) fits(s *symbol, name string) bool {
	return !slices.ContainsFunc(s.homes, func(home *scope) bool { return r.isTaken(home, name) }) &&
		!slices.ContainsFunc(s.passes, func(inside *scope) bool { return inside.declared[name] })
}

func (r *renamer) assign(s *symbol, name string) {
	s.name = name
	for _, home := range s.homes {
		home.declared[name] = true
	}
	for _, inside := range s.passes {
		inside.passing[name] = true
	}
	r.write(s.idents, name)
}

func (p *program) write(idents []*ast.Ident, name string) {
	for _, id := range idents {
		p.at(id.Pos()).text = name
	}
}
