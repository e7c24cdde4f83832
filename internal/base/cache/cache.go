// Package cache keeps folders of derived files, named by a hash of everything
// they were made from. Any number of processes may share one cache.
package cache

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"
)

// defaultLimit is the size past which the least recently used entries go.
const defaultLimit = 1 << 30

// A Key names an entry.
type Key string

// KeyOf hashes parts. Different lists give different keys, however they split.
func KeyOf(parts ...string) Key {
	hash := sha256.New()
	for _, part := range parts {
		fmt.Fprintf(hash, "%d:", len(part))
		_, _ = io.WriteString(hash, part) // a hash never fails
	}
	return Key(hex.EncodeToString(hash.Sum(nil)[:16]))
}

// A Cache is a folder of entries.
type Cache struct {
	dir   string
	limit int64
}

// Root is the folder for all that oigo caches: $OIGO_CACHE, or else "oigo" in
// the user's cache folder.
func Root() (string, error) {
	if dir := os.Getenv("OIGO_CACHE"); dir != "" {
		return filepath.Abs(dir)
	}
	dir, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("no folder for the cache (%w); set OIGO_CACHE to one", err)
	}
	return filepath.Join(dir, "oigo"), nil
}

// Open returns the cache in dir, making the folder if need be.
func Open(dir string) (*Cache, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, unwritable(err)
	}
	return &Cache{dir: dir, limit: defaultLimit}, nil
}

func unwritable(err error) error {
	return fmt.Errorf("cannot write to the cache (%w); set OIGO_CACHE to another folder", err)
}

// Find returns the path of the named file in the entry for key, if it is there.
func (c *Cache) Find(key Key, name string) (path string, ok bool) {
	entry := filepath.Join(c.dir, string(key))
	path = filepath.Join(entry, name)
	if info, err := os.Stat(path); err != nil || info.Size() == 0 {
		return "", false
	}
	now := time.Now()
	_ = os.Chtimes(entry, now, now) // at worst the entry is trimmed early
	return path, true
}

// Scratch makes an empty folder from which Keep can take files. The caller
// removes it; one that a killed process left behind is trimmed later.
func (c *Cache) Scratch() (string, error) {
	dir, err := os.MkdirTemp(c.dir, scratchPrefix)
	if err != nil {
		return "", unwritable(err)
	}
	return dir, nil
}

// Keep moves a finished file from a scratch folder into the entry for key, and
// returns its new path. Other processes see the whole file or none of it.
func (c *Cache) Keep(key Key, file string) (string, error) {
	entry := filepath.Join(c.dir, string(key))
	if err := os.MkdirAll(entry, 0o700); err != nil {
		return "", unwritable(err)
	}
	name := filepath.Base(file)
	if err := os.Rename(file, filepath.Join(entry, name)); err != nil {
		// Windows cannot replace a program that another oigo made and now runs.
		if path, ok := c.Find(key, name); ok {
			return path, nil
		}
		return "", unwritable(err)
	}
	c.trimIfDue(time.Now())
	return filepath.Join(entry, name), nil
}
