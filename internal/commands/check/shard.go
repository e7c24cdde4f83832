package check

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// A Shard is one of several machines' parts of the problems. The zero Shard is all of them.
type Shard struct {
	Index, Count int // Index is from 1
}

// ParseShard reads a shard such as "1/4".
func ParseShard(s string) (Shard, error) {
	first, second, _ := strings.Cut(s, "/")
	index, indexErr := strconv.Atoi(strings.TrimSpace(first))
	count, countErr := strconv.Atoi(strings.TrimSpace(second))
	if indexErr != nil || countErr != nil || index < 1 || index > count {
		return Shard{}, fmt.Errorf("%q is not a shard: of four, they are 1/4 to 4/4", s)
	}
	return Shard{index, count}, nil
}

// Of returns the shard's problems. They are dealt out in sorted order, so every
// machine agrees whatever order it was given them in.
func (s Shard) Of(paths []string) []string {
	if s.Count == 0 {
		return paths
	}
	portable := func(path string) string { return filepath.ToSlash(filepath.Clean(path)) }
	sorted := slices.SortedFunc(slices.Values(paths), func(a, b string) int { return strings.Compare(portable(a), portable(b)) })
	var own []string
	for i, path := range sorted {
		if i%s.Count == s.Index-1 {
			own = append(own, path)
		}
	}
	return own
}
