package oioioi

import (
	"context"
	"errors"
	"slices"
	"time"
)

const (
	// pollsForScore is how many more times to ask after the examples' status is
	// in. A score that is still being computed and one that is hidden until the
	// round ends look the same.
	pollsForScore = 10
	// maxFailedPolls in a row end the wait.
	maxFailedPolls = 3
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

// Wait asks for a contest submission's result at each interval, until it has a
// score or the site seems not to give one. With an error, as when ctx ends, it
// returns the last state that it saw.
func (c *Client) Wait(ctx context.Context, task Task, id int, interval time.Duration) (Submission, error) {
	last := Submission{ID: id, Status: "?"}
	if err := task.validateInContest(); err != nil {
		return last, err
	}
	for failed, unscored := 0, 0; ; {
		current, err := c.submission(ctx, task, id)
		if err != nil {
			status, isStatus := errors.AsType[*StatusError](err)
			if failed++; failed == maxFailedPolls || isStatus && status.Code < 500 {
				return last, err
			}
		} else {
			last, failed = current, 0
			if !last.Pending() {
				unscored++
			}
			if last.Score != nil || unscored > pollsForScore || slices.Contains([]string{"CE", "SE", "ERR"}, last.Status) {
				return last, nil
			}
		}
		select {
		case <-ctx.Done():
			return last, ctx.Err()
		case <-time.After(interval):
		}
	}
}

func (c *Client) submission(ctx context.Context, task Task, id int) (Submission, error) {
	type list struct {
		Submissions []Submission `json:"submissions"`
	}
	reply, err := get[list](ctx, c, "/api/c/"+task.Contest+"/problem_submission_list/"+task.Problem+"/")
	if err != nil {
		return Submission{}, err
	}
	for _, submission := range reply.Submissions {
		if submission.ID == id {
			submission.Status = c.printable(submission.Status)
			return submission, nil
		}
	}
	return Submission{}, errors.New("the site does not list the submission")
}
