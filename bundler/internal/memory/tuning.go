// Package memory fits a program to a judge's memory limit.
//
// Plain Go lets the heap grow to twice what is alive, which fails a program that would
// fit, and starts at 4 MB, which wastes time on one that is far below the limit. The
// tuning is a finalizer that runs after each collection and sets the next goal: about four
// times what is alive, but at most halfway to the budget.
//
// debug.SetMemoryLimit alone is not enough, even where it exists:
//   - Go collects only after a large allocation. One that lands on a heap full of garbage
//     would break a limit that plain Go keeps, so the heap must not idle near the limit.
//   - The program goes on allocating while the collector marks. The goal leaves room for
//     that, twice as much while the heap grows, and four Ps let idle workers finish sooner.
//   - Once collecting has taken over half the time for a second, Go stops holding the
//     program back. Lowering and raising GOMAXPROCS renews that allowance. It also waits
//     for a running collection, so it must not come between measuring and setting the goal.
//
// A finalizer can miss a collection, and a high percentage then applies to a heap that has
// grown. The soft limit covers that. Before Go 1.19, a ballast keeps the percentage low.
// Go 1.18 also wakes a finalizer only from a P that has nothing to run, so it needs two.
package memory

import (
	_ "embed"
	"strings"
	"text/template"

	"github.com/oigo-cp/oigo/bundler/internal/diag"
	"github.com/oigo-cp/oigo/bundler/internal/prune"
	"github.com/oigo-cp/oigo/bundler/internal/rename"
)

// The finalizer's object is large and holds pointers, as the sweeper visits those first.
//
//go:embed tuning.go.tmpl
var tuningTemplate string

// unmanaged is about what a process holds that the collector does not count: its code and data.
const unmanaged = 3 << 20

// A Tuning is the start-up code for one program.
type Tuning struct {
	limit, budget int64
	pace          bool // the program leaves GOGC to us
	softLimit     bool // the target has debug.SetMemoryLimit
}

// Tune returns the tuning of p for a limit in bytes. It is nil without a limit,
// and where the program's own settings leave nothing to do.
func Tune(p *prune.Program, limit int64, hasSoftLimit bool) *Tuning {
	t := &Tuning{limit: limit, pace: !p.Uses("runtime/debug", "SetGCPercent"), softLimit: hasSoftLimit}
	if limit <= 0 || p.Uses("runtime/debug", "SetMemoryLimit") || !t.pace && !t.softLimit {
		return nil
	}
	var static int64
	for _, g := range globals(p) {
		static = saturatingAdd(static, g.static)
	}
	// Globals may never be touched, so they cannot take the whole budget.
	t.budget = min(max(limit-limit/8-unmanaged-static, limit/4), maxBudget)
	return t
}

// maxBudget keeps the generated percentage within a 32-bit int.
const maxBudget = 1 << 40

// maxBallast bounds its one cost: Go 1.18 writes a bitmap of a 32nd of its size.
const maxBallast = 128 << 20

// Needs returns what the code must be able to name.
func (t *Tuning) Needs() rename.Needs {
	if !t.pace {
		return rename.Needs{Imports: []string{"runtime/debug"}}
	}
	needs := rename.Needs{Imports: []string{"runtime", "runtime/debug"}, Predeclared: []string{"int", "int64", "new", "nil"}}
	if !t.softLimit {
		needs.Predeclared = append(needs.Predeclared, "make", "byte")
	}
	return needs
}

// Code returns the declaration of a function called name, whose one result is to be ignored.
func (t *Tuning) Code(name string, names *rename.Names) (string, error) {
	data := struct {
		Func, Limit, Runtime, Debug string
		Budget, Ballast             int64
		Pace, SoftLimit             bool
	}{Func: name, Limit: diag.Bytes(t.limit), Budget: t.budget >> 10, Ballast: min(t.budget/2, maxBallast) >> 10, Pace: t.pace, SoftLimit: t.softLimit}
	data.Debug, _ = names.Import("runtime/debug")
	if t.pace {
		data.Runtime, _ = names.Import("runtime")
	}
	parsed, err := template.New("tuning").Parse(tuningTemplate)
	if err != nil {
		return "", err
	}
	var code strings.Builder
	err = parsed.Execute(&code, data)
	return code.String(), err
}
