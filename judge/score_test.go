package judge

import (
	"math/big"
	"testing"
	"time"

	"github.com/oigo-cp/oigo/judge/problem"
)

func TestHalfTimeRule(t *testing.T) {
	s := &Session{problem: &problem.Problem{Protocol: problem.SinolProtocol}, opts: Options{Scoring: problem.OIScoring}}
	for _, c := range []struct {
		milliseconds time.Duration
		percent      int64
		points, want float64
	}{
		{500, 100, 20, 20}, {501, 100, 20, 19}, {750, 100, 20, 10}, {999, 100, 20, 1}, {1000, 100, 20, 1},
		{750, 50, 21, 6}, {900, 0, 20, 0}, {900, 100, 0, 0},
		{1, 7, 100, 8}, {1, 28, 25, 8}, {1, 28, 50, 15}, // each product is above the whole number in binary
	} {
		test := TestResult{Verdict: OK, Time: c.milliseconds * time.Millisecond, TimeLimit: time.Second, credit: credit{share: big.NewRat(c.percent, 100)}}
		if s.scoreTest(&test, c.points); test.Score != c.want {
			t.Errorf("%+v: got %v", c, test.Score)
		}
	}
}

func TestParseFraction(t *testing.T) {
	for text, want := range map[string]string{"50": "50", "010": "10", "010/020": "1/2", "2.5e1": "25", ".5": "1/2", "7.": "7"} {
		if got := parseFraction(text); got == nil || got.RatString() != want {
			t.Errorf("%q: got %v, want %s", text, got, want)
		}
	}
	for _, text := range []string{"", "-1", "nan", "0x10", "1/0", "1e999999999", "1_0", "5 5"} {
		if got := parseFraction(text); got != nil {
			t.Errorf("%q: got %v", text, got)
		}
	}
}

func TestPointsLostToTimeDoNotCarryOver(t *testing.T) {
	s := &Session{problem: &problem.Problem{Protocol: problem.SinolProtocol}}
	suite := &problem.Suite{
		Tests: []problem.Test{{Name: "1a", Points: 50}, {Name: "2a", Points: 50}},
		Groups: []problem.Group{
			{Name: "1", Points: 50, Rule: problem.Rule{Tests: []string{"1a"}}},
			{Name: "2", Points: 50, Rule: problem.Rule{Tests: []string{"2a"}}, Needs: []string{"1"}},
		},
	}
	tests := []TestResult{
		{Name: "1a", Group: "1", Verdict: OK, Time: 800 * time.Millisecond, TimeLimit: time.Second},
		{Name: "2a", Group: "2", Verdict: OK, TimeLimit: time.Second},
	}
	if oi, plain := s.scoreUnder(problem.OIScoring, tests, suite), s.scoreUnder(problem.PlainScoring, tests, suite); oi != 70 || plain != 100 {
		t.Errorf("%v by the half-time rule, %v without", oi, plain)
	}
}
