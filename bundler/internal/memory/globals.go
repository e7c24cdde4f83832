package memory

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/constant"
	"go/types"
	"math"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/oigo-cp/oigo/bundler/internal/diag"
	"github.com/oigo-cp/oigo/bundler/internal/load"
	"github.com/oigo-cp/oigo/bundler/internal/prune"
)

type global struct {
	obj    types.Object
	static int64 // of the variable itself
	size   int64 // with what its initialiser plainly allocates
}

func globals(p *prune.Program) []global {
	var all []global
	for _, d := range p.Decls {
		if !d.IsVar() {
			continue
		}
		for _, name := range d.Names {
			if obj := p.Info.Defs[name]; obj != nil && name.Name != "_" {
				g := global{obj: obj, static: sizeOf(obj.Type())}
				g.size = g.static
				if len(d.Values) == 1 {
					g.size = saturatingAdd(g.size, allocated(p.Info, d.Values[0]))
				}
				all = append(all, g)
			}
		}
	}
	return all
}

// allocated returns the size of what new, or make with a constant size, gives; else 0.
func allocated(info *types.Info, e ast.Expr) int64 {
	call, ok := ast.Unparen(e).(*ast.CallExpr)
	if !ok || info.TypeOf(call) == nil {
		return 0
	}
	callee := typeutil.Callee(info, call)
	switch t := info.TypeOf(call).Underlying().(type) {
	case *types.Pointer:
		if callee == types.Universe.Lookup("new") {
			return sizeOf(t.Elem())
		}
	case *types.Slice:
		if callee != types.Universe.Lookup("make") {
			break
		}
		if value := info.Types[call.Args[len(call.Args)-1]].Value; value != nil {
			length, _ := constant.Int64Val(constant.ToInt(value))
			return sizeOf(types.NewArray(t.Elem(), length))
		}
	}
	return 0
}

func sizeOf(t types.Type) int64 {
	if size := load.Sizes.Sizeof(t); size >= 0 {
		return size
	}
	return math.MaxInt64
}

func saturatingAdd(a, b int64) int64 { return a + min(b, math.MaxInt64-a) }

const largestShown = 3

// CheckGlobals warns if the package-level variables alone exceed a limit in bytes.
func CheckGlobals(p *prune.Program, limit int64) []diag.Note {
	all := globals(p)
	var total int64
	for _, g := range all {
		total = saturatingAdd(total, g.size)
	}
	if limit <= 0 || total <= limit {
		return nil
	}
	slices.SortStableFunc(all, func(a, b global) int { return cmp.Compare(b.size, a.size) })
	var largest []string
	for _, g := range all[:min(len(all), largestShown)] {
		if g.size >= all[0].size/100 {
			largest = append(largest, fmt.Sprintf("%s.%s (%s)", g.obj.Pkg().Name(), g.obj.Name(), diag.Bytes(g.size)))
		}
	}
	return []diag.Note{diag.At(p.Position(all[0].obj.Pos()), "global variables take %s, over the memory limit of %s; largest: %s",
		diag.Bytes(total), diag.Bytes(limit), strings.Join(largest, ", "))}
}
