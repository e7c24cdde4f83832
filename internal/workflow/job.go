package workflow

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/oigo-cp/oigo/internal/target/preset"
	"github.com/oigo-cp/oigo/judge/problem"
)

// Settings are what flags say. Each that is set beats problem.yml, which beats
// oigo.yml, which beats the preset.
type Settings struct {
	// Source is a ready .go or .cpp file, or a Go package. The default is the
	// package in the problem's folder.
	Source string
	// Tests is a folder or an archive whose tests replace the problem's own.
	Tests string

	For        string
	Lang       preset.Lang
	GoVersion  string
	Minify     bool
	AllowFiles bool
	// AlsoSIO adds SIO to the targets, unless one of them is SIO already.
	AlsoSIO bool
	// Debug keeps the code under the !judge tag. Such a file is never saved.
	Debug bool

	Time              time.Duration
	Memory            int64
	Scoring           problem.Scoring
	CountInstructions bool
	CPUTime           bool
}

// A Job is one solution of one problem, meant for one judge.
type Job struct {
	Problem  *problem.Problem
	Target   preset.Preset // with the settings applied
	Settings Settings

	targets  []preset.Preset
	source   sourceKind
	solution string // the name that the problem has for Settings.Source, if any
	file     *File  // once made
	builds   *builds
}

// A sourceKind tells what Settings.Source is.
type sourceKind int

const (
	goPackage sourceKind = iota
	goFile
	cppFile
)

// Open loads the problem in a folder or an archive, for the first of its
// targets. The caller must Close the job.
func Open(ctx context.Context, path string, settings Settings) (*Job, error) {
	p, err := problem.LoadWithTests(ctx, path, settings.Tests)
	if err != nil {
		return nil, errors.Join(err, DiscardSaved(cmp.Or(settings.Source, path)))
	}
	hasFiles := p.InputFile+p.OutputFile != ""
	settings.AllowFiles = settings.AllowFiles || hasFiles
	j := &Job{Problem: p, Settings: settings, builds: &builds{foreign: p.Archive || p.Format != problem.Native}}
	if j.source, err = kindOf(settings.Source); err == nil {
		j.targets, err = j.chooseTargets()
	}
	if i := slices.IndexFunc(j.targets, func(t preset.Preset) bool { return t.SIO }); i >= 0 && hasFiles {
		err = fmt.Errorf("%s: the task has named files, but on %s a solution opens no files: it reads standard input and prints its answer; "+
			"remove files from problem.yml, or choose another judge", p.Path, j.targets[i].Name)
	}
	if err != nil {
		p.Close()
		return nil, err
	}
	return j.For(j.targets[0]), nil
}

// Close releases the problem, which the jobs from [Job.For] and [Job.All] share.
func (j *Job) Close() error { return errors.Join(j.Problem.Close(), j.builds.close()) }

// For returns the job of the same solution for another target.
func (j *Job) For(target preset.Preset) *Job {
	other, p := *j, *j.Problem
	p.SIO = target.SIO
	other.Problem, other.Target, other.file = &p, target, nil
	return &other
}

// WithFile returns the job of another file in the target's language, taken as it is.
func (j *Job) WithFile(file *File) *Job {
	other := *j
	other.file = file
	return &other
}

// All returns a job for each of the problem's targets.
func (j *Job) All() []*Job {
	var jobs []*Job
	for _, target := range j.targets {
		jobs = append(jobs, j.For(target))
	}
	return jobs
}

// chooseTargets lists the judges in force. A language that is asked for picks those
// that take it, and is imposed on the first if none does.
func (j *Job) chooseTargets() ([]preset.Preset, error) {
	names := j.Problem.For
	if j.Settings.For != "" || len(names) == 0 {
		names = []string{cmp.Or(j.Settings.For, preset.Default)}
	}
	if j.Settings.AlsoSIO && !slices.ContainsFunc(names, func(name string) bool { p, _ := preset.Lookup(name); return p.SIO }) {
		names = append(slices.Clip(names), "sio")
	}
	var targets []preset.Preset
	for _, name := range names {
		target, err := preset.Lookup(name)
		if err != nil && j.Settings.For == "" {
			err = fmt.Errorf("%s: for: %w", j.fileThatNames(name), err)
		}
		if err != nil {
			return nil, err
		}
		target.GoVersion = cmp.Or(j.Settings.GoVersion, target.GoVersion)
		if j.Problem.Format == problem.Sinol && target.SIO || j.Problem.Format == problem.Kattis && target.Name == "kattis" {
			target.SourceLimit = cmp.Or(j.Problem.SourceLimit, target.SourceLimit)
		}
		if !slices.ContainsFunc(targets, func(t preset.Preset) bool { return t.Name == target.Name }) {
			targets = append(targets, target)
		}
	}

	lang := j.Settings.Lang
	switch {
	case j.source == cppFile && lang == preset.Go:
		return nil, fmt.Errorf("%s is C++, and cannot be judged as Go", j.Settings.Source)
	case j.source == cppFile:
		lang = preset.CPP
	case lang == "" && j.Settings.GoVersion != "" && j.Settings.For == "":
		lang = preset.Go
	case lang == "":
		return targets, nil
	}
	imposed := targets[0]
	imposed.Lang = lang
	if imposed.Name == preset.Default {
		imposed.Name = string(lang)
	}
	if targets = slices.DeleteFunc(targets, func(t preset.Preset) bool { return t.Lang != lang }); len(targets) == 0 {
		targets = []preset.Preset{imposed}
	}
	return targets, nil
}

// fileThatNames returns the settings file in which the user wrote a target.
func (j *Job) fileThatNames(target string) string {
	own := filepath.Join(j.Problem.Dir, "problem.yml")
	if text, err := os.ReadFile(own); err == nil && strings.Contains(string(text), target) {
		return j.Problem.Shown(own)
	}
	return "oigo.yml"
}

// sourcePath is where the solution is.
func (j *Job) sourcePath() string { return cmp.Or(j.Settings.Source, j.Problem.Dir) }

// folderOf returns a package's folder, or the one that holds a file.
func folderOf(source string) string {
	if info, err := os.Stat(source); err == nil && info.IsDir() {
		return source
	}
	return filepath.Dir(source)
}

func kindOf(source string) (sourceKind, error) {
	if source == "" {
		return goPackage, nil
	}
	info, err := os.Stat(source)
	switch {
	case errors.Is(err, os.ErrNotExist):
		return 0, fmt.Errorf("%s: no such folder or file", source)
	case err != nil || info.IsDir():
		return goPackage, err
	case !info.Mode().IsRegular():
		return 0, fmt.Errorf("%s: not a regular file", source)
	case info.Size() > maxSourceSize:
		return 0, fmt.Errorf("%s: larger than the %s that oigo reads as source", source, problem.FormatMemory(maxSourceSize))
	}
	switch strings.ToLower(filepath.Ext(source)) {
	case ".go":
		return goFile, nil
	case ".cpp", ".cc", ".cxx", ".c++", ".c":
		return cppFile, nil
	}
	return 0, fmt.Errorf("%s: not a .go file, a .cpp file or a folder", source)
}

// maxSourceSize is far above any judge's limit.
const maxSourceSize = 64 << 20

// HalfTime reports whether a test that takes over half of its time limit loses points.
func (j *Job) HalfTime() bool {
	return cmp.Or(j.Settings.Scoring, j.Target.Scoring, j.Problem.Scoring) == problem.OIScoring
}
