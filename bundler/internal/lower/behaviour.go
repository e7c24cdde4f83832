package lower

import (
	"go/ast"
	"go/constant"
	"go/types"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/lower/stdapi"
)

// A setting is a //go:debug key: the release that knows it, and the value that gives
// the behaviour of the releases before.
type setting struct {
	since int
	old   string
}

var settings = map[string]setting{
	"randautoseed":   {20, "0"},
	"panicnil":       {21, "1"},
	"asynctimerchan": {23, "1"},
	"randseednop":    {24, "0"},
}

// matchBehaviour deals with code that the target compiles but runs differently.
func (f *file) matchBehaviour() {
	old := f.oldSettings()
	seeded := f.target >= settings["randautoseed"].since || old["randautoseed"]
	nilPanics := f.target < settings["panicnil"].since && !old["panicnil"] && f.recovers()
	walk(f.Syntax, func(n ast.Node, _ ancestors) {
		switch n := n.(type) {
		case *ast.CallExpr:
			if nilPanics && f.builtin(n) == "panic" && f.mayBeNilInterface(n.Args[0]) {
				f.Before(n.Args[0].Pos(), f.use("panicValue")+"(")
				f.After(n.Args[0].End(), ")")
			}
			if f.target < withErrorTrees && f.wrapsSeveral(n) {
				f.refuse(n.Pos(), "several %%w in one format need Go 1.20, and the target is 1.%d; use errors.Join", f.target)
			}
		case *ast.Ident:
			fn, ok := f.Info.Uses[n].(*types.Func)
			if !ok || fn.Pkg() == nil || fn.Pkg() == f.Pkg {
				return
			}
			switch name := stdapi.Symbol(fn); fn.Pkg().Path() {
			case "math/rand":
				if !seeded && fn.Signature().Recv() == nil && !strings.HasPrefix(name, "New") && name != "Seed" {
					seeded = true
					f.seedFirst()
				}
			case "time":
				if f.target < settings["asynctimerchan"].since && !old["asynctimerchan"] && strings.HasSuffix(name, ".Reset") {
					f.refuse(n.Pos(), "on Go 1.%d a stale time may still arrive after time.%s; stop it and make a new one", f.target, name)
				}
			}
		}
	})
}

func (f *file) mayBeNilInterface(e ast.Expr) bool {
	return f.Info.Types[e].IsNil() || types.IsInterface(f.Info.TypeOf(e))
}

// withErrorTrees is the release since which an error can wrap several others.
const withErrorTrees = 20

func (f *file) wrapsSeveral(call *ast.CallExpr) bool {
	if callee := f.callee(call); callee == nil || callee.Name() != "Errorf" || callee.Pkg().Path() != "fmt" {
		return false
	}
	format := f.Info.Types[call.Args[0]].Value
	return format != nil && strings.Count(strings.ReplaceAll(constant.StringVal(format), "%%", ""), "%w") > 1
}

// missesJoinedErrors reports whether the target's function would not look into the errors that the program may join.
func (f *file) missesJoinedErrors(s symbol) bool {
	return (s == symbol{"errors", "Is"} || s == symbol{"errors", "As"}) && f.target < withErrorTrees && (f.taken["Join"] || f.taken["Unwrap"])
}

// seedFirst seeds math/rand ahead of every other initialiser. Before Go 1.20 it
// gave every run the same numbers, which an opponent's test can exploit.
func (f *file) seedFirst() {
	f.prependDecl(generated, "var _ = "+f.use("seedRandom")+"()")
}

// oldSettings returns the //go:debug settings that ask for old behaviour, and removes
// those that the target would not know.
func (f *file) oldSettings() map[string]bool {
	old := map[string]bool{}
	for _, group := range f.Syntax.Comments {
		for _, comment := range group.List {
			text, ok := strings.CutPrefix(comment.Text, "//go:debug ")
			if !ok || comment.Pos() > f.Syntax.Package {
				continue
			}
			key, value, _ := strings.Cut(strings.TrimSpace(text), "=")
			s, known := settings[key]
			old[key] = value == s.old
			const withDirective = 21
			switch {
			case !known, old[key] && s.since <= f.target && f.target < withDirective:
				f.refuse(comment.Pos(), "//go:debug %s cannot be carried over to Go 1.%d", key, f.target)
			case f.target < s.since:
				f.replaceNode(comment, "")
			}
		}
	}
	return old
}
