package rt

import "reflect"

// Len returns the length of an array, slice or map, or a struct's number of fields.
func Len(x any) int {
	v := reflect.ValueOf(x)
	if v.Kind() == reflect.Struct {
		return v.NumField()
	}
	return v.Len()
}

// Index returns element or field i of x; for one of interface type, its dynamic value.
func Index(x any, i int) any {
	v := reflect.ValueOf(x)
	if v.Kind() != reflect.Struct {
		return v.Index(i).Interface()
	}
	// reflect gives out an unexported field only by way of its address.
	addressable := reflect.New(v.Type()).Elem()
	addressable.Set(v)
	field := addressable.Field(i)
	return reflect.NewAt(field.Type(), field.Addr().UnsafePointer()).Elem().Interface()
}

// FieldName returns the name of a struct's field i.
func FieldName(x any, i int) string { return reflect.TypeOf(x).Field(i).Name }

// FieldAccess returns the visibility of a struct's field i.
func FieldAccess(x any, i int) Access {
	switch field := reflect.TypeOf(x).Field(i); {
	case field.IsExported():
		return Exported
	case field.Anonymous:
		return Embedded
	}
	return Unexported
}

// ElemKind returns the kind of a pointer's, slice's or array's elements, 0 for interfaces.
func ElemKind(x any) Kind { return kinds[reflect.TypeOf(x).Elem().Kind()] }

// ElemSize returns the size in bytes of a pointer's, slice's or array's elements.
func ElemSize(x any) int { return int(reflect.TypeOf(x).Elem().Size()) }

// ElemTypeName returns the static type of element or field i; of a map, that of
// its keys (0) or values (1).
func ElemTypeName(x any, i int) string {
	t := reflect.TypeOf(x)
	switch {
	case t.Kind() == reflect.Struct:
		return t.Field(i).Type.String()
	case t.Kind() == reflect.Map && i == 0:
		return t.Key().String()
	}
	return t.Elem().String()
}

// Deref returns what the non-nil pointer x points to.
func Deref(x any) any { return reflect.ValueOf(x).Elem().Interface() }

// Entries returns a map's keys and the matching values, in any order.
func Entries(x any) (keys, values []any) {
	for key, value := range reflect.ValueOf(x).Seq2() {
		keys = append(keys, key.Interface())
		values = append(values, value.Interface())
	}
	return keys, values
}

// SliceLen returns the length of any slice, whether or not fmt is given its type.
func SliceLen(x any) int { return reflect.ValueOf(x).Len() }

// Swap exchanges two elements of any slice.
func Swap(x any, i, j int) { reflect.Swapper(x)(i, j) }
