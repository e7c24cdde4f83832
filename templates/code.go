package templates

import (
	"go/token"
	"go/types"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/oigo-cp/oigo/templates/internal/inputspec"
)

// newProgram starts a file of package main under the given comment.
func (d *draft) newProgram(comment ...string) *jen.File {
	file := jen.NewFile("main")
	file.ImportName(d.FastIO, "fastio")
	file.ImportName(randPackage, "rand")
	for _, line := range comment {
		if line != "" {
			file.PackageComment(line)
		}
	}
	return file
}

func (d *draft) readerType() *jen.Statement { return jen.Op("*").Qual(d.FastIO, "Reader") }
func (d *draft) writerType() *jen.Statement { return jen.Op("*").Qual(d.FastIO, "Writer") }

func (d *draft) newReader(source jen.Code) *jen.Statement {
	return jen.Qual(d.FastIO, "NewReader").Call(source)
}

func (d *draft) newWriter() *jen.Statement {
	return jen.Qual(d.FastIO, "NewWriter").Call(jen.Qual("os", "Stdout"))
}

// declare adds a function, with a comment of any number of lines.
func declare(file *jen.File, comment, name string, params ...jen.Code) *jen.Statement {
	file.Line()
	for line := range strings.Lines(comment) {
		file.Comment(strings.TrimSuffix(line, "\n"))
	}
	return file.Func().Id(name).Params(params...)
}

func define(name string, value jen.Code) *jen.Statement { return jen.Id(name).Op(":=").Add(value) }

func call(function string, args ...jen.Code) *jen.Statement { return jen.Id(function).Call(args...) }

func method(receiver, name string, args ...jen.Code) *jen.Statement {
	return jen.Id(receiver).Dot(name).Call(args...)
}

func ifError(value jen.Code, body ...jen.Code) *jen.Statement {
	return jen.If(define("err", value), jen.Err().Op("!=").Nil()).Block(body...)
}

func returnErrorf(format string, args ...jen.Code) *jen.Statement {
	if len(args) == 0 {
		return jen.Return(jen.Qual("errors", "New").Call(jen.Lit(format)))
	}
	return jen.Return(jen.Qual("fmt", "Errorf").Call(append([]jen.Code{jen.Lit(format)}, args...)...))
}

func complain(message jen.Code) *jen.Statement {
	return jen.Qual("fmt", "Fprintln").Call(jen.Qual("os", "Stderr"), message)
}

func exit(status int) *jen.Statement { return jen.Qual("os", "Exit").Call(jen.Lit(status)) }

func argument(i int) *jen.Statement { return jen.Qual("os", "Args").Index(jen.Lit(i)) }

func sliceOf(depth int, element jen.Code) *jen.Statement {
	slice := jen.Null()
	for range depth {
		slice.Index()
	}
	return slice.Add(element)
}

// A namer hands out Go identifiers that hide nothing the generated code needs.
type namer map[string]bool

func newNamer(reserved string) namer {
	n := namer{"_": true, "init": true, "main": true}
	for _, name := range strings.Fields(reserved) {
		n[name] = true
	}
	return n
}

func (n namer) fresh(name string) string {
	for n[name] || token.IsKeyword(name) || types.Universe.Lookup(name) != nil {
		name += "_"
	}
	n[name] = true
	return name
}

// expression returns a size or bound, with parentheses only where they are needed.
func expression(e *inputspec.Expr, variable func(*inputspec.Item) jen.Code) jen.Code {
	precedence := func(e *inputspec.Expr) int {
		return map[byte]int{'+': 1, '-': 1, '*': 2, '/': 2, 0: 3}[e.Op]
	}
	operand := func(inner *inputspec.Expr, least int) jen.Code {
		if precedence(inner) < least {
			return jen.Parens(expression(inner, variable))
		}
		return expression(inner, variable)
	}
	switch {
	case e.Ref != nil:
		return variable(e.Ref)
	case e.Op == 0:
		return jen.Lit(int(e.Value))
	case e.Op == '-' && *e.Left == inputspec.Expr{}:
		return jen.Op("-").Add(operand(e.Right, 3))
	}
	return jen.Add(operand(e.Left, precedence(e))).Op(string(e.Op)).Add(operand(e.Right, precedence(e)+1))
}
