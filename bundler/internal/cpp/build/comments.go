package build

import (
	"go/ast"
	"go/token"
	"regexp"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
	"github.com/oigo-cp/oigo/bundler/internal/load"
)

var directive = regexp.MustCompile(`^(//|/\*)(line |go:|oigo:|nolint)`)

// linesOf returns the text of a comment, without its markers.
func linesOf(c *ast.Comment) []string {
	if text, isLine := strings.CutPrefix(c.Text, "//"); isLine {
		return []string{text}
	}
	return strings.Split(strings.TrimRight(c.Text[len("/*"):len(c.Text)-len("*/")], " \t\n"), "\n")
}

// indexComments lists the user's comments, and gives each package-level name and field those above and beside it.
func (p *Program) indexComments() {
	file := p.Main.Files[0]
	for _, group := range file.Comments {
		for _, c := range group.List {
			if !directive.MatchString(c.Text) && c.Text != load.Header {
				p.comments = append(p.comments, c)
			}
		}
	}
	p.Docs = map[token.Pos][]string{}
	cursor := p.commentsIn(file)
	cursor.rest = p.comments
	attach := func(name *ast.Ident, before token.Pos) {
		for _, c := range cursor.before(before) {
			p.Docs[name.Pos()] = append(p.Docs[name.Pos()], linesOf(c)...)
		}
	}
	attach(file.Name, file.Package)
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			attach(decl.Name, decl.Pos())
			cursor.before(decl.End())
			attach(decl.Name, cursor.lineEnd(decl.End()))
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				switch spec := spec.(type) {
				case *ast.ValueSpec:
					attach(spec.Names[0], cursor.lineEnd(spec.Pos()))
					cursor.before(spec.End())
				case *ast.TypeSpec:
					attach(spec.Name, cursor.lineEnd(spec.Pos()))
					if structure, ok := spec.Type.(*ast.StructType); ok {
						for _, field := range structure.Fields.List {
							if len(field.Names) > 0 {
								attach(field.Names[0], cursor.lineEnd(field.End()))
							}
						}
					}
					attach(spec.Name, cursor.lineEnd(spec.End()))
				}
			}
		}
	}
}

// commentCursor hands out comments in order. The zero value has none.
type commentCursor struct {
	file *token.File
	rest []*ast.Comment
	// lastLine is where the code or comment before ended.
	lastLine int
}

func (p *Program) commentsIn(node ast.Node) commentCursor {
	first, _ := slices.BinarySearchFunc(p.comments, node.Pos(), func(c *ast.Comment, pos token.Pos) int { return int(c.Pos() - pos) })
	return commentCursor{file: p.Fset.File(node.Pos()), rest: p.comments[first:]}
}

func (c *commentCursor) line(pos token.Pos) int { return c.file.PositionFor(pos, false).Line }

func (c *commentCursor) lineEnd(pos token.Pos) token.Pos {
	if next := c.line(pos) + 1; next <= c.file.LineCount() {
		return c.file.LineStart(next)
	}
	return token.Pos(c.file.Base() + c.file.Size())
}

func (c *commentCursor) before(pos token.Pos) []*ast.Comment {
	n := 0
	for n < len(c.rest) && c.rest[n].Pos() < pos {
		n++
	}
	taken := c.rest[:n]
	c.rest = c.rest[n:]
	return taken
}

// pass notes that the code up to pos is written.
func (c *commentCursor) pass(pos token.Pos) {
	if c.file != nil {
		c.lastLine = c.line(pos)
	}
}

// upTo returns the comments and blank lines that come before pos.
func (c *commentCursor) upTo(pos token.Pos) (list []*ir.Stmt) {
	if c.file == nil {
		return nil
	}
	gapBefore := func(pos token.Pos) {
		if c.line(pos) > c.lastLine+1 {
			list = append(list, &ir.Stmt{Kind: ir.Comment})
		}
	}
	for _, comment := range c.before(pos) {
		gapBefore(comment.Pos())
		for i, text := range linesOf(comment) {
			list = append(list, &ir.Stmt{Kind: ir.Comment, Text: "//" + text, Trailing: i == 0 && c.line(comment.Pos()) == c.lastLine})
		}
		c.lastLine = max(c.lastLine, c.line(comment.End()))
	}
	gapBefore(pos)
	return list
}
