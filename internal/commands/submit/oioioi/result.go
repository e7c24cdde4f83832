package oioioi

import (
	"regexp"
	"strconv"
	"strings"
)

// A Submission is what the site reveals of one.
type Submission struct {
	ID int `json:"id"`
	// Status is "?" while pending and "" while hidden. INI_OK and INI_ERR tell
	// of the example tests; the others are verdicts, such as OK, WA and CE.
	Status string `json:"status"`
	Score  *int   `json:"score"` // nil while pending or hidden
}

// Pending reports whether the site has yet to judge the submission.
func (s Submission) Pending() bool { return s.Status == "?" }

// Failed reports whether the site shows a fault, or less than the full score. That is
// maxScore, except in two kinds of contest, which the API does not name: ACM rules give
// OK and 1, and Potyczki Algorytmiczne 10, which only the standing tells from 10 of 100.
func (s Submission) Failed(maxScore float64, standing Standing) bool {
	switch {
	case s.Status != "" && s.Status != "?" && s.Status != "OK" && s.Status != "INI_OK":
		return true
	case s.Score == nil, s.Status == "OK" && *s.Score == 1:
		return false
	case *s.Score == 10 && !strings.HasPrefix(standing.Score, "int:"):
		return false
	}
	return float64(*s.Score) < maxScore
}

// A Standing is the result that counts for the user on a problem, from whichever submission.
type Standing struct {
	Status string `json:"status"`
	// Score is as the site stores it: its kind, a colon, and the points among other things.
	Score string `json:"score"`
}

var storedPoints = regexp.MustCompile(`^(?:int|PA|float):(\d+)`)

func (s Standing) asSubmission(id int) Submission {
	submission := Submission{ID: id, Status: s.Status}
	if match := storedPoints.FindStringSubmatch(s.Score); match != nil {
		if points, err := strconv.Atoi(match[1]); err == nil {
			submission.Score = &points
		}
	}
	return submission
}
