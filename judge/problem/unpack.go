package problem

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/judge/internal/archive"
)

// archiveLimits is the most that an archive may unpack to.
var archiveLimits = archive.Limits{Bytes: 4 << 30, Files: 100_000}

var archiveSuffix = lazyPattern(`(?i)\.(zip|kpp|tgz|tar|tar\.gz)$`)

// unpack returns the folder of the one problem in an archive, which lasts until Close.
func (p *Problem) unpack(ctx context.Context, path string) (string, error) {
	temp, err := os.MkdirTemp("", "oigo-package-")
	if err != nil {
		return "", err
	}
	p.tempDirs = append(p.tempDirs, temp)
	dir := filepath.Join(temp, cmp.Or(strings.TrimLeft(archiveSuffix().ReplaceAllString(filepath.Base(path), ""), "."), "problem"))
	if err := os.Mkdir(dir, 0o700); err != nil {
		return "", err
	}
	if err := archive.Unpack(ctx, path, dir, archiveLimits); errors.Is(err, archive.ErrNotArchive) {
		return "", fmt.Errorf("%s: not a folder, and %w", path, err)
	} else if err != nil {
		return "", fmt.Errorf("%s: cannot unpack: %w", path, err)
	}

	switch found, err := problemsBelow(dir); {
	case err != nil:
		return "", err
	case len(found) > 1:
		return "", fmt.Errorf("%s holds %d problems; unpack it and name their folders", path, len(found))
	case len(found) == 1 && !hasTestsBeside(dir, found[0]):
		return found[0], nil
	}
	return gatherLooseTests(path, dir)
}

// hasTestsBeside reports whether a mere folder of tests is only a part of those in dir.
func hasTestsBeside(dir, part string) bool {
	if f, _ := readFolder(part); f.isWholeProblem() {
		return false
	}
	return slices.ContainsFunc(TestFiles(dir), func(path string) bool { return !isWithin(part, path) })
}

func (p *Problem) isUnpacked(dir string) bool {
	return slices.ContainsFunc(p.tempDirs, func(temp string) bool { return isWithin(temp, dir) })
}

// gatherLooseTests makes a problem of an unpacked archive that has tests and no layout.
func gatherLooseTests(archive, dir string) (string, error) {
	top, err := readFolder(dir)
	for err == nil && len(top.files) == 0 && len(top.dirs) == 1 && !holdsTests(top.dirs[0]) {
		top, err = top.sub(top.dirs[0])
	}
	if err != nil {
		return "", err
	}
	files, err := search(top, location{forTests: true})
	if err != nil {
		return "", err
	}
	if !slices.ContainsFunc(files, func(f testFile) bool { return f.role == inputRole && f.mustPair }) {
		return "", fmt.Errorf("%s holds no problem: it has no tests and no %s", archive, configName)
	}
	// Only in/ makes an archive a sinol package.
	target := "tests"
	if slices.ContainsFunc(files, func(f testFile) bool { return isOcen(f.name) }) {
		target = "in"
	}
	contents := top.path
	if len(top.files) == 0 && len(top.dirs) == 1 {
		contents = filepath.Join(top.path, top.dirs[0])
	}
	staged, err := os.MkdirTemp(filepath.Dir(dir), ".tests-")
	if err != nil {
		return "", err
	}
	staged = filepath.Join(staged, target)
	return top.path, errors.Join(os.Rename(contents, staged), os.MkdirAll(top.path, 0o700), os.Rename(staged, filepath.Join(top.path, target)))
}
