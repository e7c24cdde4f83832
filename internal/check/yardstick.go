package check

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/oigo-cp/oigo/internal/baseline"
	"github.com/oigo-cp/oigo/internal/workflow"
	"github.com/oigo-cp/oigo/judge"
)

// A heat is the tests that one side runs before the other has its turn. It is
// short, so that both find the machine in the same state.
const heatLength = 100 * time.Millisecond

const fallingBack = "times are compared through a fixed calibration, which is less exact"

// compareWithYardstick times the suspects against the recorded solution. It
// returns those that it cannot.
func (r *run) compareWithYardstick(ctx context.Context, suspects []judge.TestResult, record baseline.Record) (unmatched []string, err error) {
	if len(suspects) == 0 {
		return nil, nil
	}
	file, err := r.job.File(ctx)
	if err != nil {
		return nil, err
	}
	var yardstick baseline.Yardstick
	if record.Yardstick != nil {
		yardstick = *record.Yardstick
	}
	unchanged := yardstick.Source == string(file.Source)
	var duels []*duel
	var changedInputs []string
	for _, t := range suspects {
		was, mark := record.Tests[t.Name], yardstick.Tests[t.Name]
		switch {
		case mark.ScaledMS <= 0:
			unmatched = append(unmatched, t.Name)
		case mark.InputSHA256 != t.InputSHA256:
			unmatched, changedInputs = append(unmatched, t.Name), append(changedInputs, t.Name)
		case unchanged && !timeTolerance.exceeded(was.ScaledMS, mark.ScaledMS) && !tookMoreMemory(was, t.Memory):
			// A file is no slower than itself.
		default:
			duels = append(duels, &duel{name: t.Name, markMS: mark.ScaledMS, was: was, latest: t.CPUTime})
		}
	}
	if len(changedInputs) > 0 {
		r.warn("the input of %d of the tests has changed, %s among them, so until --update their %s", len(changedInputs), changedInputs[0], fallingBack)
	}

	rival := r.job.WithFile(&workflow.File{Name: file.Name, Source: []byte(yardstick.Source)})
	forfeited, err := r.fight(ctx, rival, duels)
	if err != nil {
		return nil, err
	}
	var failed []string
	for _, d := range duels {
		if forfeited[d.name] {
			failed = append(failed, d.name)
			continue
		}
		if now := d.medianMS(); d.lost() {
			how := fmt.Sprintf("%.1f scaled ms, the median of %d runs in turns with the recorded solution", now, len(d.scaled))
			r.regression(d.name, "time", how, fmt.Sprintf("%.1f", d.was.ScaledMS), now/d.was.ScaledMS)
		}
		r.compareMemory(d.name, d.was, d.leastMemory>>10)
	}
	if len(failed) > 0 {
		r.warn("the recorded solution now fails %d of the tests, %s among them, so until --update their %s", len(failed), failed[0], fallingBack)
	}
	return append(unmatched, failed...), nil
}

// fight runs the duels until each is decided, or forfeited by a rival that fails its test.
func (r *run) fight(ctx context.Context, rival *workflow.Job, duels []*duel) (forfeited map[string]bool, err error) {
	forfeited = map[string]bool{}
	for round, open := 0, slices.Clone(duels); len(open) > 0; round++ {
		for _, heat := range heats(open) {
			r.showTiming(len(duels)-len(open), len(duels))
			// The second to run finds the input in the processor's cache, so they take turns at it.
			ours, theirs, err := r.runHeat(ctx, rival, heat, round%2 == 0)
			if err != nil {
				return nil, err
			}
			for _, d := range heat {
				our, their := ours[d.name], theirs[d.name]
				// A rival that is over the time limit has still shown how slow it is.
				if their.Verdict != judge.OK && their.Verdict != judge.TLE {
					forfeited[d.name] = true
					continue
				}
				r.noteChangedVerdict(&our)
				d.add(our.CPUTime, their.CPUTime, our.Memory)
			}
		}
		open = slices.DeleteFunc(open, func(d *duel) bool { return forfeited[d.name] || d.decided() })
	}
	return forfeited, nil
}

func heats(duels []*duel) (all [][]*duel) {
	var length time.Duration
	for i, d := range duels {
		if length += d.latest; i == 0 || length > heatLength {
			all, length = append(all, nil), d.latest
		}
		all[len(all)-1] = append(all[len(all)-1], d)
	}
	return all
}

// runHeat returns each side's results by test. A rival that does not compile has none.
func (r *run) runHeat(ctx context.Context, rival *workflow.Job, heat []*duel, rivalFirst bool) (ours, theirs map[string]judge.TestResult, err error) {
	var names []string
	for _, d := range heat {
		names = append(names, d.name)
	}
	for _, rivalsTurn := range []bool{rivalFirst, !rivalFirst} {
		if rivalsTurn {
			result, err := r.runAlone(ctx, rival, names, timingOptions())
			if err != nil {
				return nil, nil, err
			}
			theirs = byName(result.Tests)
		} else {
			tests, err := r.rerun(ctx, names, timingOptions())
			if err != nil {
				return nil, nil, err
			}
			ours = byName(tests)
		}
	}
	return ours, theirs, nil
}

func byName(tests []judge.TestResult) map[string]judge.TestResult {
	named := map[string]judge.TestResult{}
	for _, t := range tests {
		named[t.Name] = t
	}
	return named
}
