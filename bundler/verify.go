package bundler

import (
	"bytes"
	"fmt"
	"go/format"
	"go/types"

	"github.com/oigo-cp/oigo/bundler/internal/gofile"
	"github.com/oigo-cp/oigo/bundler/internal/linemap"
)

// maxFormatPasses bounds the search for a text that gofmt leaves alone. A pass that splits
// or joins lines does not always give it.
const maxFormatPasses = 4

// formatted returns the file without line directives, as gofmt would leave it.
// It type-checks the text, unless the file is known to compile.
func formatted(file *gofile.File) ([]byte, error) {
	text := file.With(linemap.Strip(file.Src))
	for pass := 1; ; pass++ {
		if err := text.Parse(); err != nil {
			return nil, err
		}
		var out bytes.Buffer
		if err := format.Node(&out, text.Fset, text.Syntax); err != nil {
			return nil, err
		}
		if countFilledLines(out.Bytes()) != countFilledLines(text.Src) && pass < maxFormatPasses {
			text = text.With(out.Bytes())
		} else if file.IsValid() {
			return out.Bytes(), nil
		} else {
			return out.Bytes(), text.Verify()
		}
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
	return bundlerFault((&gofile.File{Src: src, Importer: std}).Verify())
}

func bundlerFault(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("the bundle does not compile, which is a fault in oigo and not in your code: %w", err)
}
