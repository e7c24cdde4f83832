// Package corpus reads the collections of Go programs that conformance runs share.
package corpus

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Program is a main package in one file.
type Program struct {
	Name   string
	Source []byte
	Inputs []string // samples for standard input
	Output []byte   // for GoSuite: standard output and error, interleaved
}

// GoSuite reads the self-checking programs under goroot/test that the list file names.
// Those that this release of Go does not have are left out.
func GoSuite(listFile, goroot string) ([]Program, error) {
	list, err := os.ReadFile(listFile)
	if err != nil {
		return nil, err
	}
	var programs []Program
	for name := range strings.FieldsSeq(string(list)) {
		p := Program{Name: strings.TrimSuffix(name, ".go")}
		stem := filepath.Join(goroot, "test", p.Name)
		if p.Source, err = os.ReadFile(stem + ".go"); err == nil {
			p.Output, err = os.ReadFile(stem + ".out")
			programs = append(programs, p)
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	return programs, nil
}
