package judge

import (
	"maps"
	"math"
	"math/big"
	"slices"

	"github.com/oigo-cp/oigo/judge/problem"
)

// score fills in the points of tests and groups, and the overall verdict.
func (s *Session) score(result *Result, suite *problem.Suite) {
	s.scorer(s.opts.Scoring).score(result, suite)
}

// scoreUnder returns what the same runs would earn under another rule for time.
func (s *Session) scoreUnder(scoring problem.Scoring, tests []TestResult, suite *problem.Suite) float64 {
	other := Result{Tests: slices.Clone(tests)}
	s.scorer(scoring).score(&other, suite)
	return other.Score
}

// scoreTest sets what a test earns when it is worth the given points.
func (s *Session) scoreTest(t *TestResult, points float64) {
	s.scorer(s.opts.Scoring).scoreTest(t, points)
}

// A scorer turns verdicts into points. Its arithmetic is that of OIOIOI's
// programs/utils.py and programs/handlers.py, down to the rounding errors.
type scorer struct {
	halfTime bool
	roundUp  bool // a checker's percentage gives whole points
}

func (s *Session) scorer(scoring problem.Scoring) scorer {
	return scorer{halfTime: scoring == problem.OIScoring, roundUp: s.problem.Protocol == problem.SinolProtocol}
}

func (s scorer) score(result *Result, suite *problem.Suite) {
	worth := make(map[string]float64, len(suite.Tests))
	for _, t := range suite.Tests {
		worth[t.Name] = t.Points
	}
	failed := map[string]bool{}
	members := map[string][]*TestResult{}
	earned := make(map[string]float64, len(result.Tests))
	result.Verdict, result.Groups, result.Score, result.MaxScore = OK, nil, 0, 0
	for i := range result.Tests {
		t := &result.Tests[i]
		s.scoreTest(t, worth[t.Name])
		members[t.Group], earned[t.Name] = append(members[t.Group], t), t.Score
		result.Verdict, failed[t.Name] = firstFailure(result.Verdict, t.Verdict), t.Verdict != OK
	}
	// Tests that were not chosen cost nothing.
	maps.Copy(worth, earned)
	for _, name := range suite.Unreached(func(name string) bool { return failed[name] }) {
		delete(worth, name)
	}

	for _, g := range suite.Groups {
		if len(members[g.Name]) == 0 {
			continue
		}
		group := GroupResult{Name: g.Name, Verdict: OK, Score: roundScore(g.Rule.Score(worth)), MaxScore: g.Points, Needs: g.Needs}
		for _, t := range members[g.Name] {
			group.Verdict = firstFailure(group.Verdict, t.Verdict)
		}
		for _, needed := range g.Needs {
			for _, t := range members[needed] {
				group.Score = min(group.Score, s.carriedOver(t, g.Points))
				group.Verdict = firstFailure(group.Verdict, t.Verdict)
			}
		}
		result.Groups = append(result.Groups, group)
		if suite.AllOrNothing && len(result.Groups) > 1 {
			result.Score = min(result.Score, group.Score)
		} else {
			result.Score, result.MaxScore = roundScore(result.Score+group.Score), roundScore(result.MaxScore+group.MaxScore)
		}
	}
}

func (s scorer) scoreTest(t *TestResult, points float64) {
	t.Score, t.MaxScore = 0, points
	if t.Verdict != OK {
		return
	}
	t.Score = points
	switch c := t.credit; {
	case c.points != nil:
		t.Score = min(points, toFloat(c.points))
	case c.share != nil && s.roundUp:
		// In binary, 28 / 100 × 25 is a little above 7, and so earns 8.
		percent := toFloat(new(big.Rat).Mul(c.share, big.NewRat(100, 1)))
		t.Score = min(points, math.Ceil(percent/100*points))
	case c.share != nil:
		t.Score = exactShare(c.share, points)
	}
	if !s.halfTime {
		return
	}
	switch used, limit := float64(t.Time.Milliseconds()), float64(t.TimeLimit.Milliseconds()); {
	case used > limit:
		t.Score = 0
	case used > limit/2 && t.Score > 1:
		t.Score = 1 + math.Floor((t.Score-1)*((limit-used)/(limit/2)))
	}
}

// carriedOver is the most that a group can earn which needs the test's group.
// The checker's word carries over, and points lost to time do not.
func (s scorer) carriedOver(t *TestResult, points float64) float64 {
	share := t.credit.asShareOf(t.MaxScore).share
	switch {
	case t.Verdict != OK:
		return 0
	case share == nil:
		return points
	case s.roundUp:
		return math.Ceil(exactShare(share, points))
	}
	return exactShare(share, points)
}

func exactShare(share *big.Rat, points float64) float64 {
	return toFloat(new(big.Rat).Mul(share, new(big.Rat).SetFloat64(points)))
}

func toFloat(x *big.Rat) float64 {
	f, _ := x.Float64()
	return f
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
