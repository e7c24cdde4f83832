package lower

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/lower/stdapi"
	"github.com/oigo-cp/oigo/bundler/internal/typeset"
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
	walk(f.syntax, func(n ast.Node, _ ancestors) {
		switch n := n.(type) {
		case *ast.CallExpr:
			if nilPanics && f.builtin(n) == "panic" && f.mayBeNilInterface(n.Args[0]) {
				f.before(n.Args[0].Pos(), f.use("panicValue")+"(")
				f.after(n.Args[0].End(), ")")
			}
			if f.target < withErrorTrees && f.wrapsSeveral(n) {
				f.refuse(n.Pos(), "several %%w in one format need Go 1.20, and the target is 1.%d; use errors.Join", f.target)
			}
		case *ast.Ident:
			fn, ok := f.info.Uses[n].(*types.Func)
			if !ok || fn.Pkg() == nil || fn.Pkg() == f.pkg {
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
					f.warn(n.Pos(), "on Go 1.%d a stale time may still arrive after time.%s", f.target, name)
				}
			}
		}
	})
}

func (f *file) mayBeNilInterface(e ast.Expr) bool {
	return f.info.Types[e].IsNil() || types.IsInterface(f.info.TypeOf(e))
}

// withErrorTrees is the release since which an error can wrap several others.
const withErrorTrees = 20

func (f *file) wrapsSeveral(call *ast.CallExpr) bool {
	if callee := f.callee(call); callee == nil || callee.Name() != "Errorf" || callee.Pkg().Path() != "fmt" {
		return false
	}
	format := f.info.Types[call.Args[0]].Value
	return format != nil && strings.Count(strings.ReplaceAll(constant.StringVal(format), "%%", ""), "%w") > 1
}

// runsDifferently reports whether the target has the function, but not as this use needs it.
func (f *file) runsDifferently(s symbol, around ancestors) bool {
	if s == (symbol{"errors", "Is"}) || s == (symbol{"errors", "As"}) {
		return f.target < withErrorTrees && (f.taken["Join"] || f.taken["Unwrap"])
	}
	return f.target < withPdqsort && f.showsTies(s, around)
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
	for _, group := range f.syntax.Comments {
		for _, comment := range group.List {
			text, ok := strings.CutPrefix(comment.Text, "//go:debug ")
			if !ok || comment.Pos() > f.syntax.Package {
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

// Releases whose unstable sorts order equal elements differently from those before.
const (
	withPdqsort     = 19 // a new algorithm
	withNewShuffler = 24 // new constants for breaking patterns, which only long slices meet
)

// showsTies reports whether the use of a standard function is an unstable sort whose
// equal elements can be told apart.
func (f *file) showsTies(s symbol, around ancestors) bool {
	if !slices.Contains([]string{"sort.Slice", "sort.Sort", "slices.SortFunc", "slices.SortedFunc"}, s.String()) {
		return false
	}
	call, ok := around.up(1).(*ast.CallExpr)
	if !ok || len(call.Args) == 0 || s.path != "sort" {
		return true
	}
	data := call.Args[0]
	if inner, ok := data.(*ast.CallExpr); ok && symbolOf(f.callee(inner)).String() == "sort.Reverse" {
		data = inner.Args[0]
	}
	if s.name == "Slice" {
		return len(call.Args) != 2 || !f.comparesElements(data, call.Args[1])
	}
	name := f.info.TypeOf(data).String()
	return name != "sort.IntSlice" && name != "sort.StringSlice"
}

// comparesElements reports whether less is just data[i] < data[j], or the reverse, on integers or strings.
func (f *file) comparesElements(data, less ast.Expr) bool {
	lit, ok := less.(*ast.FuncLit)
	if !ok || len(lit.Body.List) != 1 {
		return false
	}
	ret, ok := lit.Body.List[0].(*ast.ReturnStmt)
	if !ok || len(ret.Results) != 1 {
		return false
	}
	comparison, ok := ret.Results[0].(*ast.BinaryExpr)
	if !ok || comparison.Op != token.LSS && comparison.Op != token.GTR {
		return false
	}
	isElement := func(e ast.Expr) bool {
		index, ok := e.(*ast.IndexExpr)
		if !ok {
			return false
		}
		i, _ := index.Index.(*ast.Ident)
		return i != nil && contains(lit.Type, f.info.Uses[i].Pos()) && types.ExprString(index.X) == types.ExprString(data) &&
			isBasic(typeset.Core(f.info.TypeOf(e)), types.IsInteger|types.IsString)
	}
	return isElement(comparison.X) && isElement(comparison.Y)
}

func (f *file) warnOfTies(pos token.Pos, sort symbol) {
	if f.target < withNewShuffler {
		f.warn(pos, "on Go 1.%d %s may order equal elements differently; break ties or sort stably if that shows", f.target, sort)
	}
}
