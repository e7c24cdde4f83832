package bundler

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/diag"
	"github.com/oigo-cp/oigo/bundler/internal/gofile"
	"github.com/oigo-cp/oigo/bundler/internal/linemap"
	"github.com/oigo-cp/oigo/bundler/internal/load"
	"github.com/oigo-cp/oigo/bundler/internal/minify"
)

// fit returns the most readable form of the file that is within the source limit.
func (b *bundle) fit(file *gofile.File, shorten minify.Options) (*Result, error) {
	levels := []minify.Level{minify.Everything}
	var readable []byte
	if !b.Minify {
		var err error
		if readable, err = formatted(file); err != nil {
			return nil, bundlerFault(cmp.Or(file.Verify(), err)) // the former names the user's line
		}
		if b.fits(readable) {
			return mappedResult(file.Src, readable), nil
		}
		levels = minify.Levels
	}
	var steps []string
	var source []byte
	for _, shorten.Level = range levels {
		short, err := minify.Source(file, shorten)
		if err != nil {
			return nil, bundlerFault(err)
		}
		steps = append(steps, shorten.Level.String())
		if source = linemap.Strip(short); !b.fits(source) {
			continue
		}
		if !b.Minify {
			b.warn(diag.Note{Message: fmt.Sprintf("the file had %d bytes, over the limit of %d; %s to reach %d",
				len(readable), b.SourceLimit, strings.Join(steps, ", then "), len(source))})
		}
		return mappedResult(short, source), bundlerFault(file.With(short).Verify())
	}
	return nil, diag.Refuse(token.Position{}, "even minified, the file has %d bytes, over the limit of %d; its largest parts, before minifying:%s",
		len(source), b.SourceLimit, largestParts(file))
}

func (b *bundle) fits(source []byte) bool {
	return b.SourceLimit == 0 || int64(len(source)) <= b.SourceLimit
}

const partsShown = 5

// largestParts lists the declarations of a parsed file with the most code, a line each.
func largestParts(file *gofile.File) string {
	type part struct {
		name string
		pos  token.Position
		size int
	}
	var parts []part
	text := file.Fset.File(file.Syntax.FileStart)
	add := func(name string, n ast.Node) {
		code := file.Src[text.Offset(n.Pos()):text.Offset(n.End())]
		parts = append(parts, part{name, file.Fset.Position(n.Pos()), linemap.Size(code)})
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
	slices.SortStableFunc(parts, func(a, b part) int { return cmp.Compare(b.size, a.size) })
	var list strings.Builder
	for _, p := range parts[:min(len(parts), partsShown)] {
		place := diag.Line(p.pos)
		if p.pos.Filename == linemap.Generated {
			place = "added by oigo"
		}
		fmt.Fprintf(&list, "\n\t%8s  %s (%s)", diag.Bytes(int64(p.size)), p.name, place)
	}
	return list.String()
}
