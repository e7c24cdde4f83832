package stress

import (
	"fmt"

	"github.com/oigo-cp/oigo/judge/problem"
)

// Choose sets the generator and the reference from a problem's programs, and
// returns a few words on what the solution is held against. A goSolution, if
// given, is the reference, for a solution that is judged as C++.
func (o *Options) Choose(p *problem.Problem, goSolution string) (against string, err error) {
	if p.Archive {
		return "", fmt.Errorf("%s is an archive, so no test could be saved in it; unpack it with oigo import", p.Path)
	}
	if o.Generator = p.Generator; o.Generator == nil {
		return "", fmt.Errorf("%s has no generator; add one with: oigo new %[1]s --gen", p.Path)
	}
	switch {
	case p.Interactor != nil:
		return "the interactor", nil
	case goSolution != "":
		o.Reference = &problem.Program{Path: goSolution}
		return "its Go form", nil
	case p.Brute != nil:
		o.Reference = p.Brute
		return "the brute force", nil
	case p.Model != nil:
		o.Reference = p.Model
		return "the model solution", nil
	case p.Checker != nil:
		return "the checker, which gets an empty answer file", nil
	}
	return "", fmt.Errorf("%s has no brute force or checker; add one with: oigo new %[1]s --brute", p.Path)
}
