package templates

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/oigo-cp/oigo/templates/internal/inputspec"
)

// A Kind is a built-in template.
type Kind string

// The built-in templates.
const (
	Plain       Kind = "plain"       // one input, one answer
	ManyCases   Kind = "many-cases"  // a count, then that many inputs
	Interactive Kind = "interactive" // a dialogue with an interactor
	Library     Kind = "library"     // calls to or from the judge's C++ library
)

// Kinds lists the built-in templates.
func Kinds() []Kind { return []Kind{Plain, ManyCases, Interactive, Library} }

// A Problem says what a new problem folder holds. Unless Input, Header or Blank
// is set, that is a small worked example. With Input or Header it is a
// placeholder that passes its one placeholder test.
type Problem struct {
	Kind   Kind    // Plain if empty
	Input  string  // a description such as "n m; a[n]; (u v)[m]"; of one case, for ManyCases
	Header *Header // of a Library problem
	Blank  bool    // an empty solution and no tests

	Checker, Generator, Brute, Validator bool

	Config Config
	FastIO string // the import path of the library's fastio package
}

// The worked examples: a sum, and guessing a secret in 1..n.
const (
	sumInput    = "n; a[n]"
	secretInput = "n:1..1e9 secret:1..n"
)

// A draft is a problem on its way to files.
type draft struct {
	Problem
	isExample bool
	items     []*inputspec.Item // of one case of a test
	sources   map[string]*jen.File
	files     Files
	warnings  []string
}

// Generate returns the problem's files, and a warning for each part of a header that was left out.
func (p Problem) Generate() (files Files, warnings []string, err error) {
	if err := p.validate(); err != nil {
		return nil, nil, err
	}
	d := &draft{Problem: p, sources: map[string]*jen.File{}, files: Files{}}
	for _, step := range []func() error{d.parseInput, d.addSolution, d.addHelpers, d.addTests, d.render} {
		if err := step(); err != nil {
			return nil, nil, err
		}
	}
	return d.files, d.warnings, nil
}

func (p Problem) validate() error {
	switch {
	case p.Header != nil && p.Kind != Library:
		return errors.New("only the library template takes a header")
	case p.Kind == Library && p.Input != "":
		return errors.New("a library task reads no input, so it takes no input description")
	case p.Kind == Interactive && (p.Checker || p.Brute):
		return errors.New("an interactive problem takes no checker or brute force: its interactor judges the answers")
	case p.Kind == Library && p.Brute:
		return errors.New("a library task takes no brute force: its library judges the answers")
	}
	return nil
}

func (d *draft) hasSecret() bool { return d.Kind == Interactive || d.Kind == Library }

func (d *draft) parseInput() (err error) {
	d.isExample = d.Input == "" && d.Header == nil && !d.Blank
	switch {
	case d.Input != "":
		d.items, err = inputspec.Parse(d.Input)
	case d.isExample && d.hasSecret():
		d.items, err = inputspec.Parse(secretInput)
	case d.isExample:
		d.items, err = inputspec.Parse(sumInput)
	}
	return err
}

func (d *draft) addSolution() error {
	switch d.Kind {
	case "", Plain, ManyCases:
		d.sources["main.go"] = d.solution("")
	case Interactive:
		d.Config.Protocol = "testlib" // the one that needs no inherited descriptors, which Windows lacks
		d.sources["main.go"] = d.interactiveSolution()
		d.sources["interactor/main.go"] = d.interactor()
	case Library:
		return d.addLibraryTask()
	default:
		return fmt.Errorf("there is no built-in template %q", d.Kind)
	}
	return nil
}

func (d *draft) addHelpers() error {
	if d.Checker {
		d.Config.Protocol = cmp.Or(d.Config.Protocol, "sinol")
		d.sources["checker/main.go"] = d.checker()
	}
	if d.Generator {
		d.sources["gen/main.go"] = d.generator()
	}
	if d.Validator {
		d.sources["validator/main.go"] = d.validator()
	}
	if d.Brute {
		d.sources["brute/main.go"] = d.solution("Brute solves small inputs in the plainest way, for oigo stress to compare with.")
	}
	return nil
}

func (d *draft) addTests() error {
	var input, answer string
	switch {
	case d.Blank:
		return nil
	case d.Header != nil:
	case d.isExample && d.hasSecret():
		input, answer = "1000 617\n", "correct\n"
	case d.isExample:
		input, answer = "3\n1 2 3\n", "6\n"
	default:
		sample, err := inputspec.Sample(d.items)
		if err != nil {
			return err
		}
		input, answer = string(sample), "0\n"
	}
	if d.Kind == ManyCases {
		input, answer = "2\n"+strings.Repeat(input, 2), strings.Repeat(answer, 2)
	}
	d.files["tests/1.in"], d.files["tests/1.out"] = []byte(input), []byte(answer)
	return nil
}

func (d *draft) render() (err error) {
	for name, source := range d.sources {
		var text bytes.Buffer
		if err := source.Render(&text); err != nil {
			return fmt.Errorf("generating %s: %w", name, err)
		}
		d.files[name] = text.Bytes()
	}
	d.files["problem.yml"], err = d.Config.Apply(nil)
	return err
}
