package oioioi

import (
	"context"
	"errors"
	"net/http"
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

// A Sent is a submission to a contest, with what helps to find its result.
type Sent struct {
	Task
	ID int
	// PackageNames are guesses at the name of the problem's package. The site lists
	// submissions by that, and a contest may have given the problem another.
	PackageNames []string
	// Before is the user's standing before the submission. If no list has the
	// submission, a change in the standing is its result.
	Before Standing
}

// Wait asks for a contest submission's result at each interval, until it has a
// score or the site seems not to give one. With an error, as when ctx ends, it
// returns the last state that it saw.
func (c *Client) Wait(ctx context.Context, sent Sent, interval time.Duration) (Submission, error) {
	last := Submission{ID: sent.ID, Status: "?"}
	if err := sent.validateInContest(); err != nil {
		return last, err
	}
	sent.PackageNames = slices.Compact(append([]string{sent.Problem}, sent.PackageNames...))
	for failed, unscored := 0, 0; ; {
		current, err := c.submission(ctx, &sent)
		if err != nil {
			status, isStatus := errors.AsType[*StatusError](err)
			patience := maxFailedPolls
			if errors.Is(err, errUnchanged) {
				patience = pollsForScore
			}
			if failed++; failed >= patience || isStatus && status.Code < 500 {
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

// submission drops the package names that turn out wrong, so that later polls ask once.
func (c *Client) submission(ctx context.Context, sent *Sent) (Submission, error) {
	type list struct {
		Submissions []Submission `json:"submissions"`
	}
	for ; len(sent.PackageNames) > 0; sent.PackageNames = sent.PackageNames[1:] {
		name := sent.PackageNames[0]
		if !shortNamePattern.MatchString(name) {
			continue
		}
		reply, err := get[list](ctx, c, "/api/c/"+sent.Contest+"/problem_submission_list/"+name+"/")
		if status, ok := errors.AsType[*StatusError](err); err != nil && (!ok || status.Code != http.StatusNotFound) {
			return Submission{}, err
		}
		for _, submission := range reply.Submissions {
			if submission.ID == sent.ID {
				submission.Status = c.printable(submission.Status)
				return submission, nil
			}
		}
	}
	problem, err := c.Problem(ctx, sent.Task)
	if err != nil {
		return Submission{}, err
	} else if problem.Standing == sent.Before {
		return Submission{}, errUnchanged
	}
	return problem.Standing.asSubmission(sent.ID), nil
}

var errUnchanged = errors.New("the site does not list the submission under any name that oigo knows, and your result there has not changed; " +
	"if the contest renamed the problem, put its package's name in problem.yml as id")
