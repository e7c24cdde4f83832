package fmt

import (
	"cmp"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"
)

// sortEntries orders a map's entries by key. Shell sort is the shortest that is
// quick enough.
func sortEntries(keys, values []any) {
	for gap := len(keys); gap > 1; {
		gap = gap/3 + 1
		if gap == 2 {
			gap = 1
		}
		for i := gap; i < len(keys); i++ {
			for j := i; j >= gap && compareKeys(keys[j], keys[j-gap]) < 0; j -= gap {
				keys[j], keys[j-gap] = keys[j-gap], keys[j]
				values[j], values[j-gap] = values[j-gap], values[j]
			}
		}
	}
}

// compareKeys orders keys of different types by name. Go orders them by the
// types' addresses, which vary from build to build.
func compareKeys(a, b any) int {
	switch {
	case a == nil || b == nil:
		return rank(a != nil) - rank(b != nil)
	case rt.TypeName(a) != rt.TypeName(b) || rt.KindOf(a) != rt.KindOf(b):
		return cmp.Compare(rt.TypeName(a), rt.TypeName(b))
	case rt.Is(a, rt.Int):
		return cmp.Compare(rt.AsInt(a), rt.AsInt(b))
	case rt.Is(a, rt.Uint):
		return cmp.Compare(rt.AsUint(a), rt.AsUint(b))
	case rt.Is(a, rt.String):
		return cmp.Compare(rt.AsString(a), rt.AsString(b))
	case rt.Is(a, rt.Bool):
		return rank(rt.AsBool(a)) - rank(rt.AsBool(b))
	case rt.Is(a, rt.Float):
		return cmp.Compare(rt.AsFloat(a), rt.AsFloat(b))
	case rt.Is(a, rt.Complex):
		x, y := rt.AsComplex(a), rt.AsComplex(b)
		return 2*cmp.Compare(real(x), real(y)) + cmp.Compare(imag(x), imag(y))
	case rt.Is(a, rt.Pointer):
		return cmp.Compare(rt.Address(a), rt.Address(b))
	case rt.Is(a, rt.Array) || rt.Is(a, rt.Struct):
		for i := range min(rt.Len(a), rt.Len(b)) {
			if order := compareKeys(rt.Index(a, i), rt.Index(b, i)); order != 0 {
				return order
			}
		}
	}
	return 0
}

func rank(b bool) int {
	if b {
		return 1
	}
	return 0
}
