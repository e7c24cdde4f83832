package workflow

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/oigo-cp/oigo/internal/output/report"
	"github.com/oigo-cp/oigo/internal/target/compile"
	"github.com/oigo-cp/oigo/internal/target/preset"
	"github.com/oigo-cp/oigo/judge"
	"github.com/oigo-cp/oigo/judge/problem"
)

// Judge bundles the solution, compiles that file alone and runs the tests. The
// job supplies the builders, limits and way of measuring; the rest of opts,
// such as Only, First and Progress, is the caller's.
func (j *Job) Judge(ctx context.Context, opts judge.Options) (*report.Entry, error) {
	entry, err := j.JudgeBriefly(ctx, opts)
	if err != nil {
		return nil, err
	}
	j.Explain(ctx, entry, opts.Progress)
	return entry, ctx.Err()
}

// JudgeBriefly is Judge without [Job.Explain], for a solution that may be meant to fail.
func (j *Job) JudgeBriefly(ctx context.Context, opts judge.Options) (*report.Entry, error) {
	// What cannot be removed cannot be written either, and the judge warns of that.
	opts.KeepDir = j.failuresFolder()
	_ = os.RemoveAll(opts.KeepDir)
	result, err := j.Run(ctx, opts)
	if err != nil {
		return nil, err
	}
	if isFolder(opts.KeepDir) {
		_ = makeOutputFolder(filepath.Join(folderOf(j.Problem.Path), outputFolder))
	}
	return j.describe(ctx, result)
}

// Explain runs the first failed tests again, to add where they crashed or spent their time and memory.
func (j *Job) Explain(ctx context.Context, entry *report.Entry, progress func(judge.Progress)) {
	if progress != nil && !entry.Result.Passed() {
		progress(judge.Progress{Stage: Explaining})
	}
	entry.Traced, entry.Costliest = j.traceCrash(ctx, &entry.Result), j.costliest(ctx, &entry.Result)
}

// Explaining is the stage in which a failed test is run again, to say more of it.
const Explaining judge.Stage = "explaining"

// failuresFolder is where the files of failed tests go. Each solution and target
// has its own, and so has each of the archives in one folder.
func (j *Job) failuresFolder() string {
	parts := []string{j.Target.Name}
	if j.Problem.Archive {
		parts = append(parts, filepath.Base(j.Problem.Path))
	}
	if j.Settings.Source != "" {
		parts = append(parts, strings.Trim(pathSeparators.Replace(cmp.Or(j.solution, shortPath(j.Settings.Source))), "-."))
	}
	return filepath.Join(folderOf(j.Problem.Path), outputFolder, "failed", strings.Join(parts, "-"))
}

