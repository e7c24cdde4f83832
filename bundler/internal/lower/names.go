package lower

import (
	"fmt"
	"go/ast"
	"go/scanner"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"unicode"
	"unicode/utf8"
)

// fresh returns a name like base that nothing in the file has, and reserves it.
func (f *file) fresh(base string) string {
	name := f.unused(base)
	f.taken[name] = true
	return name
}

// unused is fresh without the reserving, for a name whose scope holds no other new name like it.
func (f *file) unused(base string) string {
	name := base
	for n := 2; f.taken[name] || types.Universe.Lookup(name) != nil; n++ {
		name = base + strconv.Itoa(n)
	}
	return name
}

func capitalize(name string) string {
	first, size := utf8.DecodeRuneInString(name)
	return string(unicode.ToUpper(first)) + name[size:]
}

// scopeAt returns the innermost scope at pos; token.NoPos means the top level.
func (f *file) scopeAt(pos token.Pos) *types.Scope {
	if scope := f.Pkg.Scope().Innermost(pos); scope != nil {
		return scope
	}
	return f.Info.Scopes[f.Syntax]
}

// reach arranges for obj's name to mean obj at pos, by marking what hides it there
// for renaming. It reports false if obj is not in scope at all.
func (f *file) reach(obj types.Object, pos token.Pos) bool {
	var hiders []types.Object
	for scope := f.scopeAt(pos); scope != nil; scope = scope.Parent() {
		var found types.Object
		if scope, found = scope.LookupParent(obj.Name(), pos); found == nil {
			break
		}
		if found == obj {
			f.hiders = append(f.hiders, hiders...)
			return true
		}
		hiders = append(hiders, found)
	}
	return false
}

// code formats generated code for pos, where the predeclared names in format must keep their meaning.
func (f *file) code(pos token.Pos, format string, args ...any) string {
	f.reachPredeclared(pos, format)
	return fmt.Sprintf(format, args...)
}

func (f *file) reachPredeclared(pos token.Pos, code string) {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(code)), []byte(code), nil, 0)
	for _, tok, name := s.Scan(); tok != token.EOF; _, tok, name = s.Scan() {
		if obj := types.Universe.Lookup(name); tok == token.IDENT && obj != nil {
			f.reach(obj, pos)
		}
	}
}

// renameHiders drops the pass's changes and instead renames the declarations that
// were in their way. The pass then runs again.
func (f *file) renameHiders() {
	f.dropChanges()
	f.refusals = nil
	// The variables of a type switch are several objects with one position.
	renamed := map[token.Pos]string{}
	for _, obj := range f.hiders {
		if renamed[obj.Pos()] != "" {
			continue
		}
		renamed[obj.Pos()] = f.fresh(obj.Name())
		if _, isImport := obj.(*types.PkgName); isImport || f.isEmbedded(obj) {
			f.refuse(obj.Pos(), "%s", f.cannotWrite(obj.Name()+" hides a name that is needed there; rename it"))
		} else if _, defined := obj.Type().(*types.Named); defined && isTypeName(obj) {
			f.noteNewName(obj, renamed[obj.Pos()])
		}
	}
	for n := range ast.Preorder(f.Syntax) {
		if id, ok := n.(*ast.Ident); ok {
			declared := id.Pos()
			if obj := f.Info.Uses[id]; obj != nil && obj.Pkg() == f.Pkg {
				declared = obj.Pos()
			}
			if name := renamed[declared]; name != "" {
				f.replaceNode(id, name)
			}
		}
	}
}

func isTypeName(obj types.Object) bool {
	_, ok := obj.(*types.TypeName)
	return ok
}

// isEmbedded reports whether a struct embeds the type, which makes its name a field's too.
func (f *file) isEmbedded(obj types.Object) bool {
	if !isTypeName(obj) {
		return false
	}
	for id, field := range f.Info.Defs {
		if field != nil && f.Info.Uses[id] == obj && field != obj {
			return true
		}
	}
	return false
}

// prependToBody starts a loop's body with a statement that declares the given names.
func (f *file) prependToBody(body *ast.BlockStmt, statement string, declared ...string) {
	scope := f.Info.Scopes[body]
	if slices.ContainsFunc(declared, func(name string) bool { return scope.Lookup(name) != nil }) {
		statement += " {"
		f.Before(body.Rbrace, "};")
	}
	f.After(body.Lbrace+1, " "+statement)
}

// noteNewName records that a type of the user's is renamed.
func (f *file) noteNewName(obj types.Object, name string) {
	f.renamed = append(f.renamed, RenamedType{Declared: f.Fset.Position(obj.Pos()), Name: obj.Name(), NewName: name})
}
