package baseline

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/oigo-cp/oigo/internal/base/atomicfile"
)

// referenceFolder is in each problem's folder. Go and oigo both pass over its name.
const referenceFolder = ".baseline"

// A Reference is the file that was timed, which is timed again beside a later one.
// Its text is kept with the problem, so that a baseline gives no solution away.
type Reference struct {
	SHA256 string            `json:"sha256"`
	Tests  map[string]Timing `json:"tests"`

	unsaved []byte
}

// A Timing is what the reference took on one input. It starts equal to the test's
// Cost, which the user may edit to allow more or to ask for less.
type Timing struct {
	InputSHA256 string  `json:"input_sha256,omitempty"`
	ScaledMS    float64 `json:"scaled_ms"`
}

// NewReference returns the reference for a judged file, with no timings yet.
func NewReference(source []byte) *Reference {
	return &Reference{SHA256: digest(source), Tests: map[string]Timing{}, unsaved: source}
}

// Is reports whether source is the reference.
func (r *Reference) Is(source []byte) bool { return r.SHA256 == digest(source) }

// digest ignores line endings, which git may change.
func digest(source []byte) string {
	return fmt.Sprintf("%x", sha256.Sum256(bytes.ReplaceAll(source, []byte("\r\n"), []byte("\n"))))
}

// Source returns the text of a problem's reference.
func (r *Reference) Source(problemPath string) ([]byte, error) {
	if r.unsaved != nil {
		return r.unsaved, nil
	}
	// Any baseline's copy will do, so a baseline can be renamed.
	dir := referenceDir(problemPath)
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if !strings.HasSuffix(entry.Name(), r.nameEnding()) || !entry.Type().IsRegular() {
			continue
		}
		if source, err := os.ReadFile(filepath.Join(dir, entry.Name())); err == nil && r.Is(source) {
			return source, nil
		}
	}
	return nil, fmt.Errorf("%s lacks the recorded solution (commit that folder with the baseline)", dir)
}

func (r *Reference) nameEnding() string {
	return fmt.Sprintf("-%.12s.txt", strings.Map(func(c rune) rune {
		if strings.ContainsRune("0123456789abcdef", c) {
			return c
		}
		return -1 // the file may have been edited
	}, r.SHA256))
}

func referenceDir(problemPath string) string {
	if info, err := os.Stat(problemPath); err == nil && !info.IsDir() {
		problemPath = filepath.Dir(problemPath) // of an archive
	}
	return filepath.Join(problemPath, referenceFolder)
}

// referenceFiles maps each path at which this baseline keeps a reference to it. The
// names start with the baseline's, so that it never deletes what another needs.
func (f *File) referenceFiles() map[string]*Reference {
	files := map[string]*Reference{}
	for key, records := range f.Problems {
		for _, record := range records {
			if r := record.Reference; r != nil {
				path := filepath.Join(referenceDir(f.problemPath(key)), filepath.Base(f.path)+r.nameEnding())
				if files[path] == nil || r.unsaved != nil {
					files[path] = r
				}
			}
		}
	}
	return files
}

// writeReferences saves the new references, and returns those of before that are no longer needed.
func (f *File) writeReferences(before map[string]*Reference) (outdated []string, err error) {
	now := f.referenceFiles()
	for path, r := range now {
		// A problem that is gone gets no folder back.
		if _, err := os.Stat(filepath.Dir(filepath.Dir(path))); err == nil && r.unsaved != nil {
			if err := atomicfile.Write(path, r.unsaved); err != nil {
				return nil, err
			}
		}
	}
	for path := range before {
		if now[path] == nil {
			outdated = append(outdated, path)
		}
	}
	return outdated, nil
}

// migrateVersion1 takes the references out of a version 1 file, which held their source
// under another name, and had timings only for the longer tests.
func (d *document) migrateVersion1(text []byte) error {
	var old struct {
		Problems map[string]map[string]struct {
			Yardstick *struct {
				Tests  map[string]Timing
				Source string
			}
		}
	}
	if err := json.Unmarshal(text, &old); err != nil {
		return err
	}
	for key, records := range d.Problems {
		for target, record := range records {
			kept := old.Problems[key][target].Yardstick
			if kept == nil {
				continue
			}
			record.Reference = NewReference([]byte(kept.Source))
			for name, cost := range record.Tests {
				timing, ok := kept.Tests[name]
				if !ok {
					timing.ScaledMS = cost.ScaledMS
				}
				record.Reference.Tests[name] = timing
			}
			records[target] = record
		}
	}
	return nil
}
