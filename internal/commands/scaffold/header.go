package scaffold

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/oigo-cp/oigo/templates"
)

const maxSourceBytes = 1 << 20

// ReadHeader reads a library task's header, and the C++ file of the same name if one lies beside it.
func ReadHeader(path string, exports []string) (*templates.Header, error) {
	header := &templates.Header{Name: filepath.Base(path), Exports: exports}
	var err error
	if header.Source, err = readSource(path); err != nil {
		return nil, err
	}
	stem := strings.TrimSuffix(path, filepath.Ext(path))
	for _, library := range []string{stem + ".cpp", stem + ".cc"} {
		if exists(library) {
			header.Library, err = readSource(library)
			break
		}
	}
	return header, err
}

// readSource returns a file without its byte order mark, and UTF-16 as UTF-8.
func readSource(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	source, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), maxSourceBytes+1))
	if len(source) > maxSourceBytes {
		return nil, fmt.Errorf("%s is larger than %d MB", path, maxSourceBytes>>20)
	}
	return source, err
}
