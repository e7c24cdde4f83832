package bundler

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"go/types"

	"github.com/oigo-cp/oigo/bundler/internal/load"
)

// maxFormatPasses bounds the search for a text that gofmt leaves alone. A pass that splits
// or joins lines does not always give it.
const maxFormatPasses = 4

// formatted returns src as gofmt would leave it, having type-checked it.
func formatted(src []byte, std types.Importer) ([]byte, error) {
	for pass := 1; ; pass++ {
		fset, file, err := parse(src)
		if err != nil {
			return nil, err
		}
		var out bytes.Buffer
		if err := format.Node(&out, fset, file); err != nil {
			return nil, bundlerFault(err)
		}
		if countFilledLines(out.Bytes()) == countFilledLines(src) || pass == maxFormatPasses {
			return out.Bytes(), typeCheck(fset, file, std)
		}
		src = out.Bytes()
	}
}

func countFilledLines(src []byte) (count int) {
	for line := range bytes.Lines(src) {
		if len(bytes.TrimSpace(line)) > 0 {
			count++
		}
	}
	return count
}

// verify type-checks a file that the bundler has made.
func verify(src []byte, std types.Importer) error {
	fset, file, err := parse(src)
	if err != nil {
		return err
	}
	return typeCheck(fset, file, std)
}

func parse(src []byte) (*token.FileSet, *ast.File, error) {
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "bundle", src, parser.ParseComments|parser.SkipObjectResolution)
	return fset, file, bundlerFault(err)
}

func typeCheck(fset *token.FileSet, file *ast.File, std types.Importer) error {
	config := types.Config{Importer: std, Sizes: load.Sizes}
	_, err := config.Check("main", fset, []*ast.File{file}, nil)
	return bundlerFault(err)
}

func bundlerFault(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("the bundle does not compile, which is a fault in oigo and not in your code: %w", err)
}
