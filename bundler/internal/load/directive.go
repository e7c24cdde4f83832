package load

import (
	"go/ast"
	"slices"
	"strings"
)

// Directives that change how a declaration is bundled.
const (
	ExternDirective   = "//oigo:extern" // the function is a judge's C++ function in the C++ file
	ExportDirective   = "//oigo:export" // the judge's C++ code calls the function
	EmbedDirective    = "//go:embed"
	LinknameDirective = "//go:linkname"
	DebugDirective    = "//go:debug"
)

// Argument returns what follows the directive, if the comment is that directive.
func Argument(c *ast.Comment, directive string) (string, bool) {
	rest, ok := strings.CutPrefix(c.Text, directive)
	if !ok || rest != "" && rest[0] != ' ' && rest[0] != '\t' {
		return "", false
	}
	return strings.TrimSpace(rest), true
}

// HasDirective reports whether doc, which may be nil, holds the directive.
func HasDirective(doc *ast.CommentGroup, directive string) bool {
	return doc != nil && slices.ContainsFunc(doc.List, func(c *ast.Comment) bool {
		_, ok := Argument(c, directive)
		return ok
	})
}
