package templates

import (
	"regexp"
	"slices"
	"strings"

	"github.com/dave/jennifer/jen"
)

// A solution opens with its input description, so that helpers added later can follow it.
var inputHeadings = map[Kind]string{
	"": "Input", Plain: "Input", ManyCases: "Input of each case", Interactive: "Input before the dialogue",
}

// Recall returns the kind and the input description that a generated main.go
// names in its opening comment. The description is empty if there is none.
func Recall(mainGo []byte) (kind Kind, input string) {
	for _, kind := range []Kind{Plain, ManyCases, Interactive} {
		if match := regexp.MustCompile(`(?m)^// ` + inputHeadings[kind] + `: (.+)$`).FindSubmatch(mainGo); match != nil {
			return kind, strings.TrimSpace(string(match[1]))
		}
	}
	return Plain, ""
}

func (d *draft) inputComment() string {
	description := d.Input
	if d.isExample {
		description = sumInput
	}
	if description == "" {
		return ""
	}
	return inputHeadings[d.Kind] + ": " + oneLine(strings.ReplaceAll(strings.TrimSpace(description), "\n", "; "))
}

// solution returns a program that reads the input in main and hands it to solve.
func (d *draft) solution(comment string) *jen.File {
	file := d.newProgram(comment, d.inputComment())
	read := newReading(d.items)
	params := append([]jen.Code{jen.Id("out").Add(d.writerType())}, read.params...)
	args := append([]jen.Code{jen.Id("out")}, read.args...)
	if d.Kind == Interactive || len(d.items) == 0 {
		params = slices.Insert(params, 0, jen.Code(jen.Id("in").Add(d.readerType())))
		args = slices.Insert(args, 0, jen.Code(jen.Id("in")))
	}
	for _, declaration := range read.structs {
		file.Add(declaration)
	}
	switch {
	case d.isExample:
		declare(file, "solve is an example to replace: it prints the sum.", "solve", params...).Block(
			append(sumOfA(), method("out", "Ints", jen.Id("sum")))...)
	case len(d.items) == 0:
		declare(file, "", "solve", params...).Block(jen.Comment("Read with in.Int(), in.Word(), ...; write with out.Ints(), out.Line(), ..."))
	default:
		declare(file, "", "solve", params...).Block(method("out", "Ints", jen.Lit(0)).Comment("the answer goes here"))
	}
	d.addMain(file, d.eachCase(append(read.statements, call("solve", args...))))
	return file
}

func sumOfA() []jen.Code {
	return []jen.Code{
		define("sum", jen.Lit(0)),
		jen.For(jen.List(jen.Id("_"), jen.Id("x")).Op(":=").Range().Id("a")).Block(jen.Id("sum").Op("+=").Id("x")),
	}
}

func (d *draft) eachCase(statements []jen.Code) []jen.Code {
	if d.Kind != ManyCases {
		return statements
	}
	return []jen.Code{jen.For(jen.Range().Add(method("in", "Int"))).Block(statements...)}
}

// stream returns a standard stream, or else the named file, through a function that it declares.
func stream(file *jen.File, standard, opener, name string) jen.Code {
	if name == "" {
		return jen.Qual("os", standard)
	}
	helper := strings.ToLower(opener)
	declare(file, "", helper, jen.Id("name").String()).Op("*").Qual("os", "File").Block(
		jen.List(jen.Id("file"), jen.Err()).Op(":=").Qual("os", opener).Call(jen.Id("name")),
		jen.If(jen.Err().Op("!=").Nil()).Block(jen.Panic(jen.Err())),
		jen.Return(jen.Id("file")),
	)
	return call(helper, jen.Lit(name))
}

func (d *draft) addMain(file *jen.File, work []jen.Code) {
	input := stream(file, "Stdin", "Open", d.Config.Files.Input)
	output := stream(file, "Stdout", "Create", d.Config.Files.Output)
	declare(file, "", "main").BlockFunc(func(body *jen.Group) {
		body.Add(define("in", d.newReader(input)))
		body.Add(define("out", jen.Qual(d.FastIO, "NewWriter").Call(output)))
		body.Defer().Add(method("out", "Flush"))
		if d.Kind == Interactive {
			body.Add(method("in", "Tie", jen.Id("out"))).Comment("sends each question before waiting for its reply")
		}
		body.Line()
		for _, statement := range work {
			body.Add(statement)
		}
		body.Line()
		body.Add(ifError(method("in", "Err"), jen.Panic(jen.Err().Dot("Error").Call())))
	})
}
