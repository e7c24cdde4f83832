package build

import (
	"go/ast"
	"go/constant"
	"go/types"
	"log"
	"slices"
	"strings"
)

// These read the user's file for what a stand-in may leave out.

func (p *Program) seedWorks() bool {
	return slices.ContainsFunc(p.Main.Files[0].Comments, func(group *ast.CommentGroup) bool {
		return slices.ContainsFunc(group.List, func(c *ast.Comment) bool { return strings.TrimSpace(c.Text) == "//go:debug randseednop=0" })
	})
}

func (p *Program) hasLiteralWith(text string) bool {
	for _, typed := range p.Main.Info.Types {
		if typed.Value != nil && typed.Value.Kind() == constant.String && strings.Contains(constant.StringVal(typed.Value), text) {
			return true
		}
	}
	return false
}

// logShowsFiles reports whether anything but a call with harmless constant flags names log's New or SetFlags.
func (p *Program) logShowsFiles() bool {
	info, harmless := p.Main.Info, map[ast.Expr]bool{}
	for node := range ast.Preorder(p.Main.Files[0]) {
		switch node := node.(type) {
		case *ast.CallExpr:
			if selector, ok := node.Fun.(*ast.SelectorExpr); ok && len(node.Args) > 0 {
				flags := info.Types[node.Args[len(node.Args)-1]].Value
				if flags != nil && flags.Kind() == constant.Int {
					bits, _ := constant.Int64Val(flags)
					harmless[selector.Sel] = bits&(log.Lshortfile|log.Llongfile) == 0
				}
			}
		case *ast.Ident:
			if fn, ok := info.Uses[node].(*types.Func); ok && (node.Name == "SetFlags" || node.Name == "New" && fn.Pkg().Path() == "log") && !harmless[node] {
				return true
			}
		}
	}
	return false
}
