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
