package scaffold

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/oigo-cp/oigo/internal/base/foldername"
	"github.com/oigo-cp/oigo/judge/problem"
	"github.com/oigo-cp/oigo/templates"
)

// A Problem is a request for a new problem folder.
type Problem struct {
	templates.Problem
	// Template is a built-in kind, or the name or path of a user's template. If
	// it is empty and nothing else is asked for, a user's "default" one is used.
	Template string
	// Samples replace the template's tests.
	Samples []Sample
}

// A Sample is a test from a statement.
type Sample struct{ Input, Answer string }

// A Result says what was made.
type Result struct {
	Created  []string // slash-separated, relative to the folder
	Kept     []string // what was there already, and was left alone
	Warnings []string
}

// PlainPath gives plain names to the folders of a path that do not exist yet.
func PlainPath(dir string) string {
	dir = filepath.Clean(dir)
	if exists(dir) || filepath.Dir(dir) == dir {
		return dir
	}
	return filepath.Join(PlainPath(filepath.Dir(dir)), foldername.Plain(filepath.Base(dir)))
}

// slashedWord matches a word of a title such as "A/B Problem", "Input/Output Test" or "0/1 Knapsack".
var slashedWord = regexp.MustCompile(`(^|\s)(\p{Lu}\pL*/\p{Lu}\pL*|\pL/\pL|\d/\d)(\s|$)`)

// FolderAndTitle returns the folder for what a user calls a problem, and its title if that differs.
func FolderAndTitle(name string) (dir, title string) {
	parent, title := filepath.Dir(filepath.Clean(name)), filepath.Base(name)
	if whole := filepath.Base(parent) + "/" + title; strings.Contains(whole, " ") && slashedWord.MatchString(whole) && !exists(PlainPath(parent)) {
		return filepath.Join(PlainPath(filepath.Dir(parent)), foldername.Plain(whole)), whole
	}
	if dir = PlainPath(name); filepath.Base(dir) == title {
		return dir, ""
	}
	return dir, title
}

// NewProblem makes a problem in dir, which must be empty or not exist.
func NewProblem(ctx context.Context, dir string, p Problem) (Result, error) {
	if exists(dir) && !isEmptyFolder(dir) {
		return Result{}, existsError(dir)
	}
	place, err := locate(dir)
	if err != nil {
		return Result{}, err
	}
	own, err := p.findOwnTemplate(place.absolute)
	if err != nil {
		return Result{}, err
	}
	if own != "" {
		return p.fromOwnTemplate(ctx, own, place)
	}
	p.Kind, p.FastIO = cmp.Or(templates.Kind(p.Template), p.Kind), place.fastIO()
	if !p.Blank {
		p.Config = withLimits(p.Config, place.absolute)
	}
	files, warnings, err := p.Generate()
	if err != nil {
		return Result{}, err
	}
	if !p.Blank && (p.Input != "" || p.Header != nil) {
		files[problem.PlaceholderFile] = problem.PlaceholderMark(files["tests/1.in"], files["tests/1.out"])
	}
	p.addSamples(files)
	return place.write(files, warnings, "tests")
}

func (p Problem) fromOwnTemplate(ctx context.Context, folder string, place *place) (Result, error) {
	if p.Input != "" || p.Header != nil {
		return Result{}, errors.New("only a built-in template takes an input description or a header")
	}
	files, err := expandOwnTemplate(folder, place, p.Config)
	if err != nil {
		return Result{}, err
	}
	p.addSamples(files)
	result, err := place.write(files, nil, "tests")
	lacks := func(helper string) bool { return !exists(filepath.Join(place.dir, helper)) }
	p.Checker, p.Generator, p.Brute = p.Checker && lacks("checker"), p.Generator && lacks("gen"), p.Brute && lacks("brute")
	p.Validator = p.Validator && lacks("validator")
	if err != nil || !p.wantsHelpers() {
		return result, err
	}
	helpers, err := AddTo(ctx, place.dir, Problem{Problem: templates.Problem{Checker: p.Checker, Generator: p.Generator, Brute: p.Brute, Validator: p.Validator}})
	result.Created = append(result.Created, helpers.Created...)
	return result, err
}

func (p Problem) addSamples(files templates.Files) {
	if p.Blank {
		maps.DeleteFunc(files, func(name string, _ []byte) bool { return strings.HasPrefix(name, "tests/") })
	}
	for i, sample := range p.Samples {
		sample.addTo(files, i+1)
	}
}

// withLimits spells out the default limits, for the user to edit, unless the workspace has its own.
func withLimits(config templates.Config, dir string) templates.Config {
	var workspace struct{ Time, Memory string }
	for parent := range ancestors(dir) {
		if text, err := os.ReadFile(filepath.Join(parent, "oigo.yml")); err == nil {
			_ = yaml.Unmarshal(text, &workspace) // judging reports a broken one
			break
		}
	}
	if workspace.Time == "" {
		config.Time = cmp.Or(config.Time, "2s")
	}
	if workspace.Memory == "" {
		config.Memory = cmp.Or(config.Memory, "256MB")
	}
	return config
}
