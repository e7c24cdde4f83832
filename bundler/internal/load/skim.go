package load

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// skimmedSize is the size of source from which a package is skimmed: about 3,000 lines.
const skimmedSize = 96 << 10

// skim drops the bodies of a large library's functions that no chain of names leads to,
// so that the type checker spends no time on them. Names are compared by
// spelling alone, across all packages, which keeps more than pruning will.
//
// Pruning needs types, so it comes too late to save that time: with the 41,000 lines of
// codeforces-go's library, a bundle takes 0.15 s and not 0.30 s. Type errors in the dropped
// bodies go unseen, which is why small packages stay whole.
func (p *Program) skim() {
	for _, pkg := range p.Packages {
		size := 0
		for _, file := range pkg.Files {
			size += len(file.Text)
		}
		pkg.skimmed = pkg != p.Main && size >= skimmedSize
	}
	if !slices.ContainsFunc(p.Packages, func(pkg *Package) bool { return pkg.skimmed }) {
		return
	}
	s := skimmer{waiting: map[string][]func(){}, mentioned: map[string]bool{}, wanted: map[ast.Node]bool{}}
	var functions []*ast.FuncDecl
	for _, pkg := range p.Packages {
		aliases := aliasNames(pkg)
		for _, file := range pkg.Files {
			for _, decl := range file.Syntax.Decls {
				if pkg == p.Main {
					s.want(decl)
				} else if fn, ok := decl.(*ast.FuncDecl); ok {
					if pkg.skimmed {
						functions = append(functions, fn)
					}
					s.addFunc(fn, aliases)
				} else {
					s.addGen(decl.(*ast.GenDecl))
				}
			}
		}
	}
	s.run()
	for _, fn := range functions {
		if !s.wanted[fn] && fn.Body != nil && len(fn.Body.List) > 0 {
			fn.Body = nil
		}
	}
}

// isFromSkimming reports whether dropping bodies can cause the error.
func isFromSkimming(e types.Error) bool {
	return e.Soft && (strings.Contains(e.Msg, " imported ") || strings.Contains(e.Msg, "missing function body"))
}

type skimmer struct {
	waiting   map[string][]func() // what to do once a name is mentioned
	mentioned map[string]bool
	wanted    map[ast.Node]bool
	queue     []ast.Node
}

func (s *skimmer) want(n ast.Node) {
	if !s.wanted[n] {
		s.wanted[n] = true
		s.queue = append(s.queue, n)
	}
}

// wantAfter wants n once all the names have been mentioned.
func (s *skimmer) wantAfter(n ast.Node, names ...string) {
	switch {
	case len(names) == 0:
		s.want(n)
	case s.mentioned[names[0]]:
		s.wantAfter(n, names[1:]...)
	default:
		s.waiting[names[0]] = append(s.waiting[names[0]], func() { s.wantAfter(n, names[1:]...) })
	}
}

func (s *skimmer) addFunc(fn *ast.FuncDecl, aliases map[string]bool) {
	if fn.Recv == nil {
		if fn.Name.Name == "init" || HasDirective(fn.Doc, ExportDirective) {
			s.want(fn)
		}
		s.wantAfter(fn, fn.Name.Name)
		return
	}
	var names []string
	if receiver := ReceiverName(fn); !aliases[receiver] {
		names = append(names, receiver)
	}
	// The standard library can call an exported method that no code names.
	if !fn.Name.IsExported() {
		names = append(names, fn.Name.Name)
	}
	s.wantAfter(fn, names...)
}

func (s *skimmer) addGen(decl *ast.GenDecl) {
	for _, spec := range decl.Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			s.wantAfter(spec, spec.Name.Name)
		case *ast.ValueSpec:
			if decl.Tok == token.CONST || len(spec.Values) > 0 {
				s.want(spec)
			}
			for _, name := range spec.Names {
				s.wantAfter(spec, name.Name)
			}
		}
	}
}

func (s *skimmer) run() {
	for i := 0; i < len(s.queue); i++ {
		ast.Inspect(s.queue[i], func(n ast.Node) bool {
			if id, ok := n.(*ast.Ident); ok && !s.mentioned[id.Name] {
				s.mentioned[id.Name] = true
				for _, resume := range s.waiting[id.Name] {
					resume()
				}
			}
			return true
		})
	}
}

func aliasNames(pkg *Package) map[string]bool {
	aliases := map[string]bool{}
	for _, file := range pkg.Files {
		for _, decl := range file.Syntax.Decls {
			if gen, ok := decl.(*ast.GenDecl); ok && gen.Tok == token.TYPE {
				for _, spec := range gen.Specs {
					if spec := spec.(*ast.TypeSpec); spec.Assign.IsValid() {
						aliases[spec.Name.Name] = true
					}
				}
			}
		}
	}
	return aliases
}

// ReceiverName returns the type name that a method's receiver is written with.
func ReceiverName(method *ast.FuncDecl) string {
	for n := range ast.Preorder(method.Recv.List[0].Type) {
		if id, ok := n.(*ast.Ident); ok {
			return id.Name
		}
	}
	return ""
}
