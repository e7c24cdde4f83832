package templates

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/oigo-cp/oigo/internal/base/signature"
)

// A Header is a library task's C++ header.
type Header struct {
	Name    string // such as "glolib.h"
	Source  []byte
	Library []byte   // the organisers' .cpp file; without it, one that does nothing is generated
	Exports []string // the functions that the solution defines and the judge's main calls
}

const (
	exampleLibrary = "guesslib"
	// libraryFolder holds the C++, which may not lie beside Go files.
	libraryFolder = "cpplib"
)

var headerNamePattern = regexp.MustCompile(`^\w[\w.-]*\.(h|hh|hpp)$`)

func (d *draft) addLibraryTask() error {
	d.Config.Library = libraryFolder
	if len(d.Config.For) == 0 {
		d.Config.For = []string{"sio"}
	}
	if d.Header == nil {
		return d.addExampleLibrary()
	}
	h := d.Header
	functions, err := d.parseHeader()
	if err != nil {
		return err
	}
	solution, declarations := d.newProgram(), d.newProgram()
	names := newNamer("")
	var externs []signature.Function
	for _, f := range functions {
		name := names.fresh(camelCase(f.Name))
		if slices.Contains(h.Exports, f.Name) {
			declareCpp(solution, "//oigo:export "+d.withLengths(f).String(), name, f).Block(returnZero(f.Result))
			continue
		}
		externs = append(externs, f)
		declareCpp(declarations, externDirective(h.Name, f), name, f).Block(jen.Panic(jen.Lit("defined in C++")))
	}
	hint := "Call the functions of library.go here."
	if len(h.Exports) > 0 {
		hint = "The judge has its own main, so the C++ file leaves this one out."
	}
	declare(solution, "", "main").Block(jen.Comment(hint))
	d.sources["main.go"] = solution
	if len(externs) > 0 {
		d.sources["library.go"] = declarations
	}

	library := h.Library
	if library == nil {
		library, err = expand("library.cpp.tmpl", struct {
			Header    string
			Functions []signature.Function
			HasMain   bool
		}{h.Name, externs, len(h.Exports) > 0})
	}
	d.files[path.Join(libraryFolder, h.Name)] = h.Source
	d.files[path.Join(libraryFolder, strings.TrimSuffix(h.Name, path.Ext(h.Name))+".cpp")] = library
	return err
}

func (d *draft) parseHeader() ([]signature.Function, error) {
	h := d.Header
	if !headerNamePattern.MatchString(h.Name) {
		return nil, fmt.Errorf("%q is not a header's name: it must be plain ASCII and end in .h, .hh or .hpp", h.Name)
	}
	if len(h.Source) > signature.MaxHeaderSize {
		return nil, fmt.Errorf("%s is larger than %d bytes", h.Name, signature.MaxHeaderSize)
	}
	functions, skipped := signature.ParseHeader(h.Source)
	for _, s := range skipped {
		d.warnings = append(d.warnings, fmt.Sprintf("%s:%d: left out: %s", h.Name, s.Line, oneLine(s.Reason)))
	}
	if len(functions) == 0 {
		return nil, fmt.Errorf("%s declares no function that Go can use\n%s", h.Name, strings.Join(d.warnings[:min(len(d.warnings), 5)], "\n"))
	}
	for _, name := range h.Exports {
		if !slices.ContainsFunc(functions, func(f signature.Function) bool { return f.Name == name }) {
			return nil, fmt.Errorf("%s declares no function %q that Go can use", h.Name, name)
		}
	}
	return functions, nil
}

