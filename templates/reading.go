package templates

import (
	"fmt"
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/oigo-cp/oigo/templates/internal/inputspec"
)

// valueKinds gives each kind of value its Go type and the Reader's method for it.
var valueKinds = map[inputspec.Kind]struct{ goType, read string }{
	inputspec.Int:    {"int", "Int"},
	inputspec.Int64:  {"int64", "Int64"},
	inputspec.Uint64: {"uint64", "Uint64"},
	inputspec.Float:  {"float64", "Float"},
	inputspec.String: {"string", "Word"},
	inputspec.Bytes:  {"[]byte", "Bytes"},
	inputspec.Char:   {"byte", "Byte"},
}

// A reading is the code that reads a described input from the Reader "in".
type reading struct {
	statements   []jen.Code
	params, args []jen.Code // hand all that was read to a function
	structs      []jen.Code

	names   namer
	columns map[*inputspec.Item]*column
	indices []string // of the loops, by depth
}

// A column is the variable or field that holds an item. A group without a name
// has none of its own, and adds its dimensions to the columns of its fields.
type column struct {
	name    string
	element string
	depth   int      // of slices around the element, less the loops entered so far
	place   jen.Code // what the current loops fill; nil until the variable is declared
}

func newReading(items []*inputspec.Item) *reading {
	r := &reading{
		names:   newNamer("in out output answer os fmt errors fastio solve check judge open create err cases"),
		columns: map[*inputspec.Item]*column{},
	}
	for _, c := range r.layOut(items, 0) {
		r.params = append(r.params, jen.Id(c.name).Add(c.goType()))
		r.args = append(r.args, jen.Id(c.name))
	}
	r.statements = r.readItems(items, 0)
	return r
}

func (c *column) goType() jen.Code { return sliceOf(c.depth, jen.Id(c.element)) }

func (c *column) assign(value jen.Code) jen.Code {
	if c.place == nil {
		c.place = jen.Id(c.name)
		return define(c.name, value)
	}
	return jen.Add(c.place).Op("=").Add(value)
}

// layOut makes the columns of items, and declares a struct for each named group.
func (r *reading) layOut(items []*inputspec.Item, depth int) []*column {
	var columns []*column
	for _, item := range items {
		if item.Name == "" {
			columns = append(columns, r.layOut(item.Fields, depth+len(item.Sizes))...)
			continue
		}
		c := &column{name: r.names.fresh(item.Name), element: valueKinds[item.Kind].goType, depth: depth + len(item.Sizes)}
		if item.IsGroup() {
			var fields []jen.Code
			for _, field := range r.layOut(item.Fields, 0) {
				fields = append(fields, jen.Id(field.name).Add(field.goType()))
			}
			c.element = r.names.fresh(item.Name + "Row")
			r.structs = append(r.structs, jen.Type().Id(c.element).Struct(fields...).Line())
		}
		r.columns[item] = c
		columns = append(columns, c)
	}
	return columns
}

func (r *reading) columnsOf(items ...*inputspec.Item) []*column {
	var columns []*column
	for _, item := range items {
		if item.Name == "" {
			columns = append(columns, r.columnsOf(item.Fields...)...)
		} else {
			columns = append(columns, r.columns[item])
		}
	}
	return columns
}

func (r *reading) readItems(items []*inputspec.Item, loops int) []jen.Code {
	var statements []jen.Code
	for _, item := range items {
		statements = append(statements, r.readArray(item, item.Sizes, loops)...)
	}
	return statements
}

func (r *reading) readArray(item *inputspec.Item, sizes []*inputspec.Expr, loops int) []jen.Code {
	if len(sizes) == 0 {
		return r.readElement(item, loops)
	}
	size := expression(sizes[0], func(ref *inputspec.Item) jen.Code {
		if ref.Kind != inputspec.Int {
			return jen.Int().Call(r.columns[ref].place)
		}
		return r.columns[ref].place
	})
	if len(sizes) == 1 && !item.IsGroup() && item.Kind == inputspec.Int {
		return []jen.Code{r.columns[item].assign(method("in", "Ints", size))}
	}
	var statements []jen.Code
	index := r.index(loops)
	for _, c := range r.columnsOf(item) {
		statements = append(statements, c.assign(jen.Make(c.goType(), size)))
		c.place = jen.Add(c.place).Index(jen.Id(index))
		c.depth--
	}
	return append(statements, jen.For(define(index, jen.Range().Add(size))).Block(r.readArray(item, sizes[1:], loops+1)...))
}

func (r *reading) readElement(item *inputspec.Item, loops int) []jen.Code {
	if !item.IsGroup() {
		return []jen.Code{r.columns[item].assign(method("in", valueKinds[item.Kind].read))}
	}
	if item.Name != "" {
		for _, field := range r.columnsOf(item.Fields...) {
			field.place = jen.Add(r.columns[item].place).Dot(field.name)
		}
	}
	return r.readItems(item.Fields, loops)
}

func (r *reading) index(depth int) string {
	if depth == len(r.indices) {
		choices := []string{"i", "j", "k", "l", fmt.Sprint("i", depth)}
		free := slices.IndexFunc(choices, func(name string) bool { return !r.names[name] })
		r.indices = append(r.indices, r.names.fresh(choices[max(free, 0)]))
	}
	return r.indices[depth]
}
