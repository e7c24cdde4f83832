package scaffold

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/oigo-cp/oigo/internal/base/atomicfile"
	"github.com/oigo-cp/oigo/judge/problem"
	"github.com/oigo-cp/oigo/templates"
)

func (p Problem) wantsHelpers() bool { return p.Checker || p.Generator || p.Brute || p.Validator }

// AddTo adds what p asks for to the problem in dir. A checker, generator, validator or
// brute force follows its protocol, and the input description that opens its
// main.go. A description or template replaces a solution that is still blank or missing.
func AddTo(ctx context.Context, dir string, p Problem) (Result, error) {
	isProblem := slices.ContainsFunc([]string{"problem.yml", "main.go", "tests", "in"}, func(name string) bool {
		return exists(filepath.Join(dir, name))
	})
	asksForSolution := p.Input != "" || p.Template != ""
	entries, _ := os.ReadDir(dir)
	unsolved := !slices.ContainsFunc(entries, func(e os.DirEntry) bool { return filepath.Ext(e.Name()) == ".go" })
	if !isProblem || !p.wantsHelpers() && !asksForSolution && !unsolved {
		return Result{}, existsError(dir)
	}
	if p.Header != nil || p.Config.Time != "" || p.Config.Memory != "" || p.Config.For != nil {
		return Result{}, fmt.Errorf("%w; limits, judges and libraries are changed in its problem.yml", existsError(dir))
	}
	place, err := locate(dir)
	if err != nil {
		return Result{}, err
	}
	existing, err := problem.Load(ctx, dir)
	if err != nil {
		return Result{}, err
	}
	defer existing.Close()
	p.Config.Files = templates.NamedFiles{Input: existing.InputFile, Output: existing.OutputFile}
	mainPath := filepath.Join(dir, "main.go")
	mainGo, _ := os.ReadFile(mainPath)
	blankKind := place.kindIfUnedited(mainGo, true, p.Config.Files)
	p.Problem = p.fitTo(existing, place, mainGo, blankKind)
	files, _, err := p.Generate()
	if err != nil {
		return Result{}, err
	}
	if unsolved && p.Kind != templates.Library && (asksForSolution || !p.wantsHelpers()) {
		return place.writeParts(files, "main.go")
	}
	solution := templates.Files{"main.go": files["main.go"]}
	place.module.adapt(solution)
	// An interactive solution needs its interactor, so the kinds cannot be swapped.
	sameSort := p.Kind != templates.Library && (p.Kind == templates.Interactive) == (blankKind == templates.Interactive)
	fillsIn := blankKind != "" && sameSort && !bytes.Equal(solution["main.go"], mainGo)
	if !fillsIn && !p.wantsHelpers() {
		return Result{}, existsError(mainPath)
	}

	result, err := place.writeParts(files)
	if err != nil || !fillsIn {
		return result, err
	}
	result.Created = append(result.Created, "main.go")
	return result, atomicfile.Write(mainPath, solution["main.go"])
}

// fitTo completes the request from what the existing problem says of itself.
func (p Problem) fitTo(existing *problem.Problem, place *place, mainGo []byte, blankKind templates.Kind) templates.Problem {
	kind, input := templates.Recall(mainGo)
	if existing.Interactor != nil {
		kind = templates.Interactive
	}
	if existing.Library != nil && mainGo == nil {
		kind = templates.Library
	}
	p.Kind = cmp.Or(templates.Kind(p.Template), blankKind, kind)
	p.Input, p.Blank = cmp.Or(p.Input, input), true
	if example := place.kindIfUnedited(mainGo, false, p.Config.Files); example != "" && p.Input == input && p.Template == "" {
		p.Kind, p.Input, p.Blank = example, "", false
	}
	p.FastIO, p.Config.Protocol = place.fastIO(), string(existing.Protocol)
	return p.Problem
}

// kindIfUnedited returns the kind of which mainGo is, byte for byte, the blank
// solution or else the worked example. If there is none, it returns "".
func (p *place) kindIfUnedited(mainGo []byte, blank bool, named templates.NamedFiles) templates.Kind {
	for _, kind := range templates.Kinds() {
		files, _, err := templates.Problem{Kind: kind, Blank: blank, FastIO: p.fastIO(), Config: templates.Config{Files: named}}.Generate()
		if p.module.adapt(files); err == nil && bytes.Equal(files["main.go"], mainGo) && (!blank || kind != templates.Library) {
			return kind
		}
	}
	return ""
}

// writeParts writes those of a problem's files that are named, or are in checker/, gen/, brute/ and validator/.
func (p *place) writeParts(files templates.Files, named ...string) (Result, error) {
	maps.DeleteFunc(files, func(name string, _ []byte) bool {
		return !slices.Contains([]string{"checker", "gen", "brute", "validator"}, path.Dir(name)) && !slices.Contains(named, name)
	})
	for name := range files {
		if folder := filepath.Join(p.dir, path.Dir(name)); !slices.Contains(named, name) && exists(folder) && !isEmptyFolder(folder) {
			return Result{}, existsError(folder)
		}
	}
	return p.write(files, nil)
}
