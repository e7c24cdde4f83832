// Package watch repeats a job whenever a file that it depends on is saved.
package watch

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/fsnotify/fsnotify"
)

// quietTime is how long files must be still before a run, since one save is several events.
const quietTime = 10 * time.Millisecond

// Run calls job at once and again after each change to the paths, until ctx
// ends. A path is a problem, a solution or an archive; the Go packages that it
// imports count too. A change cancels the job under way.
func Run(ctx context.Context, paths []string, job func(context.Context)) error {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return fmt.Errorf("cannot watch files: %w", err)
	}
	defer watcher.Close()
	w := &session{watcher: watcher, paths: paths, changed: make(chan struct{}, 1)}
	if err := w.refresh(ctx, time.Now()); err != nil {
		return err
	}
	go w.filterEvents()

	for ctx.Err() == nil {
		if err := w.runUntilChange(ctx, job); err != nil {
			return err
		}
		w.awaitQuiet()
	}
	return nil
}

type session struct {
	watcher *fsnotify.Watcher
	paths   []string
	scope   atomic.Pointer[scope]
	changed chan struct{}
}

func (w *session) runUntilChange(ctx context.Context, job func(context.Context)) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	done := make(chan error, 1)
	go func() {
		started := time.Now()
		job(ctx)
		// The edit may have changed the imports. Asking only now keeps it off the way to the verdict.
		err := w.refresh(ctx, started)
		if err != nil {
			cancel()
		}
		done <- err
	}()
	select {
	case <-w.changed:
	case <-ctx.Done():
	}
	cancel()
	return <-done
}

func (w *session) awaitQuiet() {
	for {
		select {
		case <-w.changed:
		case <-time.After(quietTime):
			return
		}
	}
}

// refresh watches folders rather than files, because editors save by replacing
// a file. A folder that was not watched until now may have had a save since the
// last job started, which no event has told of.
func (w *session) refresh(ctx context.Context, started time.Time) error {
	found, earlier := findScope(ctx, w.paths), w.scope.Load()
	if ctx.Err() != nil && earlier != nil {
		return nil
	}
	w.scope.Store(found)
	watched := w.watcher.WatchList()
	for folder, level := range found.folders {
		if err := w.watcher.Add(folder); err != nil && isFolder(folder) && level != aroundFiles {
			return fmt.Errorf("cannot watch %s: %w", folder, err)
		}
		isNew := earlier != nil && (earlier.folders[folder] < level || !slices.Contains(watched, folder))
		if isNew && found.savedSince(folder, started) {
			w.noteChange()
		}
	}
	return nil
}

func (w *session) noteChange() {
	select {
	case w.changed <- struct{}{}:
	default:
	}
}

func (w *session) filterEvents() {
	for {
		var matters bool
		select {
		case event, open := <-w.watcher.Events:
			if !open {
				return
			}
			matters = event.Op != fsnotify.Chmod && w.scope.Load().includes(event.Name)
		case err, open := <-w.watcher.Errors:
			if !open {
				return
			}
			matters = errors.Is(err, fsnotify.ErrEventOverflow)
		}
		if matters {
			w.noteChange()
		}
	}
}
