package flatten

import (
	"go/ast"
	"go/build/constraint"
	"go/token"
	"slices"
	"sort"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/edit"
	"github.com/oigo-cp/oigo/bundler/internal/load"
	"github.com/oigo-cp/oigo/bundler/internal/prune"
)

// declarations writes decls in order. A declaration that is needed whole is copied as it
// stands; of any other, each live part becomes a declaration of its own.
func (w *writer) declarations(decls []*prune.Decl) {
	decls = slices.DeleteFunc(slices.Clone(decls), func(d *prune.Decl) bool {
		obj := w.Info.Defs[d.Names[0]]
		return obj != nil && w.names.IsMerged(obj)
	})
	for len(decls) > 0 {
		first := decls[0]
		run := leading(decls, func(d *prune.Decl) bool { return d == first || d.Gen != nil && d.Gen == first.Gen })
		decls = decls[len(run):]
		w.out.WriteByte('\n')
		if w.isWhole(run) {
			w.whole(run)
			continue
		}
		if first.Gen.Doc != nil {
			w.comment(first, first.Gen.Doc)
		}
		for len(run) > 0 {
			part := leading(run, func(d *prune.Decl) bool { return d.Spec == run[0].Spec })
			run = run[len(part):]
			w.part(part)
		}
	}
}

func leading(decls []*prune.Decl, belongs func(*prune.Decl) bool) []*prune.Decl {
	n := 0
	for n < len(decls) && belongs(decls[n]) {
		n++
	}
	return decls[:n]
}

// isWhole reports whether run is all of one declaration, in its own order.
func (w *writer) isWhole(run []*prune.Decl) bool {
	if run[0].Spec == nil {
		return true
	}
	var have, want []*ast.Ident
	for _, d := range run {
		if w.embeds[d] != nil {
			return false
		}
		have = append(have, d.Names...)
	}
	for _, spec := range run[0].Gen.Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			want = append(want, spec.Name)
		case *ast.ValueSpec:
			want = append(want, spec.Names...)
		}
	}
	return slices.Equal(have, want)
}

func (w *writer) whole(run []*prune.Decl) {
	d := run[0]
	var node ast.Decl
	var doc *ast.CommentGroup
	if d.Func != nil {
		node, doc = d.Func, d.Func.Doc
	} else {
		node, doc = d.Gen, d.Gen.Doc
	}
	from, to := node.Pos(), node.End()
	if doc != nil {
		from = doc.Pos()
	}
	before, after := neighbours(d.File, node)
	if d.Pkg == w.Main {
		// The solution also keeps the comments that stand between declarations.
		for _, c := range slices.Backward(commentsIn(d.File, before, from)) {
			if lineOf(d.File, c.Pos()) > lineOf(d.File, before) {
				from = c.Pos()
			}
		}
	}
	if trailing := commentsIn(d.File, to, after); len(trailing) > 0 && lineOf(d.File, trailing[0].Pos()) == lineOf(d.File, to) {
		to = trailing[0].End()
	}
	w.startLine(from)
	w.copy(d.File, from, to, w.edited(run))
	w.out.WriteByte('\n')
}

// part writes the live names of one specification.
func (w *writer) part(part []*prune.Decl) {
	d := part[0]
	text := w.edited(part)
	copyNode := func(n ast.Node) {
		w.resync(n.Pos())
		w.copy(d.File, n.Pos(), n.End(), text)
	}
	var doc, trailing *ast.CommentGroup
	switch spec := d.Spec.(type) {
	case *ast.TypeSpec:
		doc, trailing = spec.Doc, spec.Comment
	case *ast.ValueSpec:
		doc, trailing = spec.Doc, spec.Comment
	}
	if doc != nil {
		w.comment(d, doc)
	}
	w.startLine(d.Names[0].Pos())
	w.printf("%s ", d.Gen.Tok)
	if spec, ok := d.Spec.(*ast.ValueSpec); ok {
		separator := ""
		for _, d := range part {
			for _, name := range d.Names {
				w.out.WriteString(separator)
				copyNode(name)
				separator = ", "
			}
		}
		if content := w.embeds[d]; content != nil {
			w.out.WriteString(" = ")
			w.embedded(content, func() { copyNode(spec.Type) })
		} else if spec.Type != nil {
			w.out.WriteByte(' ')
			copyNode(spec.Type)
		}
		separator = " = "
		for _, d := range part {
			for _, value := range d.Values {
				w.out.WriteString(separator)
				copyNode(value)
				separator = ", "
			}
		}
	} else {
		copyNode(d.Spec)
	}
	if trailing != nil {
		w.out.WriteByte(' ')
		w.copy(d.File, trailing.Pos(), trailing.End(), text)
	}
	w.out.WriteByte('\n')
}

func (w *writer) comment(d *prune.Decl, group *ast.CommentGroup) {
	for _, c := range group.List {
		if !isBuildInstruction(c) {
			w.printf("%s\n", c.Text)
		}
	}
}

// neighbours returns where the declaration before decl ends and the one after it starts.
func neighbours(file *load.File, decl ast.Decl) (before, after token.Pos) {
	decls := file.Syntax.Decls
	i := sort.Search(len(decls), func(i int) bool { return decls[i].Pos() >= decl.Pos() })
	before, after = file.Syntax.Name.End(), file.Syntax.FileEnd
	if i > 0 {
		before = decls[i-1].End()
	}
	if i+1 < len(decls) {
		after = decls[i+1].Pos()
	}
	return before, after
}

func commentsIn(file *load.File, from, to token.Pos) []*ast.Comment {
	groups := file.Syntax.Comments
	var comments []*ast.Comment
	first := sort.Search(len(groups), func(i int) bool { return groups[i].End() > from })
	for _, group := range groups[first:] {
		if group.Pos() >= to {
			break
		}
		for _, c := range group.List {
			if from <= c.Pos() && c.End() <= to {
				comments = append(comments, c)
			}
		}
	}
	return comments
}

func lineOf(file *load.File, pos token.Pos) int { return file.Token.PositionFor(pos, false).Line }

// startLine says where the next line comes from.
func (w *writer) startLine(pos token.Pos) {
	at := w.Position(pos)
	name := strings.Map(func(r rune) rune {
		if r < ' ' || r == '\ufeff' {
			return '?'
		}
		return r
	}, at.Filename)
	w.printf("//line %s:%d:%d\n", name, at.Line, max(at.Column, 1))
}

// resync says where in the current file the next character comes from.
func (w *writer) resync(pos token.Pos) {
	at := w.Position(pos)
	w.printf("/*line :%d:%d*/", at.Line, max(at.Column, 1))
}

// copy writes the edited text from..to, without its build instructions.
func (w *writer) copy(file *load.File, from, to token.Pos, text *edit.Buffer) {
	for _, c := range commentsIn(file, from, to) {
		if isBuildInstruction(c) {
			text.Replace(c.Pos(), c.End(), "//")
		}
	}
	w.out.WriteString(text.Text(from, to))
}

// isBuildInstruction reports whether a comment would tell the go command something
// that is no longer true of the flat file.
func isBuildInstruction(c *ast.Comment) bool {
	for _, directive := range []string{"//go:build", "//go:generate", load.EmbedDirective, load.LinknameDirective, load.DebugDirective} {
		if _, ok := load.Argument(c, directive); ok {
			return true
		}
	}
	return constraint.IsPlusBuild(c.Text)
}
