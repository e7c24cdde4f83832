package check

import (
	"context"
	"time"

	"github.com/oigo-cp/oigo/judge"
)

// A sample is one run of a test between two calibrations.
type sample struct {
	time     time.Duration
	slowness float64 // of the machine, by the quicker calibration
	memory   int64
}

type samples []sample

// scaledMS estimates the test's time on the reference machine. Noise only adds
// time, to tests and calibrations alike, so the quickest of each counts.
func (s samples) scaledMS() float64 {
	quickest, slowness := s[0].time, s[0].slowness
	for _, one := range s {
		quickest, slowness = min(quickest, one.time), min(slowness, one.slowness)
	}
	return quickest.Seconds() * 1000 / slowness
}

func (s samples) total() (sum time.Duration) {
	for _, one := range s {
		sum += one.time
	}
	return sum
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
// It lasts at least pace: noise comes in bursts of seconds, which rounds must outlast.
func (r *run) timeRound(ctx context.Context, names []string, pace time.Duration, into map[string]samples) error {
	paced := time.After(pace)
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
				into[t.Name] = append(into[t.Name], sample{t.CPUTime, min(before, now), t.Memory})
				r.noteChangedVerdict(t)
			}
			before = now
			if r.Judge.Progress != nil {
				p.Stage = "timing"
				r.Judge.Progress(p)
			}
		},
	})
	if err != nil {
		return err
	}
	select {
	case <-paced:
	case <-ctx.Done():
	}
	return ctx.Err()
}

// noteChangedVerdict reports a test that passed once and then failed. The time
// and memory of these extra runs are for the comparison to judge.
func (r *run) noteChangedVerdict(t *judge.TestResult) {
	if t.Verdict != judge.OK && t.Verdict != judge.TLE && t.Verdict != judge.MLE {
		r.find(t.Name, "unsteady verdict", "it passed, and then got %s: %s", t.Verdict, t.Message)
	}
}
