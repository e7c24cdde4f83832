package submit

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/oigo-cp/oigo/internal/commands/submit/oioioi"
	"github.com/oigo-cp/oigo/internal/target/preset"
	"github.com/oigo-cp/oigo/internal/workflow"
)

// ForSIO returns the job for the first of its targets that is an OIOIOI site,
// or else for sio. A target or language that the user asked for stands.
func ForSIO(job *workflow.Job) (*workflow.Job, error) {
	if job.Settings.For != "" || job.Settings.Lang == preset.Go {
		return job, nil
	}
	for _, candidate := range job.All() {
		if candidate.Target.SIO {
			return candidate, nil
		}
	}
	sio, err := preset.Lookup("sio")
	return job.For(sio), err
}

// SubmissionsLeft says how many there are, in words. It is an error if the site would refuse another.
func SubmissionsLeft(ctx context.Context, client *oioioi.Client, task oioioi.Task) (string, error) {
	if task.SiteKey != "" {
		return "the API does not say for the problem set", nil
	}
	found, err := client.Problem(ctx, task)
	switch {
	case errors.Is(err, oioioi.ErrNotListed):
		return fmt.Sprintf("unknown (%v)", err), nil
	case err != nil:
		return "", err
	case !found.CanSubmit:
		return "", fmt.Errorf("the site takes no submissions to %s now", task.Problem)
	case found.SubmissionsLeft == nil:
		return "no limit", nil
	case *found.SubmissionsLeft <= 0:
		return "", fmt.Errorf("you have no submissions left for %s", task.Problem)
	}
	return strconv.Itoa(*found.SubmissionsLeft), nil
}
