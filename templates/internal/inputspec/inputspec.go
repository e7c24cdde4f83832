// Package inputspec parses a short description of a problem's input:
//
//	n m; a[n]; (u v)[m]
//
// Spaces part the values of a line, and semicolons part lines.
//
//	n              an integer
//	s:string       a word; also float, bytes (a word as []byte), char, int64 and uint64
//	n:1..1e5       an integer in a range, which generators respect and validators check
//	a[n], g[n][m]  arrays; a size is arithmetic on earlier integers
//	(u v)[m]       m rows, read into the slices u and v
//	edge(u v)[m]   m rows, read into one slice of structs
package inputspec

// Kind is the type of one value.
type Kind int

// The kinds of value.
const (
	Int Kind = iota
	Int64
	Uint64
	Float
	String
	Bytes
	Char
)

// An Item is a value, an array of values, or a repeated group of items.
type Item struct {
	Name       string  // empty for a group that is read into one slice per field
	Kind       Kind    // of a value
	Low, High  *Expr   // an integer's inclusive range, or nil
	Sizes      []*Expr // outermost first
	Fields     []*Item // of a group
	Referenced bool    // a later size or range names this item
	EndsLine   bool
}

// IsGroup reports whether the item has fields rather than a kind.
func (it *Item) IsGroup() bool { return len(it.Fields) > 0 }

// Shape tells where an array's lines end: after each element, or after each
// innermost row. Words in a list stand one to a line, as the rows of a grid do.
func (it *Item) Shape() (linePerElement, linePerRow bool) {
	isWordList := len(it.Sizes) == 1 && (it.Kind == String || it.Kind == Bytes)
	return it.IsGroup() || isWordList, len(it.Sizes) > 1
}

// An Expr is a number, an earlier integer, or an operation on two expressions.
type Expr struct {
	Op          byte // one of + - * /, or 0
	Left, Right *Expr
	Ref         *Item
	Value       int64
}