// withLengths gives a length to each array that the judge hands to Go. Headers
// rarely state one, but by custom it is the nearest integer before the array.
func (d *draft) withLengths(f signature.Function) signature.Function {
	f.Params = slices.Clone(f.Params)
	isCount := func(p signature.Param) bool {
		depth, element := p.Type.Go()
		return depth == 0 && strings.Contains(element, "int")
	}
	count := slices.IndexFunc(f.Params, isCount)
	for i, param := range f.Params {
		switch {
		case isCount(param):
			count = i
		case !param.Type.IsArray() || param.Length != "":
		case count < 0:
			d.warnings = append(d.warnings, fmt.Sprintf("main.go: give the length of %s in the directive of %s, as in %[1]s[100]", param.Name, f.Name))
		default:
			f.Params[i].Length = f.Params[count].Name
			d.warnings = append(d.warnings, fmt.Sprintf("main.go: the directive of %s guesses that %s has %s elements; check that", f.Name, param.Name, f.Params[count].Name))
		}
	}
	return f
}

func externDirective(headerName string, f signature.Function) string {
	return fmt.Sprintf("//oigo:extern %q %v", headerName, f)
}

// declareCpp adds the Go signature of a C++ function, under its directive.
func declareCpp(file *jen.File, directive, name string, f signature.Function) *jen.Statement {
	names := newNamer("")
	var params []jen.Code
	for _, param := range f.Params {
		params = append(params, jen.Id(names.fresh(param.Name)).Add(goType(param.Type)))
	}
	return declare(file, directive, name, params...).Add(goType(f.Result))
}

func goType(t signature.Type) jen.Code {
	depth, element := t.Go()
	if element == "" {
		return jen.Null()
	}
	return sliceOf(depth, jen.Id(element))
}

func returnZero(t signature.Type) jen.Code {
	switch depth, element := t.Go(); {
	case depth > 0:
		return jen.Return(jen.Nil())
	case element == "":
		return jen.Null()
	case element == "string":
		return jen.Return(jen.Lit(""))
	case element == "bool":
		return jen.Return(jen.False())
	}
	return jen.Return(jen.Lit(0))
}

var underscoredLetter = regexp.MustCompile(`\B_[a-z]`)

func camelCase(name string) string {
	return underscoredLetter.ReplaceAllStringFunc(name, func(match string) string {
		return strings.ToUpper(match[1:])
	})
}

// addExampleLibrary adds the guessing game, whose functions have Go bodies too,
// so that it runs both as main.go and as C++.
func (d *draft) addExampleLibrary() error {
	for _, name := range []string{exampleLibrary + ".h", exampleLibrary + ".cpp"} {
		text, err := embedded.ReadFile("files/" + name)
		if err != nil {
			return err
		}
		d.files[path.Join(libraryFolder, name)] = text
	}
	verdict := func(text string) jen.Code {
		return jen.Qual("os", "Stdout").Dot("WriteString").Call(jen.Lit(text + "\n"))
	}
	bodies := map[string][]jen.Code{
		"get_n": {
			define("in", d.newReader(jen.Qual("os", "Stdin"))),
			define("n", method("in", "Int")),
			jen.Id("secret").Op("=").Add(method("in", "Int")),
			jen.Return(jen.Id("n")),
		},
		"is_at_most": {jen.Return(jen.Id("secret").Op("<=").Id("x"))},
		"answer":     {jen.If(jen.Id("x").Op("==").Id("secret")).Block(verdict("correct")).Else().Block(verdict("wrong"))},
	}
	declarations := d.newProgram()
	declarations.Comment("In the C++ file, calls go to the header's functions. In main.go, these bodies run.").Line()
	declarations.Var().Id("secret").Int()
	functions, _ := signature.ParseHeader(d.files[path.Join(libraryFolder, exampleLibrary+".h")])
	for _, f := range functions {
		declareCpp(declarations, externDirective(exampleLibrary+".h", f), camelCase(f.Name), f).Block(bodies[f.Name]...)
	}
	solution := d.newProgram()
	declare(solution, "main is an example to replace: it finds the library's secret in 1..n.", "main").Block(
		append(bisection(call("getN"), nil, call("isAtMost", jen.Id("middle"))), call("answer", jen.Id("low")))...)
	d.sources["main.go"], d.sources["library.go"] = solution, declarations
	return nil
}
