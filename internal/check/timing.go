package check

import (
	"context"
	"slices"
	"time"

	"github.com/oigo-cp/oigo/judge"
)

// A sample is one run of a test between two calibrations.
type sample struct {
	time          time.Duration
	before, after float64 // the machine's slowness
	memory        int64
}

type samples []sample

// scaledMS estimates the test's time on the reference machine. Noise only adds
// time, to tests and calibrations alike, so both are taken from their quick end;
// but not from the very end, which one lucky run would decide.
func (s samples) scaledMS() float64 {
	var times, slowness []float64
	for _, one := range s {
		times, slowness = append(times, one.time.Seconds()*1000), append(slowness, one.before, one.after)
	}
	return lowerQuartile(times) / lowerQuartile(slowness)
}

func lowerQuartile(values []float64) float64 {
	slices.Sort(values)
	return values[len(values)/4]
}

// memoryKiB returns the least and the most memory of any run.
func (s samples) memoryKiB() (least, most int64) {
	least = s[0].memory
	for _, one := range s {
		least, most = min(least, one.memory), max(most, one.memory)
	}
	return least >> 10, most >> 10
}

// timeRound runs each named test once more, alone, and adds a sample for it.
func (r *run) timeRound(ctx context.Context, names []string, into map[string]samples) error {
	var before float64
	_, err := r.rerun(ctx, names, judge.Options{
		CPUTime: true,
		// With idle processors Go's collector burns time that a busy machine would not give it.
		Env: []string{"GOMAXPROCS=1"},
		// The judge waits for this call, so calibrations fall between tests.
		Progress: func(p judge.Progress) {
			if p.Stage != judge.Testing {
				return
			}
			now := calibrate()
			if t := p.Test; t != nil {
				into[t.Name] = append(into[t.Name], sample{t.CPUTime, before, now, t.Memory})
				r.noteChangedVerdict(t)
			}
			before = now
			if r.Judge.Progress != nil {
				p.Stage = "timing"
				r.Judge.Progress(p)
			}
		},
	})
	return err
}

// noteChangedVerdict reports a test that passed once and then failed. The time
// and memory of these extra runs are for the comparison to judge.
func (r *run) noteChangedVerdict(t *judge.TestResult) {
	if t.Verdict != judge.OK && t.Verdict != judge.TLE && t.Verdict != judge.MLE {
		r.find(t.Name, "unsteady verdict", "it passed, and then got %s: %s", t.Verdict, t.Message)
	}
}
