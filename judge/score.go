package judge

import (
	"cmp"
	"math"
	"math/big"
	"slices"

	"github.com/oigo-cp/oigo/judge/problem"
)

// score fills in the points of tests and groups, and the overall verdict.
func (s *Session) score(result *Result, suite *problem.Suite) {
	members := map[string][]*TestResult{}
	result.Verdict = OK
	for i := range result.Tests {
		t := &result.Tests[i]
		members[t.Group] = append(members[t.Group], t)
		result.Verdict = firstFailure(result.Verdict, t.Verdict)
	}
	sizes := map[string]int{}
	for _, t := range suite.Tests {
		sizes[t.Group]++
	}

	worth := map[string]float64{} // of one test of each group
	for _, g := range suite.Groups {
		if worth[g.Name] = g.Points; g.Additive {
			worth[g.Name] /= float64(sizes[g.Name])
		}
	}

	for _, g := range suite.Groups {
		own := members[g.Name]
		if len(own) == 0 {
			continue
		}
		group := GroupResult{Name: g.Name, Verdict: OK, Score: g.Points, MaxScore: g.Points}
		lost := 0.0
		for _, t := range own {
			s.scoreTest(t, worth[g.Name])
			lost += t.MaxScore - t.Score
			group.Score = min(group.Score, t.Score)
			group.Verdict = firstFailure(group.Verdict, t.Verdict)
		}
		if g.Additive {
			group.Score = max(0, roundScore(g.Points-lost))
		}
		for _, needed := range g.Needs {
			for _, t := range members[needed] {
				borrowed := *t
				borrowed.credit = t.credit.asShareOf(worth[needed])
				s.scoreTest(&borrowed, g.Points)
				group.Score = min(group.Score, borrowed.Score)
				group.Verdict = firstFailure(group.Verdict, t.Verdict)
			}
		}
		result.Groups = append(result.Groups, group)
		result.Score, result.MaxScore = roundScore(result.Score+group.Score), roundScore(result.MaxScore+group.MaxScore)
	}
}

// asShareOf restates points, which mean something only in the test's own group.
func (c credit) asShareOf(worth float64) credit {
	if c.points == nil {
		return c
	}
	whole := new(big.Rat).SetFloat64(worth)
	if c.points.Cmp(whole) >= 0 {
		return credit{}
	}
	return credit{share: whole.Quo(c.points, whole)}
}

// roundScore drops the dust that sums of fractional points gather.
func roundScore(x float64) float64 { return math.Round(x*1e6) / 1e6 }

func firstFailure(sofar, next Verdict) Verdict {
	if sofar != OK {
		return sofar
	}
	return next
}

// scoreTest sets what a test earns when it is worth the given points.
func (s *Session) scoreTest(t *TestResult, points float64) {
	t.Score, t.MaxScore = 0, points
	if t.Verdict != OK {
		return
	}
	t.Score = points
	if t.credit.points != nil {
		given, _ := t.credit.points.Float64()
		t.Score = min(points, given)
	} else if t.credit.share != nil {
		exact := new(big.Rat).SetFloat64(points)
		t.Score, _ = exact.Mul(exact, t.credit.share).Float64()
		if s.problem.Protocol == problem.SinolProtocol {
			t.Score = min(points, math.Ceil(t.Score))
		}
	}
	if s.opts.Scoring == problem.OIScoring && t.Score > 1 && 2*t.Time > t.TimeLimit {
		left := max(0, t.TimeLimit-t.Time)
		t.Score = 1 + math.Floor((t.Score-1)*float64(2*left)/float64(t.TimeLimit))
	}
}

// overHalfTime returns the correct tests that took more than half of their time limit, slowest first.
func overHalfTime(tests []TestResult) []TestResult {
	var slow []TestResult
	for _, t := range tests {
		if t.Verdict == OK && 2*t.Time > t.TimeLimit {
			slow = append(slow, t)
		}
	}
	share := func(t TestResult) float64 { return float64(t.Time) / float64(t.TimeLimit) }
	slices.SortStableFunc(slow, func(a, b TestResult) int { return cmp.Compare(share(b), share(a)) })
	return slow
}
