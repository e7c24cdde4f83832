package problem

import (
	"path"
	"slices"
	"strings"
)

// Unreached lists the tests that the real judge would not run, and so would give no
// points for: in a legacy Kattis folder, those after a failure, unless it has "on_reject: continue".
func (s *Suite) Unreached(failed func(test string) bool) []string {
	if s.kattisFolders == nil {
		return nil
	}
	var names []string
	for _, t := range s.Tests {
		if isSecret(t) || strings.HasPrefix(t.Name, kattisSamples+"/") {
			names = append(names, t.Name)
		}
	}
	// Kattis goes through each folder's subfolders and answer files together, byte by byte.
	key := func(name string) string { return strings.ReplaceAll(name, "/", "\x00") + ".ans" }
	slices.SortFunc(names, func(a, b string) int { return strings.Compare(key(a), key(b)) })
	walk := kattisWalk{folders: s.kattisFolders, failed: failed}
	walk.accepts("", names)
	return walk.unreached
}

type kattisWalk struct {
	folders   map[string]*kattisGroup
	failed    func(test string) bool
	unreached []string
}

// accepts gives the verdict of the folder that holds the tests, whose names all begin with prefix.
func (w *kattisWalk) accepts(prefix string, tests []string) bool {
	folder, all, some := w.folders[path.Clean(prefix)], true, false
	for len(tests) > 0 && (all || !folder.stopsAtFailure) {
		size, accepted := 1, !w.failed(tests[0])
		if child, _, isFolder := strings.Cut(tests[0][len(prefix):], "/"); isFolder {
			below := prefix + child + "/"
			for size < len(tests) && strings.HasPrefix(tests[size], below) {
				size++
			}
			accepted = w.accepts(below, tests[:size])
		}
		tests, all, some = tests[size:], all && accepted, some || accepted
	}
	w.unreached = append(w.unreached, tests...)
	return all || slices.Contains(folder.graderFlags, "always_accept") || some && slices.Contains(folder.graderFlags, "accept_if_any_accepted")
}
