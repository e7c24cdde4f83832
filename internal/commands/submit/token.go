package submit

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/oigo-cp/oigo/internal/commands/submit/oioioi"
)

// The token in the environment belongs to the site in the environment, and to no other.
const (
	SiteVariable  = "OIGO_SITE"
	tokenVariable = "OIGO_TOKEN"
)

// Connect returns a client for the site, with the token that the user set for
// that very site. The problem in problemDir has no say in where tokens come from.
func Connect(site, problemDir string) (*oioioi.Client, error) {
	site, err := oioioi.NormalizeSite(site)
	if err != nil {
		return nil, err
	}
	token := strings.TrimSpace(os.Getenv(tokenVariable))
	if token != "" && isSite(os.Getenv(SiteVariable), site) {
		return oioioi.NewClient(site, token)
	}
	hint := fmt.Sprintf("set %s to the site and %s to the key at %s/api/token", SiteVariable, tokenVariable, site)
	if token != "" {
		hint = fmt.Sprintf("%s is sent only to the site in %s", tokenVariable, SiteVariable)
	}
	if config, err := os.UserConfigDir(); err == nil {
		path := filepath.Join(config, "oigo", "tokens")
		if token, err = readToken(path, site, problemDir); err != nil {
			return nil, err
		} else if token != "" {
			return oioioi.NewClient(site, token)
		}
		hint += fmt.Sprintf("; or put the line \"%s KEY\" in %s", site, path)
	}
	return nil, fmt.Errorf("no token for %s: %s", site, hint)
}

func isSite(address, site string) bool {
	address, _ = splitAddress(address)
	normal, err := oioioi.NormalizeSite(address)
	return err == nil && normal == site
}

// readToken returns "" if the file is missing or has no line for the site.
func readToken(path, site, problemDir string) (string, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", nil
	case err != nil:
		return "", err
	case runtime.GOOS != "windows" && info.Mode().Perm()&0o077 != 0:
		return "", fmt.Errorf("%s is open to other users; run: chmod 600 %[1]s", path)
	case isInside(path, workspaceOf(problemDir)):
		return "", fmt.Errorf("%s is inside the workspace, where it could be committed; use %s instead", path, tokenVariable)
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	for i, line := range strings.Split(strings.TrimPrefix(string(text), "\ufeff"), "\n") {
		switch fields := strings.Fields(line); {
		case len(fields) == 0 || strings.HasPrefix(fields[0], "#"):
		case len(fields) != 2:
			return "", fmt.Errorf("%s:%d: expected a site and its token", path, i+1)
		case isSite(fields[0], site):
			return fields[1], nil
		}
	}
	return "", nil
}

// workspaceOf returns the nearest folder around dir that has an oigo.yml, or else dir.
func workspaceOf(dir string) string {
	for parent := dir; parent != filepath.Dir(parent); parent = filepath.Dir(parent) {
		if _, err := os.Stat(filepath.Join(parent, "oigo.yml")); err == nil {
			return parent
		}
	}
	return dir
}

func isInside(path, dir string) bool {
	path, pathErr := filepath.EvalSymlinks(path)
	dir, dirErr := filepath.EvalSymlinks(dir)
	relative, err := filepath.Rel(dir, path)
	return errors.Join(pathErr, dirErr, err) == nil && filepath.IsLocal(relative)
}
