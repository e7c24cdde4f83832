// Package profile gives profiles by the user's own Go lines. It makes a bundled
// Go program write a CPU profile of itself, whether it returns, panics, calls
// os.Exit or never ends, and it names the costs that the judge counts in C++.
package profile

import (
	_ "embed"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"slices"
	"strings"
	"time"
)

// Hook is a source file to compile together with the result of [Instrument].
//
//go:embed hook.go
var Hook []byte

// Env returns the environment in which the program writes its profile to path,
// at the latest after the given time.
func Env(path string, after time.Duration) []string {
	return []string{"OIGO_PROFILE=" + path, "OIGO_PROFILE_FOR=" + after.String()}
}

// An insertion is text to put at an offset of the source.
type insertion struct {
	offset int
	text   string
}

// Instrument routes a program's ways out through the Hook. It also marks each
// line with its origin, so that the profile names the user's own files.
func Instrument(source []byte, origin func(line int) (token.Position, bool)) ([]byte, error) {
	exits, err := exitInsertions(source)
	if err != nil {
		return nil, err
	}
	insertions := append(originInsertions(source, origin), exits...)
	slices.SortStableFunc(insertions, func(a, b insertion) int { return a.offset - b.offset })
	var out []byte
	done := 0
	for _, in := range insertions {
		out = append(append(out, source[done:in.offset]...), in.text...)
		done = in.offset
	}
	return append(out, source[done:]...), nil
}

func exitInsertions(source []byte) ([]insertion, error) {
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "", source, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	var insertions []insertion
	insert := func(pos token.Pos, text string) {
		insertions = append(insertions, insertion{fset.File(pos).Offset(pos), text})
	}
	osName := "os"
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.ImportSpec:
			if node.Path.Value == `"os"` && node.Name != nil {
				osName = node.Name.Name
			}
		case *ast.FuncDecl:
			if node.Recv == nil && node.Name.Name == "main" && node.Body != nil {
				insert(node.Body.Lbrace+1, "defer oigoProfile.leave(oigoProfile.enter());")
			}
		case *ast.SelectorExpr:
			if pkg, ok := node.X.(*ast.Ident); ok && pkg.Name == osName && node.Sel.Name == "Exit" {
				insert(node.Pos(), "oigoProfile.before(")
				insert(node.End(), ")")
			}
		}
		return true
	})
	return insertions, nil
}

// originInsertions puts a line directive before the first token of each line.
func originInsertions(source []byte, origin func(line int) (token.Position, bool)) []insertion {
	var insertions []insertion
	var tokens scanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(source))
	tokens.Init(file, source, nil, 0)
	for last := 0; ; {
		pos, kind, _ := tokens.Scan()
		if kind == token.EOF {
			return insertions
		}
		line := file.PositionFor(pos, false).Line
		if line == last || kind == token.SEMICOLON {
			continue
		}
		last = line
		if from, ok := origin(line); ok && !strings.Contains(from.Filename, "*/") {
			insertions = append(insertions, insertion{file.Offset(pos), fmt.Sprintf("/*line %s:%d*/", from.Filename, from.Line)})
		}
	}
}
