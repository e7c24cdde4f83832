// Package memory fits a program to a judge's memory limit.
//
// Plain Go lets the heap grow to twice what is alive, which fails a program that would fit.
// It also collects beside the running program, so the peak depends on how soon the
// scheduler gives the collector time: a slice of 10 ms is enough to allocate 32 MB. No
// setting of package debug bounds that, because the runtime makes a program help the
// collector only in proportion to the pointers to scan, and gives up once collecting has
// taken half the time for a second.
//
// So the tuning turns on the runtime's own gcstoptheworld, under which the allocation
// that reaches the goal waits for the collection to end. Only the environment
// sets that mode, and a pasted file has no say in it. The file therefore supplies the
// storage of runtime.debug, as the linker takes a definition with contents over one without,
// and sets the field. It finds the field by invalidptr, which lies two places on and is the
// first after the sixth to default to 1. It does so only on releases known to have that layout,
// which TestRuntimeSettingsLayout checks. The mode's value of 2 crashes Go 1.18.
//
// A finalizer then sets each next goal. A program without goroutines gets one processor, so
// that the finalizer runs before it goes on, and no thread spins waiting for another.
// The finalizer can still be late, so what it leaves in force must be
// safe for a heap that has grown since: a soft limit, or before Go 1.21 a percentage that a
// ballast keeps low. Newer targets get no ballast, since Windows counts untouched memory.
//
// While the program starts one collection after another, the finalizer never gets its turn
// to start one, and would set no more goals. So it leaves returning memory, which collects,
// to a goroutine. Past the soft limit every allocation starts a collection. So where there is
// a limit, the finalizer does not allocate, and none is set before its first run, for
// which the runtime allocates.
//
// Go collects only after an allocation, so a large one lands on top of the garbage. The
// garbage is therefore never more than fits beside the largest live share that is promised.
package memory

import (
	_ "embed"
	"go/ast"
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

const (
	// promisedPercent of the limit may be alive, whatever the garbage.
	promisedPercent = 60
	// unmanaged is about what a process holds that the collector does not count: its code and data.
	unmanaged = 2 << 20
	// runtimeTables is about what the runtime keeps beside a small heap.
	runtimeTables = 3 << 20
)

// A Tuning is the start-up code for one program.
type Tuning struct {
	limit      int64
	budget     int64 // for all that the runtime maps
	mostRoom   int64 // for garbage
	pace       bool  // the program leaves GOGC to us
	sequential bool  // the program has no use for a second processor
	oldGo      bool  // before 1.21, which tells how much is alive whatever the soft limit
}

// Tune returns the tuning of p for a limit in bytes. It is nil without a limit,
// and where the program's own settings leave nothing to do. targets reports whether
// the judge has at least Go 1.minor.
func Tune(p *prune.Program, limit int64, targets func(minor int) bool) *Tuning {
	t := &Tuning{limit: limit, pace: !p.Uses("runtime/debug", "SetGCPercent"), oldGo: !targets(21)}
	if limit <= 0 || p.Uses("runtime/debug", "SetMemoryLimit") || !t.pace && !targets(19) {
		return nil
	}
	t.sequential = isSequential(p)
	var static int64
	for _, g := range globals(p) {
		static = saturatingAdd(static, g.static)
	}
	// Globals may never be touched, so they cannot take the whole budget.
	usable := min(limit-limit/16-unmanaged, maxBudget)
	t.budget = max(usable-static, min(limit/4, maxBudget))
	t.mostRoom = min(max(usable-limit/100*promisedPercent-runtimeTables, limit/16), t.budget/2)
	return t
}

func isSequential(p *prune.Program) bool {
	sequential := !p.Uses("sync", "Go") && !p.Uses("runtime", "GOMAXPROCS", "SetFinalizer", "AddCleanup")
	for _, d := range p.Decls {
		d.Inspect(func(n ast.Node) bool {
			_, starts := n.(*ast.GoStmt)
			sequential = sequential && !starts
			return sequential
		})
	}
	return sequential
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
	needs := rename.Needs{Imports: []string{"runtime", "runtime/debug"}, Predeclared: []string{"int", "int32", "int64", "new", "nil"}}
	if t.oldGo {
		needs.Predeclared = append(needs.Predeclared, "make", "byte", "true", "false")
	} else {
		needs.Imports = append(needs.Imports, "runtime/metrics")
	}
	return needs
}

// Links reports whether the code has a //go:linkname directive, which needs an import of unsafe.
func (t *Tuning) Links() bool { return t != nil && t.pace }

// Code returns the declaration of a function called name, whose one result is to be ignored.
func (t *Tuning) Code(name string, names *rename.Names) (string, error) {
	data := struct {
		Func, Settings, Limit, Runtime, Debug, Metrics string
		Budget, MostRoom, Ballast, SafePercent         int64
		Pace, OldGo, Sequential                        bool
	}{Func: name, Limit: diag.Bytes(t.limit), Budget: t.budget >> 10, MostRoom: t.mostRoom >> 10, Pace: t.pace, OldGo: t.oldGo, Sequential: t.sequential}
	var ballast int64
	if t.oldGo {
		ballast = min(t.budget, maxBallast)
	}
	data.Ballast, data.SafePercent = ballast>>10, max(100*t.mostRoom/(t.budget-t.mostRoom+ballast+1), 1)
	data.Debug, _ = names.Import("runtime/debug")
	if t.pace {
		data.Runtime, _ = names.Import("runtime")
		if !t.oldGo {
			data.Metrics, _ = names.Import("runtime/metrics")
		}
		data.Settings = names.Fresh("godebug")
	}
	parsed, err := template.New("tuning").Parse(tuningTemplate)
	if err != nil {
		return "", err
	}
	var code strings.Builder
	err = parsed.Execute(&code, data)
	return code.String(), err
}
