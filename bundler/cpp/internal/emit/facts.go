package emit

import (
	"go/types"
	"slices"
	"strconv"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/oigo-cp/oigo/bundler/cpp/internal/mono"
)

// facts is what the passes so far have learnt about the whole program. It only grows.
type facts struct {
	// grew is set when the current pass may have used a fact that has since changed.
	grew bool
	// boxed holds the types that are ever put in an interface.
	boxed typeSet
	// printed and scanned are the operands of fmt's two families; verbs holds the characters of its directives.
	printed, scanned operandSet
	verbs            [256]bool
	// scanErrorsSeen is set when the program can tell one of Scan's errors from another.
	scanErrorsSeen bool
	recovers       bool
	// arraysOverlap is set when arrays are made from slices, so that two may share some elements.
	arraysOverlap bool
	// fault is the type of run-time errors, once the program can see one.
	fault types.Type
	// deferrable holds the functions that a defer statement may call.
	deferrable map[*mono.Func]bool
}

func newFacts() *facts { return &facts{grew: true, deferrable: map[*mono.Func]bool{}} }

// typeSet is a set of types in order of arrival.
type typeSet struct {
	list      []types.Type
	positions typeutil.Map
}

func (f *facts) add(set *typeSet, t types.Type) {
	if set.positions.At(t) == nil {
		set.positions.Set(t, len(set.list))
		set.list, f.grew = append(set.list, t), true
	}
}

// id returns the number of a boxed type. 0 is nil, and the runtime boxes its errors as 1.
func (f *facts) id(t types.Type) string {
	if f.fault != nil && types.Identical(t, f.fault) {
		return "1"
	}
	return strconv.Itoa(f.boxed.positions.At(t).(int) + 2)
}

func (f *facts) noteRecover(g *generator) {
	if !f.recovers {
		f.recovers, f.fault = true, g.program.Import("runtime").Types.Scope().Lookup("Fault").Type()
		f.add(&f.boxed, f.fault)
	}
}

func (f *facts) mayBeDeferred(fn *mono.Func) {
	if !f.deferrable[fn] {
		f.deferrable[fn], f.grew = true, f.grew || f.recovers
	}
}

// matching returns the types in list that an assertion to t accepts.
func matching(list []types.Type, t types.Type) []types.Type {
	iface, isInterface := t.Underlying().(*types.Interface)
	return slices.DeleteFunc(slices.Clone(list), func(candidate types.Type) bool {
		if isInterface {
			return !types.Implements(candidate, iface)
		}
		return !types.Identical(candidate, t)
	})
}
