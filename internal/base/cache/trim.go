package cache

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
)

const (
	scratchPrefix = "scratch-"
	trimMark      = "trimmed"
	trimInterval  = time.Hour
	// inUse spares entries that a judging in progress may still run.
	inUse = time.Hour
	// keepUnused is how long an entry outlasts its last use.
	keepUnused = 7 * 24 * time.Hour
)

// entryName keeps trimming away from whatever else lies in the folder.
var entryName = regexp.MustCompile(`^[0-9a-f]{32}$`)

func (c *Cache) trimIfDue(now time.Time) {
	mark := filepath.Join(c.dir, trimMark)
	if info, err := os.Stat(mark); err == nil && now.Sub(info.ModTime()).Abs() < trimInterval {
		return
	}
	if os.WriteFile(mark, []byte(now.Format(time.RFC3339)), 0o600) == nil {
		c.trim(now)
	}
}

// trim removes unused entries, and the least recently used until the rest fit the
// limit. It ignores errors: another process may be trimming too.
func (c *Cache) trim(now time.Time) {
	type entry struct {
		path string
		used time.Time
	}
	var entries []entry
	listing, _ := os.ReadDir(c.dir)
	for _, item := range listing {
		info, err := item.Info()
		if err != nil {
			continue
		}
		path := filepath.Join(c.dir, item.Name())
		switch {
		case entryName.MatchString(item.Name()):
			entries = append(entries, entry{path, info.ModTime()})
		case strings.HasPrefix(item.Name(), scratchPrefix) && now.Sub(info.ModTime()) > inUse:
			os.RemoveAll(path)
		}
	}
	slices.SortFunc(entries, func(a, b entry) int { return b.used.Compare(a.used) })
	var total int64
	for _, e := range entries {
		total += sizeOf(e.path)
		if age := now.Sub(e.used); age > keepUnused || age > inUse && total > c.limit {
			os.RemoveAll(e.path)
		}
	}
}

func sizeOf(entry string) (size int64) {
	_ = filepath.Walk(entry, func(_ string, info os.FileInfo, err error) error {
		if err == nil && !info.IsDir() {
			size += info.Size()
		}
		return nil
	})
	return size
}
