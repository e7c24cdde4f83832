package ir

import (
	"go/types"
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/source"
)

// Types that the compiler's own code needs.
var (
	IntType     = types.Typ[types.Int]
	BoolType    = types.Typ[types.Bool]
	StringType  = types.Typ[types.String]
	ByteType    = types.Typ[types.Uint8]
	RuneType    = types.Typ[types.Int32]
	Uint64Type  = types.Typ[types.Uint64]
	PointerType = types.Typ[types.UnsafePointer]
	BytesType   = types.NewSlice(ByteType)
	AnyType     = types.Universe.Lookup("any").Type()
	// WordType is an int that is known to fit the machine's word, which spares 32-bit code half its work.
	WordType = types.NewNamed(types.NewTypeName(0, nil, "long", nil), IntType, nil)
	// OwnerType is that of a variable which frees an allocation when its block ends.
	OwnerType = types.NewNamed(types.NewTypeName(0, nil, "Owner", nil), PointerType, nil)
)

// Is reports whether t is a basic type with any of the properties in info.
func Is(t types.Type, info types.BasicInfo) bool {
	basic, ok := t.Underlying().(*types.Basic)
	return ok && basic.Info()&info != 0
}

// IsKind reports whether t is a basic type of that kind.
func IsKind(t types.Type, kind types.BasicKind) bool {
	basic, ok := t.Underlying().(*types.Basic)
	return ok && basic.Kind() == kind
}

// IsA reports whether the underlying type of t is a T.
func IsA[T types.Type](t types.Type) bool {
	_, ok := t.Underlying().(T)
	return ok
}

// IsBytes reports whether t is a slice of bytes.
func IsBytes(t types.Type) bool { return IsA[*types.Slice](t) && IsKind(Elem(t), types.Uint8) }

// Elem returns the element type of a pointer, slice, array or map.
func Elem(t types.Type) types.Type { return t.Underlying().(interface{ Elem() types.Type }).Elem() }

// Key returns the key type of a map.
func Key(t types.Type) types.Type { return t.Underlying().(*types.Map).Key() }

// Len returns the length of an array.
func Len(t types.Type) int64 { return t.Underlying().(*types.Array).Len() }

// Parts returns the fields of a struct or the values of a tuple, and nothing for any other type.
func Parts(t types.Type) []*types.Var {
	switch t := t.Underlying().(type) {
	case *types.Struct:
		return slices.Collect(t.Fields())
	case *types.Tuple:
		return slices.Collect(t.Variables())
	}
	return nil
}

// TupleOf returns the type of several values.
func TupleOf(list ...types.Type) *types.Tuple {
	vars := make([]*types.Var, len(list))
	for i, t := range list {
		vars[i] = types.NewParam(0, nil, "", t)
	}
	return types.NewTuple(vars...)
}

// ResultOf returns what a call of a function with this signature yields: nil, a type or a tuple.
func ResultOf(signature *types.Signature) types.Type {
	switch results := signature.Results(); results.Len() {
	case 0:
		return nil
	case 1:
		return results.At(0).Type()
	default:
		return results
	}
}

// SizeOf returns the size of t in Go.
func SizeOf(t types.Type) int64 { return source.Sizes.Sizeof(types.Default(t)) }

// MostBytes is where Footprint stops counting.
const MostBytes = 1 << 40

// Footprint returns the size of t in 64-bit C++, where nothing is empty and a func value is two words.
func Footprint(t types.Type) int64 {
	size, _ := layout(t)
	return size
}

func layout(t types.Type) (size, align int64) {
	switch under := t.Underlying().(type) {
	case *types.Signature:
		return 16, 8
	case *types.Array:
		size, align = layout(under.Elem())
		return size * min(max(under.Len(), 1), MostBytes/size), align
	case *types.Struct, *types.Tuple:
		align = 1
		for _, part := range Parts(t) {
			partSize, partAlign := layout(part.Type())
			size, align = (size+partAlign-1)&-partAlign+partSize, max(align, partAlign)
		}
		return min(max((size+align-1)&-align, 1), MostBytes), align
	}
	return SizeOf(t), source.Sizes.Alignof(types.Default(t))
}

// Contains reports whether a value of type t holds, with no pointer in between, one whose type matches.
func Contains(t types.Type, matches func(types.Type) bool) bool {
	if array, ok := t.Underlying().(*types.Array); ok {
		return matches(t) || Contains(array.Elem(), matches)
	}
	return matches(t) || slices.ContainsFunc(Parts(t), func(part *types.Var) bool { return Contains(part.Type(), matches) })
}

// IsAggregate reports whether t is a struct, a tuple or an array.
func IsAggregate(t types.Type) bool {
	return IsA[*types.Struct](t) || IsA[*types.Tuple](t) || IsA[*types.Array](t)
}

// HasPointers reports whether the collector must look inside a value of type t.
func HasPointers(t types.Type) bool {
	return Contains(t, func(part types.Type) bool { return !IsAggregate(part) && !Is(part, types.IsNumeric|types.IsBoolean) })
}

// IsRecursive reports whether t contains itself with no struct, func or interface in
// between, as in "type trie [26]*trie". A C++ alias cannot express that.
func IsRecursive(t types.Type) bool {
	if _, isNamed := types.Unalias(t).(*types.Named); !isNamed {
		return false
	}
	var seen []types.Type
	var reaches func(part types.Type) bool
	reaches = func(part types.Type) bool {
		if _, isNamed := types.Unalias(part).(*types.Named); isNamed {
			if slices.ContainsFunc(seen, func(other types.Type) bool { return types.Identical(other, part) }) {
				return types.Identical(part, t)
			}
			seen = append(seen, part)
		}
		switch part := part.Underlying().(type) {
		case *types.Chan: // C++ does not spell its element
		case *types.Map:
			return reaches(part.Key()) || reaches(part.Elem())
		case interface{ Elem() types.Type }:
			return reaches(part.Elem())
		}
		return false
	}
	return reaches(t)
}
