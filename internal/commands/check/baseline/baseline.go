// Package baseline reads and writes the committed record of what each test
// costs, against which oigo check looks for regressions.
//
// Every later release must open every version. Fields may be added freely, since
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
	"path/filepath"

	"github.com/rogpeppe/go-internal/lockedfile"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	version = 2
	// maxSize has room for a million tests.
	maxSize = 128 << 20
)

// A File is a baseline, and where it is kept.
type File struct {
	path string
	document
	// changes are made again on saving, to what the file holds by then.
	changes []func(*File)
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
	Reference *Reference      `json:"reference,omitempty"`
}

// A Cost has either Instructions or ScaledMS.
type Cost struct {
	Instructions int64 `json:"instructions,omitempty"`
	// ScaledMS is CPU time on the scale of the [Reference]'s own.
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
	f, err := read(path)
	if err == nil && f.Version == 0 {
		return nil, fmt.Errorf("%s is empty: %w", path, fs.ErrNotExist)
	}
	return f, err
}

// LoadOrNew is Load, but starts an empty baseline in place of a missing or
// empty file. Any other file that Load refuses is not to be written over.
func LoadOrNew(path string) (*File, error) {
	f, err := read(path)
	if errors.Is(err, fs.ErrNotExist) {
		return parse(path, nil)
	}
	return f, err
}

func read(path string) (*File, error) {
	opened, err := lockedfile.Open(path)
	if err != nil {
		return nil, err
	}
	defer opened.Close()
	text, err := io.ReadAll(io.LimitReader(opened, maxSize+1))
	if err != nil {
		return nil, err
	}
	return parse(path, text)
}

// parse gives an empty text no version.
func parse(path string, text []byte) (*File, error) {
	f := &File{path: path}
	if len(text) == 0 {
		f.Problems = map[string]map[string]Record{}
	} else if err := f.decode(text); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return f, nil
}

func (d *document) decode(text []byte) error {
	if len(text) > maxSize {
		return fmt.Errorf("larger than the %d MB that a baseline may have", maxSize>>20)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), text)
	if err != nil {
		return err
	}
	// A later version may differ in everything else, so its number comes first.
	err = json.Unmarshal(text, d)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := 1 + bytes.Count(text[:min(syntax.Offset, int64(len(text)))], []byte("\n"))
		return fmt.Errorf("not a baseline: line %d: %w", line, err)
	}
	if d.Version > version {
		return fmt.Errorf("this baseline has version %d, and this oigo reads up to %d; install a newer oigo", d.Version, version)
	}
	if err == nil && d.Version == 1 {
		err = d.migrateVersion1(text)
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

// Changed reports whether there is anything to save.
func (f *File) Changed() bool { return len(f.changes) > 0 }

// Save applies the changes to the file as it is now, under a lock, so that updates
// made at the same time all survive. Keys are sorted, so diffs stay small.
func (f *File) Save() error {
	if err := os.MkdirAll(filepath.Dir(f.path), 0o777); err != nil {
		return err
	}
	var outdated []string
	err := lockedfile.Transform(f.path, func(text []byte) ([]byte, error) {
		current, err := parse(f.path, text)
		if err != nil {
			return nil, err
		}
		before := current.referenceFiles()
		for _, change := range f.changes {
			change(current)
		}
		if outdated, err = current.writeReferences(before); err != nil {
			return nil, err
		}
		return current.encode()
	})
	if err != nil {
		return err
	}
	for _, path := range outdated {
		os.Remove(path) // one that stays does no harm
	}
	return nil
}

func (f *File) encode() ([]byte, error) {
	f.Version = version
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(f.document); err != nil {
		return nil, err
	}
	if text.Len() > maxSize {
		return nil, fmt.Errorf("%s would be larger than the %d MB that a baseline may have; spread the problems over several", f.path, maxSize>>20)
	}
	return text.Bytes(), nil
}
