package load

import (
	"bytes"
	"context"
	"go/version"
	"os"
	"strings"
)

// DefaultGODEBUG returns the run-time settings in which the original program differs
// from the toolchain's defaults. It costs a go list run.
func (p *Program) DefaultGODEBUG(ctx context.Context) (map[string]string, error) {
	args := []string{"list", "-e", "-f={{.DefaultGODEBUG}}", p.query.tagsFlag(), "--"}
	out, err := p.query.output(ctx, append(args, p.query.patterns()...)...)
	settings := map[string]string{}
	for setting := range strings.SplitSeq(out, ",") {
		if name, value, ok := strings.Cut(setting, "="); ok {
			settings[name] = value
		}
	}
	return settings, err
}

// HasDefaultsOf reports, without running the go command, that the program's module plainly
// asks for the run-time settings of a release such as "go1.24", or of a later one.
func (p *Program) HasDefaultsOf(release string) bool {
	dir := p.query.dir
	if os.Getenv("GOWORK") != "" || findAbove(dir, "go.work") != "" {
		return false
	}
	modFile := findAbove(dir, "go.mod")
	if modFile == "" {
		return true
	}
	text, err := os.ReadFile(modFile)
	return err == nil && !bytes.Contains(text, []byte("godebug")) && version.Compare(languageVersion(p.Main), release) >= 0
}
