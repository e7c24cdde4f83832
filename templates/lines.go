package templates

import (
	"github.com/dave/jennifer/jen"

	"github.com/oigo-cp/oigo/templates/internal/inputspec"
)

// A lineWalk writes code that goes through a described input line by line. The
// generator prints by it and the validator reads by it, so they agree on the layout.
type lineWalk struct {
	endLine jen.Code
	value   func(*inputspec.Item) []jen.Code
	// chars handles a row of n characters, which has no spaces.
	chars func(item *inputspec.Item, n jen.Code) jen.Code

	names     namer
	variables map[*inputspec.Item]string
}

func newLineWalk(reserved string, endLine jen.Code) *lineWalk {
	return &lineWalk{endLine: endLine, names: newNamer(reserved), variables: map[*inputspec.Item]string{}}
}

// lines handles items and ends their last line.
func (w *lineWalk) lines(items []*inputspec.Item) []jen.Code {
	var statements []jen.Code
	for i, item := range items {
		statements = append(statements, w.array(item, item.Sizes)...)
		linePerElement, linePerRow := item.Shape()
		if (item.EndsLine || i == len(items)-1) && !linePerElement && !linePerRow {
			statements = append(statements, w.endLine)
		}
	}
	return statements
}

func (w *lineWalk) array(item *inputspec.Item, sizes []*inputspec.Expr) []jen.Code {
	switch {
	case len(sizes) == 0 && item.IsGroup():
		return w.lines(item.Fields)
	case len(sizes) == 0:
		return w.value(item)
	case len(sizes) == 1 && item.Kind == inputspec.Char:
		return []jen.Code{w.chars(item, w.expression(sizes[0]))}
	}
	body := w.array(item, sizes[1:])
	linePerElement, _ := item.Shape()
	if !item.IsGroup() && (linePerElement || len(sizes) == 2) {
		body = append(body, w.endLine)
	}
	return []jen.Code{jen.For(jen.Range().Add(w.expression(sizes[0]))).Block(body...)}
}

// declare names the variable of an item that later sizes or ranges use.
func (w *lineWalk) declare(item *inputspec.Item) string {
	w.variables[item] = w.names.fresh(item.Name)
	return w.variables[item]
}

func (w *lineWalk) expression(e *inputspec.Expr) jen.Code {
	return expression(e, func(ref *inputspec.Item) jen.Code { return jen.Id(w.variables[ref]) })
}
