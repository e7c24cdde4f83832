package workflow

import (
	"slices"

	"github.com/oigo-cp/oigo/internal/target/preset"
	"github.com/oigo-cp/oigo/judge/problem"
)

// Of returns the job of one of the problem's solutions, for the first of its targets.
func (j *Job) Of(s problem.Solution) (_ *Job, err error) {
	other := *j
	if s.Path != j.Problem.Dir {
		other.solution, other.Settings.Source = s.Name, s.Path
		if !j.Problem.Archive {
			other.Settings.Source = j.Problem.Shown(s.Path)
		}
	}
	if other.source, err = kindOf(other.Settings.Source); err != nil {
		return nil, err
	} else if other.source == cppFile {
		other.Settings.Lang = preset.CPP
	}
	if other.targets, err = other.chooseTargets(); err != nil {
		return nil, err
	}
	return other.For(other.targets[0]), nil
}

// OrModel returns the job of the problem's model if there is no other solution to judge.
func (j *Job) OrModel() (*Job, error) {
	if j.Settings.Source != "" || hasGoFiles(j.Problem.Dir) {
		return j, nil
	}
	all, err := j.Problem.Solutions()
	if err != nil || len(all) == 0 || !all[0].Own || !all[0].IsGoOrCPP() {
		return j, err
	}
	return j.Of(all[0])
}

// ForSIO returns the job for the first target at which SIO takes the file, if there is one.
func (j *Job) ForSIO() (*Job, bool) {
	i := slices.IndexFunc(j.targets, func(t preset.Preset) bool { return t.SIO && t.Lang == preset.CPP })
	return j.For(j.targets[max(i, 0)]), i >= 0
}
