package templates

import (
	"path"

	"github.com/dave/jennifer/jen"

	"github.com/oigo-cp/oigo/templates/internal/inputspec"
)

func (d *draft) validator() *jen.File {
	file := d.newProgram("Validator rejects a test that breaks the statement's format or limits.")
	strict := path.Dir(d.FastIO) + "/strict"
	file.ImportName(strict, "strict")
	endLine := method("in", "EndLine")
	w := newLineWalk("in strict math validate", endLine)
	w.value = func(item *inputspec.Item) []jen.Code {
		value := w.strictRead(item)
		if item.Referenced {
			return []jen.Code{define(w.declare(item), value)}
		}
		return []jen.Code{value}
	}
	w.chars = func(item *inputspec.Item, n jen.Code) jen.Code { return method("in", "Chars", jen.Lit(item.Name), n) }

	body := w.lines(d.items)
	if len(d.items) == 0 {
		body = []jen.Code{
			jen.Comment("Read the problem's input here. Until then only the spacing is checked."),
			jen.For(method("in", "More")).Block(jen.For(method("in", "More")).Block(method("in", "Word", jen.Lit("a value"))), endLine),
		}
	} else if d.Kind == ManyCases {
		cases := w.names.fresh("cases")
		body = []jen.Code{
			define(cases, method("in", "Int", jen.Lit("the number of cases"), jen.Lit(1), jen.Qual("math", "MaxInt"))), endLine,
			jen.For(jen.Range().Id(cases)).Block(body...),
		}
	}
	declare(file, "validate reads a whole test. Check the statement's other rules with in.Require.",
		"validate", jen.Id("in").Op("*").Qual(strict, "Reader")).Block(body...)
	declare(file, "", "main").Block(jen.Qual(strict, "Main").Call(jen.Id("validate")))
	return file
}

// strictRead returns the call that reads one value.
func (w *lineWalk) strictRead(item *inputspec.Item) jen.Code {
	name, largest := jen.Lit(item.Name), jen.Qual("math", "MaxInt")
	switch {
	case item.Low != nil:
		return method("in", "Int", name, w.expression(item.Low), w.expression(item.High))
	case item.Kind == inputspec.Uint64 && item.Referenced:
		return method("in", "Int", name, jen.Lit(0), largest)
	case item.Kind == inputspec.Uint64:
		return method("in", "Uint64", name)
	case item.Kind == inputspec.Float:
		return method("in", "Float", name)
	case item.Kind == inputspec.Char:
		return method("in", "Chars", name, jen.Lit(1))
	case item.Kind == inputspec.String || item.Kind == inputspec.Bytes:
		return method("in", "Word", name)
	}
	return method("in", "Int", name, jen.Qual("math", "MinInt"), largest)
}
