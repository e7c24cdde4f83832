package judge

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/oigo-cp/oigo/judge/internal/sandbox"
	"github.com/oigo-cp/oigo/judge/internal/text"
)

// A worker judges one test at a time. It keeps its boxes from test to test,
// because setting confinement up costs more than a trivial test does.
type worker struct {
	*Session
	dir string
	// solutionBoxes has one box for each copy of the solution, and helperBox is
	// for the problem's programs. They are made on first use.
	solutionBoxes []*sandbox.Box
	helperBox     *sandbox.Box
}

func (s *Session) withWorker(work func(*worker) error) error {
	var w *worker
	s.mu.Lock()
	if last := len(s.idle) - 1; last >= 0 {
		w, s.idle = s.idle[last], s.idle[:last]
	}
	s.mu.Unlock()
	if w == nil {
		dir, err := os.MkdirTemp(s.tempDir, "")
		if err != nil {
			return err
		}
		w = &worker{Session: s, dir: dir}
	}
	defer func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.idle = append(s.idle, w)
	}()
	return work(w)
}

// forEach does jobs 0 to n-1, started in that order, on up to parallel workers.
func (s *Session) forEach(ctx context.Context, n, parallel int, job func(context.Context, *worker, int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	var taken atomic.Int64
	for range min(n, parallel) {
		group.Go(func() error {
			return s.withWorker(func(w *worker) error {
				for i := int(taken.Add(1)) - 1; i < n; i = int(taken.Add(1)) - 1 {
					if err := ctx.Err(); err != nil {
						return err
					}
					if err := job(ctx, w, i); err != nil {
						return err
					}
				}
				return nil
			})
		})
	}
	return group.Wait()
}

func (w *worker) solutionBox(process int) (*sandbox.Box, error) {
	for len(w.solutionBoxes) <= process {
		box, err := sandbox.New(w.opts.Writable...)
		if err != nil {
			return nil, err
		}
		w.solutionBoxes = append(w.solutionBoxes, box)
	}
	return w.solutionBoxes[process], nil
}

func (w *worker) ownBox() (box *sandbox.Box, err error) {
	if w.helperBox == nil {
		w.helperBox, err = sandbox.New()
	}
	return w.helperBox, err
}

func (w *worker) close() error {
	var errs []error
	for _, box := range append(w.solutionBoxes, w.helperBox) {
		if box != nil {
			errs = append(errs, box.Close())
		}
	}
	return errors.Join(errs...)
}

// openClean opens a test's file, or a clean copy with the given name if it was
// saved with CRLF, a byte order mark, UTF-16 or no final newline. The path ""
// stands for an empty file.
func (w *worker) openClean(path, copyName string) (*os.File, error) {
	copyPath := filepath.Join(w.dir, copyName)
	if path == "" {
		if err := os.WriteFile(copyPath, nil, 0o600); err != nil {
			return nil, err
		}
		return os.Open(copyPath)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	if w.problem.IsVerbatim(path) {
		return file, nil
	}
	dirty, err := text.NeedsCleaning(file)
	if err == nil && !dirty {
		return file, nil
	}
	defer file.Close()
	if err == nil {
		err = writeFile(copyPath, func(dst io.Writer) error { return text.Clean(dst, file) })
	}
	if err != nil {
		return nil, fmt.Errorf("reading %s: %w", w.problem.Shown(path), err)
	}
	return os.Open(copyPath)
}

func writeFile(path string, fill func(io.Writer) error) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(fill(file), file.Close())
}
