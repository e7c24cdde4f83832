package export

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"

	"github.com/oigo-cp/oigo/judge/problem"
)

var directive = regexp.MustCompile(`^\s*#\s*(?:include\s*["<]([^">]+)[">]|pragma\s+once)`)

// asOneFile joins a C++ program's sources and the headers that they include by relative
// paths, each once. In prog/, those paths would lead nowhere, and only one source is compiled.
func asOneFile(program *problem.Program) ([]byte, error) {
	j := joiner{dir: filepath.Dir(program.Path), seen: map[string]bool{}}
	for _, name := range append([]string{filepath.Base(program.Path)}, program.Args...) {
		if err := j.add(filepath.Join(j.dir, name)); err != nil {
			return nil, err
		}
	}
	return j.text, nil
}

type joiner struct {
	dir  string
	seen map[string]bool
	text []byte
}

func (j *joiner) add(path string) error {
	if j.seen[path] {
		return nil
	}
	j.seen[path] = true
	source, err := readPath(path)
	if err != nil {
		return err
	}
	for line := range bytes.Lines(bytes.TrimPrefix(source, byteOrderMark)) {
		m := directive.FindSubmatchIndex(line)
		if m != nil && m[2] < 0 {
			line = line[m[1]:]
		} else if m != nil {
			if header := j.find(string(line[m[2]:m[3]]), filepath.Dir(path)); header != "" {
				if line, err = line[m[1]:], j.add(header); err != nil {
					return err
				}
			}
		}
		j.text = append(append(j.text, bytes.TrimRight(line, "\r\n")...), '\n')
	}
	return nil
}

// find returns the path of one of the program's own headers, or "".
func (j *joiner) find(name, from string) string {
	for _, dir := range []string{from, j.dir} {
		path := filepath.Join(dir, name)
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && !filepath.IsAbs(name) {
			return path
		}
	}
	return ""
}
