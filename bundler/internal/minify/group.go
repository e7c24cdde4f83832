package minify

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/load"
)

var newline = lexeme{kind: token.SEMICOLON, text: "\n"}

func word(kind token.Token) lexeme { return lexeme{kind: kind, text: kind.String()} }

// groupDeclarations gathers the top-level imports, types, constants and variables under
// one keyword each. Variables keep their order. It moves tokens, so it comes last.
func (p *program) groupDeclarations() {
	groups := p.abbreviations
	var counted, rest []lexeme
	next := p.index(p.syntax.Name.End()) + 1
	out := slices.Clone(p.tokens[:next])
	for _, decl := range p.syntax.Decls {
		end := min(p.index(decl.End())+1, len(p.tokens))
		switch group, ok := decl.(*ast.GenDecl); {
		case !ok:
			rest = append(rest, p.tokens[next:end]...) // with the directives ahead of it
		case p.countsPosition(group):
			counted = append(append(counted, p.tokens[p.index(group.Pos()):p.index(group.End())]...), newline)
		default:
			for _, l := range p.tokens[next:p.index(group.Pos())] {
				if _, ok := l.linkname(); ok {
					rest = append(rest, l)
				}
			}
			for _, spec := range group.Specs {
				groups[group.Tok] = append(append(groups[group.Tok], p.tokens[p.index(spec.Pos()):p.index(spec.End())]...), newline)
			}
		}
		next = end
	}
	for _, keyword := range []token.Token{token.IMPORT, token.TYPE, token.CONST, token.VAR} {
		if keyword == token.VAR { // in early Go 1.22, a variable waits for a constant below it
			out = append(out, counted...)
		}
		specs := groups[keyword]
		switch {
		case specs == nil:
		case slices.Index(specs, newline) == len(specs)-1:
			out = slices.Concat(out, []lexeme{word(keyword)}, specs)
		default:
			out = slices.Concat(out, []lexeme{word(keyword), word(token.LPAREN)}, specs, []lexeme{word(token.RPAREN), newline})
		}
	}
	p.tokens = append(out, rest...)
}

// countsPosition reports whether a constant in the declaration depends on its place in it.
func (p *program) countsPosition(decl *ast.GenDecl) bool {
	if decl.Tok != token.CONST {
		return false
	}
	for n := range ast.Preorder(decl) {
		if id, ok := n.(*ast.Ident); ok && p.info.Uses[id] == types.Universe.Lookup("iota") {
			return true
		}
	}
	return false
}

// embeds reports whether a directive ties top-level declarations to their places.
func (p *program) embeds() bool {
	return slices.ContainsFunc(p.tokens, func(l lexeme) bool { return strings.HasPrefix(l.text, "//go:embed") })
}

// linkname returns the name that a //go:linkname directive binds. It may stand anywhere in the file.
func (l lexeme) linkname() (name string, ok bool) {
	argument, ok := strings.CutPrefix(l.text, load.LinknameDirective+" ")
	name, _, _ = strings.Cut(argument, " ")
	return name, ok
}
