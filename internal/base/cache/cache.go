// Package cache keeps derived files under a hash of everything they were made from:
// executables, generated tests, and the bundler's index of the standard library.
// Any number of processes may share one cache.
package cache

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// defaultLimit is the size past which the least recently used entries go.
// One package's generated tests may take this much.
const defaultLimit = 4 << 30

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

// In returns the cache below the folder root. Nothing is made until it is needed.
func In(root string) *Cache {
	return &Cache{dir: filepath.Join(root, "build"), limit: defaultLimit}
}

// Create makes the cache's folder if need be.
func (c *Cache) Create() error {
	if err := os.MkdirAll(c.dir, 0o700); err != nil {
		return unwritable(err)
	}
	return nil
}

// Holds reports whether a path lies in the cache, going by its spelling.
func (c *Cache) Holds(path string) bool {
	return strings.HasPrefix(path, c.dir+string(filepath.Separator))
}

func unwritable(err error) error {
	return fmt.Errorf("cannot write to the cache (%w); set OIGO_CACHE to another folder", err)
}

// Find returns the path of the named file or folder in the entry for key, if it is there.
func (c *Cache) Find(key Key, name string) (path string, ok bool) {
	entry := filepath.Join(c.dir, string(key))
	path = filepath.Join(entry, name)
	if _, err := os.Stat(path); err != nil {
		return "", false
	}
	now := time.Now()
	_ = os.Chtimes(entry, now, now) // at worst the entry is trimmed early
	return path, true
}

// Scratch makes an empty folder from which Keep can take files. The caller
// removes it; one that a killed process left behind is trimmed later.
func (c *Cache) Scratch() (string, error) {
	if err := c.Create(); err != nil {
		return "", err
	}
	dir, err := os.MkdirTemp(c.dir, scratchPrefix)
	if err != nil {
		return "", unwritable(err)
	}
	return dir, nil
}

// Keep moves a finished file or folder from a scratch folder into the entry for
// key, and returns its new path. Other processes see all of it or none.
func (c *Cache) Keep(key Key, file string) (string, error) {
	entry := filepath.Join(c.dir, string(key))
	if err := os.MkdirAll(entry, 0o700); err != nil {
		return "", unwritable(err)
	}
	name := filepath.Base(file)
	if err := os.Rename(file, filepath.Join(entry, name)); err != nil {
		// Another oigo has made the same folder, or on Windows a program that it now runs.
		if path, ok := c.Find(key, name); ok {
			return path, nil
		}
		return "", unwritable(err)
	}
	c.trimIfDue(time.Now())
	return filepath.Join(entry, name), nil
}

// Read returns what [Cache.Write] has kept, or nil.
func (c *Cache) Read(key Key, name string) []byte {
	path, ok := c.Find(key, name)
	if !ok {
		return nil
	}
	content, _ := os.ReadFile(path) // it may just have been trimmed
	return content
}

// Write keeps content as the named file in the entry for key.
func (c *Cache) Write(key Key, name string, content []byte) error {
	dir, err := c.Scratch()
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	file := filepath.Join(dir, name)
	if err := os.WriteFile(file, content, 0o600); err != nil {
		return unwritable(err)
	}
	_, err = c.Keep(key, file)
	return err
}
