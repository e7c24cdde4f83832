package templates

import "github.com/dave/jennifer/jen"

// Exit statuses of Kattis's output validators.
const (
	kattisAccepted = 42
	kattisWrong    = 43
)

func (d *draft) checker() *jen.File {
	file := d.newProgram("Checker judges an output where more than one is right.")
	items := d.items
	if d.Kind == Library {
		items = nil // what a library prints is compared as it stands
	}
	read := newReading(items)
	for _, declaration := range read.structs {
		file.Add(declaration)
	}
	outputs := jen.List(jen.Id("output"), jen.Id("answer")).Add(d.readerType())
	params, args := read.params, read.args
	if len(items) == 0 {
		params, args = []jen.Code{jen.Id("in").Add(d.readerType())}, []jen.Code{jen.Id("in")}
	}

	rules := []jen.Code{compareWords("output")}
	if d.isExample && d.Kind != Library {
		rules = append(sumOfA(), jen.If(define("got", method("output", "Int")), jen.Id("got").Op("!=").Id("sum")).Block(
			returnErrorf("expected %d, got %d", jen.Id("sum"), jen.Id("got"))))
	}
	declare(file, "check holds the problem's rules. It reads the solution's output and, if it\n"+
		"needs to, the test's answer. An error is a wrong answer.",
		"check", append([]jen.Code{outputs}, params...)...).Error().Block(append(rules, jen.Return(method("output", "Err")))...)

	checkCase := ifError(call("check", append([]jen.Code{jen.Id("output"), jen.Id("answer")}, args...)...), jen.Return(jen.Err()))
	declare(file, "", "judge", jen.List(jen.Id("in"), jen.Id("output"), jen.Id("answer")).Add(d.readerType())).Error().Block(
		append(d.eachCase(append(read.statements, checkCase)),
			jen.If(method("output", "More")).Block(returnErrorf("unexpected %q after the answer", method("output", "Word"))),
			jen.Return(jen.Nil()))...)

	declare(file, "", "main").Block(d.verdict()...)
	d.addOpen(file)
	return file
}

// verdict calls judge and reports its result, by the problem's protocol.
func (d *draft) verdict() []jen.Code {
	file := func(i int) jen.Code { return call("open", argument(i)) }
	switch d.Config.Protocol {
	case "testlib":
		return []jen.Code{ifError(call("judge", file(1), file(2), file(3)), complain(jen.Err()), exit(testlibWrong))}
	case "kattis":
		return []jen.Code{
			ifError(call("judge", file(1), d.newReader(jen.Qual("os", "Stdin")), file(2)), complain(jen.Err()), exit(kattisWrong)),
			exit(kattisAccepted),
		}
	}
	say := func(line jen.Code) jen.Code { return jen.Qual("fmt", "Println").Call(line) }
	return []jen.Code{
		ifError(call("judge", file(1), file(2), file(3)), say(jen.Lit("WRONG")), say(jen.Err()), jen.Return()),
		say(jen.Lit("OK")),
	}
}

// compareWords expects the words of the Reader "answer" from another Reader.
func compareWords(reader string) jen.Code {
	return jen.For(method("answer", "More")).Block(
		jen.If(
			jen.List(jen.Id("want"), jen.Id("got")).Op(":=").List(method("answer", "Word"), method(reader, "Word")),
			jen.Id("got").Op("!=").Id("want"),
		).Block(returnErrorf("expected %q, got %q", jen.Id("want"), jen.Id("got"))),
	)
}

// addOpen adds a function that opens a test's file. Its failure is a system error in every protocol.
func (d *draft) addOpen(file *jen.File) {
	declare(file, "", "open", jen.Id("path").String()).Add(d.readerType()).Block(
		jen.List(jen.Id("file"), jen.Err()).Op(":=").Qual("os", "Open").Call(jen.Id("path")),
		jen.If(jen.Err().Op("!=").Nil()).Block(complain(jen.Err()), exit(testlibBroken)),
		jen.Return(d.newReader(jen.Id("file"))),
	)
}
