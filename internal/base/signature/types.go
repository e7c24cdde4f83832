package signature

// Kind is a class of C++ types.
type Kind int

// The kinds. A Pointer is also an array parameter.
const (
	Void Kind = iota
	Integer
	Bool
	Float
	String
	Vector
	Pointer
)

// basicTypes gives the kind of each type that has no element, by its normal spelling, and the Go type that suits it.
var basicTypes = map[string]struct {
	kind   Kind
	goName string
}{
	"void": {Void, ""}, "bool": {Bool, "bool"}, "std::string": {String, "string"},
	"float": {Float, "float32"}, "double": {Float, "float64"},
	"char": {Integer, "byte"}, "signed char": {Integer, "int8"}, "unsigned char": {Integer, "byte"},
	"short": {Integer, "int16"}, "unsigned short": {Integer, "uint16"},
	"int": {Integer, "int"}, "unsigned": {Integer, "uint"}, "size_t": {Integer, "int"},
	"long": {Integer, "int64"}, "unsigned long": {Integer, "uint64"},
	"long long": {Integer, "int64"}, "unsigned long long": {Integer, "uint64"},
	"int8_t": {Integer, "int8"}, "int16_t": {Integer, "int16"}, "int32_t": {Integer, "int"}, "int64_t": {Integer, "int64"},
	"uint8_t": {Integer, "uint8"}, "uint16_t": {Integer, "uint16"}, "uint32_t": {Integer, "uint"}, "uint64_t": {Integer, "uint64"},
}

// Type is a C++ type.
type Type struct {
	Kind Kind
	// Spelling is the type without const and &.
	Spelling string
	Elem     *Type
	// Const of a Pointer is that of its elements.
	Const, Reference bool
}

func pointerTo(elem Type) Type {
	return Type{Kind: Pointer, Spelling: elem.Spelling + "*", Elem: &elem, Const: elem.Const}
}

// String returns the type as a declaration has it.
func (t Type) String() string {
	text := t.Spelling
	if t.Const {
		text = "const " + text
	}
	if t.Reference {
		text += "&"
	}
	return text
}

// Go returns the Go type that suits t, as an element type inside some slices. The element of void is "".
func (t Type) Go() (slices int, element string) {
	switch {
	case t.IsCString():
		return 0, "string"
	case t.Elem != nil:
		slices, element = t.Elem.Go()
		return slices + 1, element
	}
	return 0, basicTypes[t.Spelling].goName
}

// IsArray reports whether the type is a pointer that Go sees as a slice.
func (t Type) IsArray() bool { return t.Kind == Pointer && !t.IsCString() }

// IsCString reports whether the type is const char*.
func (t Type) IsCString() bool { return t.Const && t.Spelling == "char*" }
