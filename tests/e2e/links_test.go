package e2e

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	relativeLink = regexp.MustCompile(`\]\(([^):#\s]*)(?:#([^)\s]+))?\)`)
	pageInCode   = regexp.MustCompile(`//.*\b(docs/[\w-]+\.md)(?:#([\w-]+))?`)
	heading      = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInAnchor  = regexp.MustCompile(`[^\pL\d _-]`)
)

func TestLinksResolve(t *testing.T) {
	repo := filepath.Join("..", "..")
	err := filepath.WalkDir(repo, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && path != repo && (entry.Name() == "testdata" || strings.HasPrefix(entry.Name(), ".")):
			return filepath.SkipDir
		case filepath.Ext(path) == ".md":
			checkLinks(t, path, filepath.Dir(path), relativeLink)
		case filepath.Ext(path) == ".go":
			checkLinks(t, path, repo, pageInCode)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

// checkLinks follows each match of link, whose groups are a path from base and an anchor.
func checkLinks(t *testing.T, file, base string, link *regexp.Regexp) {
	t.Helper()
	for _, match := range link.FindAllStringSubmatch(codeBlock.ReplaceAllString(readPage(t, file), ""), -1) {
		target, anchor := filepath.Join(base, match[1]), match[2]
		if match[1] == "" {
			target = file
		}
		if _, err := os.Stat(target); err != nil {
			t.Errorf("%s: %v", file, err)
		} else if anchor != "" && !slices.Contains(anchorsOf(readPage(t, target)), anchor) {
			t.Errorf("%s: %s has no heading for #%s", file, target, anchor)
		}
	}
}

func anchorsOf(page string) (anchors []string) {
	for _, match := range heading.FindAllStringSubmatch(page, -1) {
		anchors = append(anchors, strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return anchors
}
