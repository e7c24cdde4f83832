package judge

import (
	"io"
	"os"
	"path/filepath"

	"github.com/oigo-cp/oigo/judge/problem"
)

// These bound the outputs that one run leaves in [Options.KeepDir], and apart from them the inputs.
const (
	maxKeptFiles = 200
	maxKeptBytes = 1 << 30
)

// maxShownInput is the size of the largest input that a result quotes.
const maxShownInput = 2 << 10

// keep saves a failed test's file, and returns its path or else "".
func (s *Session) keep(name string, contents io.Reader, size int64) string {
	if s.opts.KeepDir == "" || !filepath.IsLocal(name) || s.keptFiles.Add(1) > maxKeptFiles || s.keptBytes.Add(size) > maxKeptBytes {
		return ""
	}
	path := filepath.Join(s.opts.KeepDir, name)
	err := os.MkdirAll(filepath.Dir(path), 0o777)
	if err == nil {
		err = writeFile(path, func(dst io.Writer) error {
			_, err := io.Copy(dst, contents)
			return err
		})
	}
	if err != nil {
		s.warn("the files of failed tests cannot be kept in " + s.opts.KeepDir)
		return ""
	}
	return path
}

// nameInputs says where each test's input comes from, before any is generated.
func (s *Session) nameInputs(tests []problem.Test) []TestResult {
	named := make([]TestResult, len(tests))
	for i, t := range tests {
		if t.Input == "" {
			named[i].Generator = t.Command()
		} else if !s.cache.Holds(t.Input) {
			named[i].Input = s.problem.Shown(t.Input)
		}
	}
	return named
}

// showInputs completes the results of the tests that fell short, once they are scored.
func (s *Session) showInputs(results []TestResult, tests []problem.Test) {
	s.keptFiles.Store(0)
	s.keptBytes.Store(0)
	for i, t := range results {
		if t.Verdict != OK || t.Score < t.MaxScore || t.Percent != nil {
			s.showInput(&results[i], tests[i].Input)
		}
	}
}

// showInput gives a failed test its input's text if that is short, and a file
// that the user can open if it was generated or lies in an archive.
func (s *Session) showInput(result *TestResult, path string) {
	file, err := os.Open(path)
	if err != nil {
		return // the verdict stands without it
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return
	}
	if info.Size() <= maxShownInput {
		result.InputText = readEnd(path)
	}
	if _, err := os.Stat(result.Input); err != nil {
		if kept := s.keep(result.Name+".in", file, info.Size()); kept != "" {
			result.Input = kept
		}
	}
}
