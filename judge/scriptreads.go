package judge

import (
	"crypto/sha256"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/judge/internal/sandbox"
)

// A compiled program is all in its executable, but a Python one may import
// from anywhere. So it runs under a module that lists what it reads.
//
//go:embed python/sitecustomize.py
var readsTracer []byte

const readsList = ".oigo-reads"

// reads are the files, besides the program's own, on which its output depends.
type reads struct {
	paths []string
	// unknown is set if there may be others, so the output is good for this run only.
	unknown bool
}

func (w *worker) tracerDir() string { return filepath.Join(w.dir, "python") }

// traceReads makes a Python program list what it reads, for [worker.tracedReads].
func (w *worker) traceReads(cmd *sandbox.Command, box *sandbox.Box) error {
	cmd.Env = slices.Concat(cmd.Env, []string{"PYTHONPATH=" + w.tracerDir(), "OIGO_READS=" + filepath.Join(box.Dir(), readsList)})
	if err := os.MkdirAll(w.tracerDir(), 0o700); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(w.tracerDir(), "sitecustomize.py"), readsTracer, 0o600)
}

func (w *worker) tracedReads(box *sandbox.Box, script string) reads {
	const maxList = 1 << 20
	path := filepath.Join(box.Dir(), readsList)
	if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() || info.Size() > maxList {
		return reads{unknown: true}
	}
	list, err := os.ReadFile(path)
	isCovered := func(path string) bool {
		// The script's digest has its own folder, which for an archive is a new one each time.
		return strings.HasPrefix(path, box.Dir()) || strings.HasPrefix(path, w.dir) || filepath.Dir(path) == filepath.Dir(script)
	}
	return reads{paths: slices.DeleteFunc(splitPaths(list), isCovered), unknown: err != nil}
}

func splitPaths(list []byte) []string {
	return strings.FieldsFunc(string(list), func(r rune) bool { return r == 0 })
}

// stateOf identifies the contents of files, of which some may be absent or devices.
func stateOf(paths []string) []byte {
	h := sha256.New()
	for _, path := range paths {
		var contents []byte
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			contents, _ = digestFiles(path) // one that cannot be read counts as absent
		}
		fmt.Fprintf(h, "%q %x\n", path, contents)
	}
	return h.Sum(nil)
}
