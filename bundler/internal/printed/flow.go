package printed

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/oigo-cp/oigo/bundler/internal/prune"
)

// A flow tells what an interface or a type parameter may stand for. It goes by
// types alone: whatever is put in one interface may be in any other like it.
type flow struct {
	*prune.Program
	boxes     []box
	arguments map[*types.TypeParam][]types.Type

	boxed typeutil.Map // from a value's type to the []*types.Interface that take it
	known map[types.Type][]types.Type
}

// A box is a conversion of a value, which may be an interface itself, to an interface.
type box struct {
	value types.Type
	iface *types.Interface
}

func newFlow(p *prune.Program) *flow {
	f := &flow{Program: p, arguments: map[*types.TypeParam][]types.Type{}, known: map[types.Type][]types.Type{}}
	for _, d := range p.Decls {
		if d.IsVar() {
			f.declare(d.Names, d.Values)
		}
		inspectStack(d, f.visit)
	}
	if p.Uses("reflect", "Interface", "Set", "SetMapIndex", "Call", "TypeAssert") {
		for _, t := range p.TypesWithMembers {
			f.assign(anyType, t)
			f.assign(anyType, types.NewPointer(t))
		}
	}
	return f
}

// held returns the concrete types that a value of t, an interface or a type parameter, may have.
func (f *flow) held(t types.Type) []types.Type {
	if found, ok := f.known[t]; ok {
		return found
	}
	var found []types.Type
	seen := map[types.Type]bool{}
	var visit func(t types.Type)
	visit = func(t types.Type) {
		if t = types.Unalias(t); seen[t] {
			return
		}
		seen[t] = true
		if param, ok := t.(*types.TypeParam); ok {
			for _, argument := range f.arguments[param] {
				visit(argument)
			}
		} else if iface, ok := t.Underlying().(*types.Interface); !ok {
			found = append(found, t)
		} else {
			for _, b := range f.boxes {
				// An assertion can bring a value to an interface with methods from any other.
				if iface.NumMethods() == 0 && b.iface.NumMethods() == 0 || iface.NumMethods() > 0 && mayImplement(b.value, iface) {
					visit(b.value)
				}
			}
		}
	}
	visit(t)
	if _, isParam := types.Unalias(t).(*types.TypeParam); !isParam {
		iface := t.Underlying().(*types.Interface)
		found = slices.DeleteFunc(found, func(t types.Type) bool { return !mayImplement(t, iface) })
	}
	f.known[t] = found
	return found
}

// mayImplement goes by the names of methods, which also works for generic types.
func mayImplement(t types.Type, iface *types.Interface) bool {
	if _, isParam := prune.Deref(t).(*types.TypeParam); isParam {
		return true
	}
	for method := range iface.Methods() {
		if found, _, _ := types.LookupFieldOrMethod(t, true, method.Pkg(), method.Name()); found == nil {
			return false
		}
	}
	return true
}

func (f *flow) assign(to, value types.Type) {
	if to == nil || value == nil {
		return
	}
	if _, isParam := types.Unalias(to).(*types.TypeParam); isParam && types.Identical(to, value) {
		return
	}
	iface, ok := to.Underlying().(*types.Interface)
	if _, isBasic := value.(*types.Basic); !ok || isBasic {
		return
	}
	if taking, _ := f.boxed.At(value).([]*types.Interface); !slices.Contains(taking, iface) {
		f.boxed.Set(value, append(taking, iface))
		f.boxes = append(f.boxes, box{value, iface})
	}
}
