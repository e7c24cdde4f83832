// Package export makes a sinol package, which SIO takes, of a problem that has passed its check.
//
// The package is laid out in a temporary folder and then checked itself, so one
// that is handed out builds with SIO's flags and gives every solution the points
// that the problem gave it.
package export

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/oigo-cp/oigo/internal/base/foldername"
	"github.com/oigo-cp/oigo/internal/commands/check"
	"github.com/oigo-cp/oigo/internal/workflow"
	"github.com/oigo-cp/oigo/judge"
	"github.com/oigo-cp/oigo/judge/problem"
)

// A Package is an archive to upload.
type Package struct {
	ID               string
	Archive          []byte // a .tgz
	Tests, Solutions int
	Warnings         []string
}

// A draft is a package in the making.
type draft struct {
	Package
	job     *workflow.Job // for SIO
	problem *problem.Problem
	opts    judge.Options
	dir     string // the package's top folder

	suite     *problem.Suite
	groups    map[string]int           // each group's number
	tests     map[string]string        // each test's name in the package
	solutions map[string]check.Checked // by file in prog/
}

// OIOIOI takes a test's leading letters for the id, so it can have no digits.
var idPattern = regexp.MustCompile(`^[A-Za-z_]{1,30}$`)

// ID returns the name of a problem's package, or an error for a problem that no package can hold.
func ID(p *problem.Problem) (string, error) {
	letters := regexp.MustCompile(`[^a-z]`).ReplaceAllString(foldername.Words(p.Name), "")
	switch id := cmp.Or(p.ID, letters); {
	case p.Skip:
		return "", fmt.Errorf("%s is unfinished, as its problem.yml says; remove skip to export it", p.Path)
	case p.Interactor != nil && p.Checker != nil && p.Protocol == problem.TestlibProtocol:
		return "", fmt.Errorf("%s: SIO runs no checker after an interactor; let the interactor give the verdict", p.Path)
	case p.Format == problem.Sinol && id != p.TestPrefix():
		return "", fmt.Errorf("%s: its id is %q, but its files are named after %q", p.Path, id, p.TestPrefix())
	case !idPattern.MatchString(id):
		return "", fmt.Errorf("%s: SIO needs an id of up to 30 letters, not %q; put one such as \"id: abc\" in problem.yml", p.Path, id)
	default:
		return id, nil
	}
}

// Make exports a problem, given the results of a check with [check.Options.Exporting].
// Of opts, it uses Parallel and Progress.
func Make(ctx context.Context, job *workflow.Job, checked []check.Checked, opts judge.Options) (_ *Package, err error) {
	d := &draft{opts: opts}
	if d.ID, err = ID(job.Problem); err != nil {
		return nil, err
	}
	d.job, _ = job.ForSIO()
	d.problem = d.job.Problem
	temp, err := os.MkdirTemp("", "oigo-export-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(temp)
	d.dir = filepath.Join(temp, d.ID)
	for _, folder := range []string{"in", "out", "prog"} {
		if err := os.MkdirAll(filepath.Join(d.dir, folder), 0o777); err != nil {
			return nil, err
		}
	}

	for _, step := range []func(context.Context) error{
		d.addTests,
		d.addOwnFiles,
		d.addStatement,
		func(ctx context.Context) error { return d.addSolutions(ctx, checked) },
		d.addPrograms,
		d.addConfig,
		d.verify,
		d.pack,
	} {
		if err := step(ctx); err != nil {
			return nil, errors.New(strings.ReplaceAll(err.Error(), temp+string(filepath.Separator), ""))
		}
	}
	d.Tests, d.Solutions = len(d.tests), len(d.solutions)
	return &d.Package, nil
}

// path is where a file of the package is, given its name below the top folder.
func (d *draft) path(name string) string { return filepath.Join(d.dir, filepath.FromSlash(name)) }

func (d *draft) write(name string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(d.path(name)), 0o777); err != nil {
		return err
	}
	return os.WriteFile(d.path(name), content, 0o666)
}

func (d *draft) has(name string) bool {
	_, err := os.Stat(d.path(name))
	return err == nil
}

func (d *draft) warn(format string, args ...any) {
	d.Warnings = append(d.Warnings, fmt.Sprintf(format, args...))
}

func (d *draft) errorf(format string, args ...any) error {
	return fmt.Errorf("%s: %s", d.problem.Path, fmt.Sprintf(format, args...))
}
