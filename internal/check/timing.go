package check

import (
	"time"

	"github.com/oigo-cp/oigo/judge"
)

// No test is timed for more than mostRounds, nor for more than someRounds once
// its runs have taken longEnough.
const (
	someRounds, mostRounds = 8, 75
	longEnough             = 15 * time.Second
)

// timingOptions are those of every run whose time is recorded or compared.
func timingOptions() judge.Options {
	return judge.Options{
		CPUTime: true,
		// With idle processors Go's collector burns time that a busy machine would not give it.
		Env:      []string{"GOMAXPROCS=1"},
		Progress: func(judge.Progress) {},
	}
}

func (r *run) showTiming(done, total int) {
	if r.Judge.Progress != nil {
		r.Judge.Progress(judge.Progress{Stage: "timing", Done: done, Total: total})
	}
}

// noteChangedVerdict reports a test that passed once and then failed. The time
// and memory of these extra runs are for the comparison to judge.
func (r *run) noteChangedVerdict(t *judge.TestResult) {
	if t.Verdict != judge.OK && t.Verdict != judge.TLE && t.Verdict != judge.MLE {
		r.find(t.Name, "unsteady verdict", "it passed, and then got %s: %s", t.Verdict, t.Message)
	}
}
