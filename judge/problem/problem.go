// Package problem reads problems: oigo's own folders, sinol packages and Kattis
// packages, each as a folder or an archive.
//
//	p, err := problem.Load(ctx, "solutions/rugby")
//	defer p.Close()
//	suite, err := p.Suite("go", "")
//
// It runs nothing. Tests that a program has to make are described, and package
// judge makes them.
package problem

import (
	"errors"
	"os"
	"slices"
	"time"

	"github.com/oigo-cp/oigo/judge/compare"
)

// A Format is a way to lay a problem out in files.
type Format string

// The formats that [Load] reads.
const (
	Native Format = "oigo"
	Sinol  Format = "sinol"
	Kattis Format = "kattis"
)

// A Protocol is how a checker or an interactor is called and gives its verdict.
type Protocol string

// The protocols, named as in problem.yml.
const (
	SinolProtocol   Protocol = "sinol"
	TestlibProtocol Protocol = "testlib"
	KattisProtocol  Protocol = "kattis"
)

// Scoring says whether a slow correct answer loses points.
type Scoring string

const (
	// PlainScoring gives full points to any correct answer within the limits.
	PlainScoring Scoring = "plain"
	// OIScoring lowers them steadily once half of the time limit is used.
	OIScoring Scoring = "oi"
)

// A Problem holds the settings in force: problem.yml's, then those of the
// package it lies in, then the workspace's oigo.yml, then the defaults.
type Problem struct {
	Name   string // of its folder
	Path   string // as given to Load
	Dir    string // absolute; temporary if Path is an archive
	Format Format
	// Archive reports that Path is an archive, unpacked in Dir until Close.
	Archive bool

	Title string   // may be empty
	ID    string   // the judge's short name; may be empty
	URL   string   // of the statement; may be empty
	For   []string // the target judges; empty if nothing names one

	// Skip marks an unfinished problem, which a run over many lists and passes over.
	Skip bool
	// SIO says that the solution is meant for SIO, where names such as pla1a
	// put tests in groups with no settings. It is the caller's to set.
	SIO bool
	// InputFile and OutputFile are what the solution opens in its working folder.
	// Where one is empty, it uses standard input or output.
	InputFile, OutputFile string
	// SourceLimit is the most bytes that a package lets a solution have, or 0.
	SourceLimit int64

	Compare   compare.Mode
	Scoring   Scoring
	Protocol  Protocol
	Processes int // how many copies of the solution talk to a sinol interactor

	// Each program is nil if the problem has none.
	Checker, Interactor *Program
	Generator           *Program // gen/: given a seed and arguments, prints a test
	Brute               *Program // brute/: slow but right
	Model               *Program // model/, or a package's own solution
	Ingen               *Program // sinol: writes input files in its working folder
	// Library is what a library task adds to the compilation of a C++
	// solution. Its Path is empty.
	Library *Program
	// Validators are validator/, or else a package's own.
	Validators []*Validator

	config    *config // problem.yml
	workspace *config // oigo.yml
	sinol     *sinolConfig
	kattis    *kattisConfig
	other     otherTool
	// packageDir holds the package whose settings apply: Dir, or testsDir.
	packageDir string
	// testsPath is where the tests were asked to come from, and testsDir that as a folder.
	testsPath, testsDir string
	warnings            []string // for every suite
	unsupported         error    // why no solution can be judged
	leftOut             error    // names tests that no suite will have
	tempDirs            []string
}

// A Program is source code to build.
type Program struct {
	// Path is a source file, or the folder of a Go main package.
	Path string
	// Files are put beside the source under their base names. A problem's own
	// program may also include others, by paths relative to Path's folder.
	Files []string
	// Args end the C++ compiler's command, and may name Files by base name.
	// Those from a downloaded package are vetted: none runs or writes anything.
	Args []string
}

// Limits bound one run of a solution. Sizes are in bytes.
type Limits struct {
	Time           time.Duration
	Memory, Output int64
}

// A Suite is the tests of a problem, in natural order, and how they are scored.
type Suite struct {
	Tests  []Test
	Groups []Group
	// AllOrNothing scores the whole by its worst group, as in ICPC.
	AllOrNothing bool
	// Warnings tell of settings that were passed over.
	Warnings []string
	// TimeDefaulted and MemoryDefaulted report that some test has a limit that
	// nothing in the problem states.
	TimeDefaulted, MemoryDefaulted bool

	unanswered map[string]error // by test
	// notWhole is why the tests cannot be judged all together, such as a file that belongs to none.
	notWhole error
	// kattisFolders are the settings under data/, if they decide the score.
	kattisFolders map[string]*kattisGroup

	hasOnlyPlaceholder bool
}

// A Test is one input.
type Test struct {
	Name, Group string
	// Input is empty if the Generator makes it, from Seed and then Args.
	Input string
	Seed  uint32
	Args  []string
	// Answer is empty if there is no answer file.
	Answer string
	Limits Limits
	// Points is the most that it can earn towards its group's [Rule].
	Points float64
	// CheckerArgs and Compare come from Kattis's validator flags. A nil Compare
	// means the problem's.
	CheckerArgs []string
	Compare     *compare.Mode

	validatorArgs map[string][]string // for Kattis's input validators
}

// A Group is tests that earn points together.
type Group struct {
	Name   string
	Points float64
	// Needs names groups whose tests count as this one's too. It is not transitive.
	Needs []string
	// Rule gives its score. Outside Kattis packages, the worst test decides.
	Rule Rule
}

// A Rule makes one score of those of some tests and of other rules.
type Rule struct {
	Combine Combine
	Tests   []string
	Parts   []Rule
}

// Combine is a way to make one score of many.
type Combine string

// The ways to combine scores.
const (
	Worst Combine = "min"
	Sum   Combine = "sum"
	Best  Combine = "max"
	Mean  Combine = "avg"
)

// Score applies the rule to what each test has earned, by name.
// A test that is not in the map was not reached, and is left out.
func (r Rule) Score(earned map[string]float64) float64 {
	score, _ := r.score(earned)
	return score
}

func (r Rule) score(earned map[string]float64) (total float64, reached bool) {
	var scores []float64
	for _, name := range r.Tests {
		if score, ok := earned[name]; ok {
			scores = append(scores, score)
		}
	}
	for _, part := range r.Parts {
		if score, ok := part.score(earned); ok {
			scores = append(scores, score)
		}
	}
	switch {
	case len(scores) == 0:
		return 0, false
	case r.Combine == Worst:
		return slices.Min(scores), true
	case r.Combine == Best:
		return slices.Max(scores), true
	}
	for _, score := range scores {
		total += score
	}
	if r.Combine == Mean {
		total /= float64(len(scores))
	}
	return total, true
}

// MaxScore is what a solution earns that passes every test.
func (s *Suite) MaxScore() (total float64) {
	for _, g := range s.Groups {
		if total += g.Points; s.AllOrNothing {
			break
		}
	}
	return total
}

// Close removes the files of an unpacked archive.
func (p *Problem) Close() error {
	var errs []error
	for _, dir := range p.tempDirs {
		errs = append(errs, os.RemoveAll(dir))
	}
	return errors.Join(errs...)
}
