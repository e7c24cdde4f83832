package rt

import (
	"encoding/binary"
	"hash/maphash"
	"reflect"
)

// The compiler writes these anew for each type that they are used on.

// DeepEqual is reflect's.
func DeepEqual(x, y any) bool { return reflect.DeepEqual(x, y) }

// Blank returns a value of the type that the interface x holds: a pointer to a new zero value, or else a zero value.
func Blank[Interface any](x Interface) Interface {
	t := reflect.TypeOf(x)
	if t.Kind() == reflect.Pointer {
		return reflect.New(t.Elem()).Interface().(Interface)
	}
	return reflect.Zero(t).Interface().(Interface)
}

var hashSeed = maphash.MakeSeed()

// Hash mixes x into a hash, as a map does.
func Hash[T comparable](hash uint64, x T) uint64 { return hash ^ maphash.Comparable(hashSeed, x) }

// EachNumber visits the numbers in x, if encoding/binary takes its type, and reports whether it does. visit gets
// the size and the bits of each. With stores, x must be a pointer or a slice, and takes the bits that visit returns.
func EachNumber(x any, stores bool, visit func(size int, bits uint64) uint64) bool {
	encoded, err := binary.Append(nil, binary.LittleEndian, x)
	if err != nil {
		return false
	}
	rest := encoded
	for _, size := range numberSizes(reflect.Indirect(reflect.ValueOf(x))) {
		var word [8]byte
		copy(word[:], rest[:size])
		binary.LittleEndian.PutUint64(word[:], visit(size, binary.LittleEndian.Uint64(word[:])))
		rest = rest[copy(rest, word[:size]):]
	}
	if stores {
		_, err = binary.Decode(encoded, binary.LittleEndian, x)
	}
	return err == nil
}

func numberSizes(v reflect.Value) (sizes []int) {
	switch size := int(v.Type().Size()); v.Kind() {
	case reflect.Slice, reflect.Array:
		for _, element := range v.Seq2() {
			sizes = append(sizes, numberSizes(element)...)
		}
	case reflect.Struct:
		for _, field := range v.Fields() {
			sizes = append(sizes, numberSizes(field)...)
		}
	case reflect.Complex64, reflect.Complex128:
		return []int{size / 2, size / 2}
	default:
		return []int{size}
	}
	return sizes
}
