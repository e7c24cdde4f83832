package check

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/oigo-cp/oigo/internal/baseline"
	"github.com/oigo-cp/oigo/judge"
)

// A suspect may be cleared after few rounds. It is blamed after many, spread over time.
const (
	fewRounds, manyRounds = 3, 25
	suspectPace           = 500 * time.Millisecond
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
	opts := timingOptions()
	// The judge waits for this call, so calibrations fall between tests.
	opts.Progress = func(p judge.Progress) {
		if p.Stage != judge.Testing {
			return
		}
		now := calibrate()
		if t := p.Test; t != nil {
			into[t.Name] = append(into[t.Name], sample{t.CPUTime, min(before, now), t.Memory})
			r.noteChangedVerdict(t)
		}
		before = now
		r.showTiming(p.Done, p.Total)
	}
	_, err := r.rerun(ctx, names, opts)
	if err != nil {
		return err
	}
	select {
	case <-paced:
	case <-ctx.Done():
	}
	return ctx.Err()
}

// reach reports whether a test has had its rounds, or is too long for so many.
func (s samples) reach(rounds int) bool {
	return len(s) >= rounds || len(s) >= someRounds && s.total() >= longEnough
}

// settle reports whether the samples suffice to compare with what was recorded.
func (s samples) settle(was baseline.Cost) bool {
	now := s.scaledMS()
	memory, _ := s.memoryKiB()
	switch {
	case noiseTolerance.exceeded(was.ScaledMS, now):
		return s.reach(manyRounds)
	case timeTolerance.exceeded(was.ScaledMS, now):
		return s.reach(mostRounds)
	case timeTolerance.halved().exceeded(was.ScaledMS, now), memoryTolerance.exceeded(float64(was.MemoryKiB), float64(memory)):
		return len(s) >= someRounds
	}
	return len(s) >= fewRounds
}

// compareCalibrated times the suspects round by round, until each is settled.
func (r *run) compareCalibrated(ctx context.Context, suspects []string, record baseline.Record) error {
	taken := map[string]samples{}
	for round, open := 1, slices.Clone(suspects); len(open) > 0; round++ {
		var pace time.Duration
		if round > someRounds {
			pace = suspectPace
		}
		if err := r.timeRound(ctx, open, pace, taken); err != nil {
			return err
		}
		open = slices.DeleteFunc(open, func(name string) bool { return taken[name].settle(record.Tests[name]) })
	}

	for _, name := range suspects {
		was, s := record.Tests[name], taken[name]
		if now := s.scaledMS(); timeTolerance.exceeded(was.ScaledMS, now) {
			r.regression(name, "time", fmt.Sprintf("%.1f scaled ms at best in %d runs", now, len(s)), fmt.Sprintf("%.1f", was.ScaledMS), now/was.ScaledMS)
		}
		memory, _ := s.memoryKiB()
		r.compareMemory(name, was, memory)
	}
	return nil
}
