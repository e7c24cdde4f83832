package bundler

import (
	"cmp"
	"go/ast"

	"github.com/oigo-cp/oigo/bundler/internal/diag"
	"github.com/oigo-cp/oigo/bundler/internal/fit"
	"github.com/oigo-cp/oigo/bundler/internal/gofile"
	"github.com/oigo-cp/oigo/bundler/internal/linemap"
	"github.com/oigo-cp/oigo/bundler/internal/load"
	"github.com/oigo-cp/oigo/bundler/internal/minify"
)

// finish returns the most readable form of the Go file that is within the source limit.
func (b *bundle) finish(file *gofile.File, shorten minify.Options) (*Result, error) {
	written := file // with line directives, in the last form that was tried
	forms := []fit.Form{{Write: func() ([]byte, error) {
		readable, err := formatted(file)
		if err != nil {
			return nil, bundlerFault(cmp.Or(file.Verify(), err)) // the former names the user's line
		}
		return readable, nil
	}}}
	for _, level := range minify.Levels {
		forms = append(forms, fit.Form{Step: level.String(), Write: func() ([]byte, error) {
			shorten.Level = level
			short, err := minify.Source(file, shorten)
			written = file.With(short)
			return linemap.Strip(short), bundlerFault(err)
		}})
	}
	if b.Minify {
		forms = forms[len(forms)-1:]
	}
	source, warnings, err := fit.Within(b.SourceLimit, forms, func() []fit.Part { return partsOf(file) })
	if err == nil && written != file {
		err = bundlerFault(written.Verify())
	}
	b.warn(warnings...)
	return mappedResult(written.Src, source), err
}

// partsOf lists the declarations of a parsed file, each with the size of its code.
func partsOf(file *gofile.File) (parts []fit.Part) {
	text := file.Fset.File(file.Syntax.FileStart)
	add := func(name string, n ast.Node) {
		pos := text.Position(n.Pos())
		place := diag.Line(pos)
		if pos.Filename == linemap.Generated {
			place = "added by oigo"
		}
		parts = append(parts, fit.Part{Name: name + " (" + place + ")", Size: linemap.Size(file.Src[text.Offset(n.Pos()):text.Offset(n.End())])})
	}
	for _, decl := range file.Syntax.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			if decl.Recv != nil {
				add("method "+load.ReceiverName(decl)+"."+decl.Name.Name, decl)
			} else {
				add("func "+decl.Name.Name, decl)
			}
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				switch spec := spec.(type) {
				case *ast.TypeSpec:
					add("type "+spec.Name.Name, spec)
				case *ast.ValueSpec:
					add(decl.Tok.String()+" "+spec.Names[0].Name, spec)
				}
			}
		}
	}
	return parts
}
