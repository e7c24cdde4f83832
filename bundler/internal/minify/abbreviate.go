package minify

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// worthAbbreviating reports whether a predeclared type, true or false is used often
// enough to pay for a declaration that gives it a short name.
func worthAbbreviating(s *symbol) bool {
	name := s.obj.Name()
	_, isType := s.obj.(*types.TypeName)
	if !isType && name != "true" && name != "false" || name == "comparable" {
		return false
	}
	return len(s.idents)*(len(name)-1) > len("type a=\n"+name)+len(name)
}

// chooseDotImport imports with a dot the package where that saves most. One is the
// limit, since two may come to export the same name in the judge's Go.
func (r *renamer) chooseDotImport() {
	if slices.ContainsFunc(r.syntax.Imports, func(spec *ast.ImportSpec) bool { return r.info.PkgNameOf(spec).Name() == "." }) {
		return
	}
	for i, s := range r.symbols { // the most used come first
		name, ok := s.obj.(*types.PkgName)
		if !ok || s.name != "" || !r.canDotImport(name.Imported()) {
			continue
		}
		for _, id := range s.idents {
			if r.info.Uses[id] != nil {
				qualifier := r.index(id.Pos())
				r.tokens[qualifier].text, r.tokens[qualifier+1].text = "", ""
			}
		}
		r.nameImport(name, ".")
		r.reserve(name.Imported())
		r.symbols = slices.Delete(r.symbols, i, i+1)
		return
	}
}

// canDotImport reports whether none of the package's names is one that a declaration must have.
func (r *renamer) canDotImport(pkg *types.Package) bool {
	return !slices.ContainsFunc(r.symbols, func(s *symbol) bool {
		return token.IsExported(s.name) && pkg.Scope().Lookup(s.name) != nil
	})
}

func (r *renamer) nameImport(name *types.PkgName, short string) {
	for _, spec := range r.syntax.Imports {
		if r.info.PkgNameOf(spec) != name {
			continue
		}
		if spec.Name != nil {
			r.at(spec.Name.Pos()).text = short
		} else if short != name.Name() {
			r.at(spec.Path.Pos()).text = short + spec.Path.Value
		}
	}
}

// declareShortNames declares the new names of imports and predeclared identifiers.
func (r *renamer) declareShortNames() {
	for _, s := range r.symbols {
		if name, ok := s.obj.(*types.PkgName); ok {
			r.nameImport(name, s.name)
		}
		if s.obj.Pkg() != nil || s.name == s.obj.Name() {
			continue
		}
		keyword := token.CONST
		if _, isType := s.obj.(*types.TypeName); isType {
			keyword = token.TYPE
		}
		r.abbreviations[keyword] = append(r.abbreviations[keyword], lexeme{kind: token.IDENT, text: s.name + "=" + s.obj.Name()}, newline)
	}
}
