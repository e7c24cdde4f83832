package templates

import "github.com/dave/jennifer/jen"

// Exit statuses of testlib's checkers and interactors.
const (
	testlibWrong  = 1
	testlibBroken = 3
)

// bisection leaves in "low" the least number in 1..n that passes the test, which sees "middle".
func bisection(n jen.Code, ask []jen.Code, isAtMost jen.Code) []jen.Code {
	step := append([]jen.Code{define("middle", jen.Parens(jen.Id("low").Op("+").Id("high")).Op("/").Lit(2))}, ask...)
	step = append(step, jen.If(isAtMost).
		Block(jen.Id("high").Op("=").Id("middle")).Else().
		Block(jen.Id("low").Op("=").Id("middle").Op("+").Lit(1)))
	return []jen.Code{
		jen.List(jen.Id("low"), jen.Id("high")).Op(":=").List(jen.Lit(1), n),
		jen.For(jen.Id("low").Op("<").Id("high")).Block(step...),
	}
}

func (d *draft) interactiveSolution() *jen.File {
	if !d.isExample {
		return d.solution("")
	}
	say := func(mark, number string) []jen.Code {
		return []jen.Code{method("out", "String", jen.Lit(mark)), method("out", "Ints", jen.Id(number))}
	}
	file := d.newProgram()
	declare(file, "solve is an example to replace: it finds a secret in 1..n. \"? x\" asks\n"+
		"whether the secret is at most x, and \"! x\" names it.",
		"solve", jen.Id("in").Add(d.readerType()), jen.Id("out").Add(d.writerType()), jen.Id("n").Int(),
	).Block(append(bisection(jen.Id("n"), say("? ", "middle"), method("in", "Word").Op("==").Lit("YES")), say("! ", "low")...)...)
	d.addMain(file, []jen.Code{define("n", method("in", "Int")), call("solve", jen.Id("in"), jen.Id("out"), jen.Id("n"))})
	return file
}

func (d *draft) interactor() *jen.File {
	file := d.newProgram("Interactor plays the judge's side of the dialogue, by testlib's protocol.")
	streams := []jen.Code{jen.Id("in").Add(d.readerType()), jen.Id("out").Add(d.writerType())}
	var inputs []jen.Code
	if d.isExample {
		file.Const().Id("maxQuestions").Op("=").Lit(30)
		declare(file, "play reads the test, and talks to the solution through in and out.\nAn error is a wrong answer.",
			"play", append([]jen.Code{jen.Id("test").Add(d.readerType())}, streams...)...).Error().Block(guessingGame()...)
		inputs = []jen.Code{call("open", argument(1))}
	} else {
		declare(file, "play talks to the solution through in and out. An error is a wrong answer.\n"+
			"Until you write the problem's rules here it only replays the test: it sends\n"+
			"the input, and expects the very words of the answer.",
			"play", append([]jen.Code{jen.List(jen.Id("test"), jen.Id("answer")).Add(d.readerType())}, streams...)...).Error().Block(
			jen.For(method("test", "More")).Block(method("out", "Line", method("test", "Line"))),
			compareWords("in"),
			jen.Return(jen.Nil()))
		inputs = []jen.Code{call("open", argument(1)), call("open", argument(3))}
	}
	declare(file, "", "main").Block(
		define("in", d.newReader(jen.Qual("os", "Stdin"))),
		define("out", d.newWriter()),
		jen.Defer().Add(method("out", "Flush")),
		method("in", "Tie", jen.Id("out")),
		ifError(call("play", append(inputs, jen.Id("in"), jen.Id("out"))...), complain(jen.Err()), exit(testlibWrong)),
	)
	d.addOpen(file)
	return file
}

func guessingGame() []jen.Code {
	reply := func(text string) jen.Code { return method("out", "Line", jen.Lit(text)) }
	return []jen.Code{
		jen.List(jen.Id("n"), jen.Id("secret")).Op(":=").List(method("test", "Int"), method("test", "Int")),
		method("out", "Ints", jen.Id("n")),
		jen.For(define("asked", jen.Lit(0)), jen.Empty(), jen.Id("asked").Op("++")).Block(
			jen.List(jen.Id("mark"), jen.Id("x")).Op(":=").List(method("in", "Word"), method("in", "Int")),
			jen.Switch().Block(
				jen.Case(method("in", "Err").Op("!=").Nil()).Block(jen.Return(method("in", "Err"))),
				jen.Case(jen.Id("mark").Op("==").Lit("!").Op("&&").Id("x").Op("==").Id("secret")).Block(jen.Return(jen.Nil())),
				jen.Case(jen.Id("mark").Op("==").Lit("!")).Block(returnErrorf("the secret is %d, not %d", jen.Id("secret"), jen.Id("x"))),
				jen.Case(jen.Id("mark").Op("!=").Lit("?")).Block(returnErrorf("expected ? or !, got %q", jen.Id("mark"))),
				jen.Case(jen.Id("asked").Op("==").Id("maxQuestions")).Block(returnErrorf("too many questions")),
				jen.Case(jen.Id("secret").Op("<=").Id("x")).Block(reply("YES")),
				jen.Default().Block(reply("NO")),
			),
		),
	}
}
