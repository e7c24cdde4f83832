package templates

import (
	"github.com/dave/jennifer/jen"

	"github.com/oigo-cp/oigo/templates/internal/inputspec"
)

const (
	randPackage = "math/rand/v2"
	defaultSize = 10
)

// A printing is the code that prints a random input of a described shape.
type printing struct {
	*lineWalk
	needsWord bool
}

func (d *draft) generator() *jen.File {
	file := d.newProgram(
		"Gen prints a random test. Its arguments are a seed and, optionally, a size:",
		"oigo stress starts with size 1 and lets it grow.")
	p := &printing{lineWalk: newLineWalk("out random size seed put endLine between word generate line os fmt rand strconv bufio", call("endLine"))}
	p.value, p.chars = p.element, p.row
	body := p.lines(d.items)
	if len(d.items) == 0 {
		body = []jen.Code{jen.Comment("Print the problem's input here."), call("put", between(jen.Lit(1), jen.Id("size"))), call("endLine")}
	}
	if d.Kind == ManyCases {
		cases := p.names.fresh("cases")
		body = []jen.Code{
			define(cases, between(jen.Lit(1), jen.Lit(3))), call("put", jen.Id(cases)), call("endLine"),
			jen.For(jen.Range().Id(cases)).Block(body...),
		}
	}
	declare(file, "", "generate").Block(body...)
	addGeneratorTools(file, p.needsWord)
	return file
}

func between(low, high jen.Code) *jen.Statement { return call("between", low, high) }

func (p *printing) row(_ *inputspec.Item, n jen.Code) jen.Code {
	p.needsWord = true
	return call("put", call("word", n))
}

func (p *printing) element(item *inputspec.Item) []jen.Code {
	value := between(jen.Lit(1), jen.Id("size"))
	switch {
	case item.Low != nil:
		value = between(p.expression(item.Low), p.expression(item.High))
	case item.Kind == inputspec.Float:
		value = jen.Float64().Call(value).Op("/").Lit(4)
	case item.Kind == inputspec.String || item.Kind == inputspec.Bytes:
		value, p.needsWord = call("word", value), true
	case item.Kind == inputspec.Char:
		value, p.needsWord = call("word", jen.Lit(1)), true
	}
	if !item.Referenced {
		return []jen.Code{call("put", value)}
	}
	name := p.declare(item)
	return []jen.Code{define(name, value), call("put", jen.Id(name))}
}

func addGeneratorTools(file *jen.File, needsWord bool) {
	file.Line()
	file.Var().Defs(
		jen.Id("size").Op("=").Lit(defaultSize),
		jen.Id("random").Op("*").Qual(randPackage, "Rand"),
		jen.Id("line").Index().Any(),
		jen.Id("out").Op("=").Qual("bufio", "NewWriter").Call(jen.Qual("os", "Stdout")),
	)
	low, high, size := jen.Id("low"), jen.Id("high"), jen.Id("size")
	declare(file, "between returns a number in low..high. It keeps within size of the one nearest\nto zero, so a small size gives a small test.",
		"between", jen.List(low, high).Int()).Int().Block(
		define("nearest", jen.Min(jen.Max(jen.Lit(0), low), high)),
		jen.List(low, high).Op("=").List(jen.Max(low, jen.Id("nearest").Op("-").Add(size)), jen.Min(high, jen.Id("nearest").Op("+").Add(size))),
		jen.Return(jen.Add(low).Op("+").Add(method("random", "IntN", jen.Add(high).Op("-").Add(low).Op("+").Lit(1)))),
	)
	if needsWord {
		declare(file, "", "word", jen.Id("length").Int()).String().Block(
			define("letters", jen.Make(jen.Index().Byte(), jen.Id("length"))),
			jen.For(define("i", jen.Range().Id("letters"))).Block(
				jen.Id("letters").Index(jen.Id("i")).Op("=").Lit("abc").Index(method("random", "IntN", jen.Lit(3)))),
			jen.Return(jen.String().Call(jen.Id("letters"))),
		)
	}
	declare(file, "", "put", jen.Id("values").Op("...").Any()).Block(
		jen.Id("line").Op("=").Append(jen.Id("line"), jen.Id("values").Op("...")))
	declare(file, "", "endLine").Block(
		jen.Qual("fmt", "Fprintln").Call(jen.Id("out"), jen.Id("line").Op("...")),
		jen.Id("line").Op("=").Nil())

	scan := func(i int, name string) jen.Code {
		return jen.If(jen.Len(jen.Qual("os", "Args")).Op(">").Lit(i)).Block(
			jen.If(
				jen.List(jen.Id("_"), jen.Err()).Op(":=").Qual("fmt", "Sscan").Call(argument(i), jen.Op("&").Id(name)),
				jen.Err().Op("!=").Nil(),
			).Block(jen.Panic(jen.Lit("the " + name + " must be a number"))))
	}
	declare(file, "", "main").Block(
		jen.Var().Id("seed").Uint64(),
		scan(1, "seed"),
		scan(2, "size"),
		jen.Id("random").Op("=").Qual(randPackage, "New").Call(jen.Qual(randPackage, "NewPCG").Call(jen.Id("seed"), jen.Lit(0))),
		call("generate"),
		method("out", "Flush"),
	)
}