var pathSeparators = strings.NewReplacer("/", "-", `\`, "-", ":", "-")

// describe adds to a result what was judged, and how it was built.
func (j *Job) describe(ctx context.Context, result *judge.Result) (_ *report.Entry, err error) {
	entry := &report.Entry{Result: *result, Path: j.Problem.Path, Source: j.solution, Target: j.Target.Name}
	if j.file != nil {
		entry.File, entry.FileSize = j.shownFile(), len(j.file.Source)
		entry.Warnings = slices.Concat(j.file.Warnings, result.Warnings)
		if entry.Compiler, err = j.describeCompiler(ctx); err != nil {
			return nil, err
		}
	}
	if j.builds.uncached != nil {
		entry.Warnings = append(entry.Warnings, j.builds.uncached.Error())
	}
	return entry, nil
}

// shownFile names a file of an archive by the archive, and not by where it was unpacked.
func (j *Job) shownFile() string {
	if j.Problem.Archive {
		return j.Problem.Shown(j.file.Path)
	}
	return j.file.Path
}

// JudgeAndSave is Judge, but also leaves the judged file where the user can take it from.
func (j *Job) JudgeAndSave(ctx context.Context, opts judge.Options) (*report.Entry, error) {
	entry, err := j.Judge(ctx, opts)
	if err != nil {
		return nil, j.leaveNoOlderFile(ctx, err)
	}
	j.saveJudged(entry)
	return entry, nil
}

// saveJudged only warns of a folder that cannot be written to.
func (j *Job) saveJudged(entry *report.Entry) {
	if j.file == nil || j.Settings.Debug {
		return
	}
	if err := j.Save(j.file); err != nil {
		entry.Warnings = append(entry.Warnings, err.Error())
	}
	entry.File = j.shownFile()
}

// Run is Judge without the description and the explanations.
func (j *Job) Run(ctx context.Context, opts judge.Options) (*judge.Result, error) {
	opts, err := j.complete(opts)
	if err != nil {
		return nil, err
	}
	result, err := judge.Run(ctx, j.Problem, j.judgedName(), opts)
	if err != nil {
		return nil, err
	}
	for i := range result.Tests {
		j.NameUserLines(&result.Tests[i])
	}
	return result, nil
}

// Session builds the solution to judge it on inputs that are not the problem's.
func (j *Job) Session(ctx context.Context, opts judge.Options) (*judge.Session, error) {
	opts, err := j.complete(opts)
	if err != nil {
		return nil, err
	}
	return judge.Open(ctx, j.Problem, j.judgedName(), opts)
}

// WriteTests is [judge.WriteTests] for the job's target.
func (j *Job) WriteTests(ctx context.Context, opts judge.Options, dir string) (*problem.Suite, error) {
	opts, err := j.complete(opts)
	if err != nil {
		return nil, err
	}
	return judge.WriteTests(ctx, j.Problem, j.judgedName(), opts, dir)
}

// NameUserLines makes the stack trace in a test's result point into the
// user's files. Results from a Session need it; all others have had it.
func (j *Job) NameUserLines(test *judge.TestResult) {
	if j.file != nil && j.Target.Lang == preset.Go && test.Stderr != "" {
		test.Stderr = compile.RenamePositions(test.Stderr, j.file.place)
	}
}

// judgedName tells the judge the language. The builder knows the source itself.
func (j *Job) judgedName() string { return "solution." + string(j.Target.Lang) }

func (j *Job) complete(opts judge.Options) (judge.Options, error) {
	if err := j.builds.open(); err != nil {
		return opts, err
	}
	if opts.Builder == nil {
		opts.Builder = judge.BuilderFunc(j.buildSolution)
	}
	opts.HelperBuilder = judge.BuilderFunc(j.builds.helper)
	opts.CacheDir = cmp.Or(opts.CacheDir, j.builds.cacheRoot)
	opts.SIO = j.Target.SIO
	opts.Scoring = cmp.Or(j.Settings.Scoring, j.Target.Scoring)
	opts.CPUTime = opts.CPUTime || j.Settings.CPUTime
	opts.CountInstructions = (opts.CountInstructions || j.Settings.CountInstructions) && !opts.CPUTime
	limits := problem.Limits{Time: opts.TimeLimit, Memory: opts.MemoryLimit}.Or(problem.Limits{Time: j.Settings.Time, Memory: j.Settings.Memory})
	opts.TimeLimit, opts.MemoryLimit = limits.Time, limits.Memory
	return opts, nil
}

// asPlainGo returns the job of the same solution as a readable Go file.
func (j *Job) asPlainGo() *Job {
	plain := j.For(preset.Preset{Name: preset.Default, Lang: preset.Go})
	plain.Settings.Minify, plain.Settings.CountInstructions = false, false
	return plain
}

// roomFor returns options that run one test again with limits to spare.
func roomFor(test judge.TestResult) judge.Options {
	return judge.Options{
		Only:        []string{test.Name},
		TimeLimit:   max(4*test.TimeLimit, 10*time.Second),
		MemoryLimit: 2*test.MemoryLimit + 64<<20,
	}
}

// Unjudged is the report of a problem that oigo could not judge.
func Unjudged(path string, job *Job, err error) *report.Entry {
	entry := &report.Entry{Path: path, Result: judge.Result{Name: path, Verdict: judge.SE, Message: err.Error()}}
	if job != nil {
		entry.Name, entry.Lang, entry.Target = job.Problem.Name, string(job.Target.Lang), job.Target.Name
	}
	return entry
}
