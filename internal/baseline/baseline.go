// Package baseline reads and writes the committed record of what each test
// costs, against which oigo check looks for regressions.
//
// Every later release must open version 1. Fields may be added freely, since
// readers ignore those they do not know; a change of meaning needs a new version.
package baseline

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/oigo-cp/oigo/internal/atomicfile"
)

const (
	version = 1
	// maxSize has room for a million tests.
	maxSize = 128 << 20
)

// A File is a baseline, and where it is kept.
type File struct {
	path string
	document
}

type document struct {
	Version int `json:"version"`
	// Problems maps a problem's path from the file's folder, and then a
	// target, to its record.
	Problems map[string]map[string]Record `json:"problems"`
}

// A Record is the cost of one problem's tests for one target.
type Record struct {
	Compiler string `json:"compiler"`
	// CountedBy is the source of the instruction counts, if there are any.
	CountedBy string          `json:"counted_by,omitempty"`
	Tests     map[string]Cost `json:"tests"`
	Yardstick *Yardstick      `json:"yardstick,omitempty"`
}

// A Yardstick is the file that was timed, kept so that it can be timed again
// beside a later one.
type Yardstick struct {
	Tests  map[string]Mark `json:"tests"`
	Source string          `json:"source"`
}

// A Mark is what the yardstick took on one input. It starts equal to the test's
// Cost, which the user may edit to allow more or to ask for less.
type Mark struct {
	InputSHA256 string  `json:"input_sha256"`
	ScaledMS    float64 `json:"scaled_ms"`
}

// A Cost has either Instructions or ScaledMS.
type Cost struct {
	Instructions int64 `json:"instructions,omitempty"`
	// ScaledMS is CPU time on a machine where the calibration takes 10 ms.
	ScaledMS  float64 `json:"scaled_ms,omitempty"`
	MemoryKiB int64   `json:"memory_kib"`
}

// Counted reports whether the record holds instruction counts.
func (r Record) Counted() bool {
	for _, cost := range r.Tests {
		if cost.Instructions > 0 {
			return true
		}
	}
	return false
}

// Load reads a baseline. If there is none, the error is [fs.ErrNotExist].
func Load(path string) (*File, error) {
	opened, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer opened.Close()
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(opened, unicode.BOMOverride(transform.Nop)), maxSize+1))
	if err != nil {
		return nil, err
	}
	f := &File{path: path}
	if err := f.parse(text); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return f, nil
}

// LoadOrNew is Load, but starts an empty baseline in place of a missing or
// empty file. Any other file that Load refuses is not to be written over.
func LoadOrNew(path string) (*File, error) {
	if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() == 0 {
		return &File{path, document{version, map[string]map[string]Record{}}}, nil
	}
	return Load(path)
}

func (d *document) parse(text []byte) error {
	if len(text) > maxSize {
		return fmt.Errorf("larger than the %d MB that a baseline may have", maxSize>>20)
	}
	// A later version may differ in everything else, so its number comes first.
	err := json.Unmarshal(text, d)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := 1 + bytes.Count(text[:min(syntax.Offset, int64(len(text)))], []byte("\n"))
		return fmt.Errorf("not a baseline: line %d: %w", line, err)
	}
	if d.Version > version {
		return fmt.Errorf("this baseline has version %d, and this oigo reads up to %d; install a newer oigo", d.Version, version)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("not a baseline: unexpected %s at %q", mismatch.Value, mismatch.Field)
	}
	if err != nil || d.Version < 1 || d.Problems == nil {
		return errors.New(`not a baseline: it lacks "version" or "problems"`)
	}
	return nil
}

// Path is where the baseline is kept.
func (f *File) Path() string { return f.path }

// Find returns the record of the problem at problemPath.
func (f *File) Find(problemPath, target string) (Record, bool) {
	record, ok := f.Problems[f.recordedKey(problemPath)][target]
	return record, ok
}

// Set replaces a record. Those of other problems and targets stay, so that
// shards can update one file in turn.
func (f *File) Set(problemPath, target string, record Record) {
	old, key := f.recordedKey(problemPath), f.key(problemPath)
	records := f.Problems[old]
	if records == nil {
		records = map[string]Record{}
	}
	records[target] = record
	delete(f.Problems, old)
	f.Problems[key] = records
}

// Save writes the baseline, with its keys sorted so that diffs stay small.
func (f *File) Save() error {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(f.document); err != nil {
		return err
	}
	if text.Len() > maxSize {
		return fmt.Errorf("%s would be larger than the %d MB that a baseline may have; spread the problems over several", f.path, maxSize>>20)
	}
	return atomicfile.Write(f.path, text.Bytes())
}

// key is the same from whatever folder oigo is run.
func (f *File) key(problemPath string) string {
	key := resolved(problemPath)
	if rel, err := filepath.Rel(resolved(filepath.Dir(f.path)), key); err == nil {
		key = rel
	}
	return filepath.ToSlash(key)
}

func resolved(path string) string {
	if abs, err := filepath.Abs(path); err == nil {
		path = abs
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

// recordedKey also follows a problem that has moved: the only one of its name
// whose recorded folder is gone.
func (f *File) recordedKey(problemPath string) string {
	key := f.key(problemPath)
	if _, ok := f.Problems[key]; ok {
		return key
	}
	var moved []string
	for other := range f.Problems {
		if path.Base(other) != path.Base(key) {
			continue
		}
		if _, err := os.Stat(filepath.Join(filepath.Dir(f.path), other)); err != nil {
			moved = append(moved, other)
		}
	}
	if len(moved) == 1 {
		return moved[0]
	}
	return key
}
