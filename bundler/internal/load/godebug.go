package load

import (
	"bytes"
	"context"
	"go/token"
	"go/version"
	"os"
	"regexp"
	"strings"

	"golang.org/x/tools/go/packages"

	"github.com/oigo-cp/oigo/bundler/internal/diag"
)

// DebugLines returns the solution's //go:debug lines by the name that each sets.
func (p *Program) DebugLines() map[string]DebugLine {
	lines := map[string]DebugLine{}
	for _, file := range p.Main.Files {
		for _, group := range file.Syntax.Comments {
			for _, c := range group.List {
				if setting, ok := Argument(c, DebugDirective); ok && c.Pos() < file.Syntax.Package {
					name, value, _ := strings.Cut(setting, "=")
					lines[name] = DebugLine{Name: name, Value: value, Pos: c.Pos()}
				}
			}
		}
	}
	return lines
}

// A DebugLine is one run-time setting.
type DebugLine struct {
	Name, Value string
	Pos         token.Pos // of the user's //go:debug line, if there is one
}

var debugComplaint = regexp.MustCompile(`(?m)^(\S.*:\d+:\d+): ((?:invalid|repeated) //go:debug.*)$`)

// checkDebugLines refuses the //go:debug lines that go build would. Only the go command
// knows the names, and go list does not look at them.
func (p *Program) checkDebugLines(ctx context.Context) error {
	if len(p.DebugLines()) == 0 {
		return nil
	}
	args := []string{"build", "-n", "-o=" + os.DevNull, p.query.tagsFlag(), "--"}
	for _, file := range p.Main.Files {
		args = append(args, file.Token.Name())
	}
	_, err := p.query.output(ctx, args...)
	if err == nil {
		return nil
	}
	var notes diag.Refusal
	for _, m := range debugComplaint.FindAllStringSubmatch(err.Error(), -1) {
		notes = append(notes, diag.Note{Pos: p.placeOf(p.Main.Listed, packages.Error{Pos: m[1]}), Message: m[2]})
	}
	if len(notes) > 0 {
		return notes
	}
	return ctx.Err() // the other stages report any other fault better
}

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
