package oioioi

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"mime/multipart"
	"net/http"
	"net/http/httptrace"
	"regexp"
	"strings"
	"sync/atomic"
)

// These are the patterns of OIOIOI's own routes.
var (
	shortNamePattern = regexp.MustCompile(`^[a-z0-9_-]+$`)
	siteKeyPattern   = regexp.MustCompile(`^[0-9a-zA-Z_=-]+$`)
)

// A Task names a problem on a site: in a contest, or else in the problem set.
type Task struct {
	Contest string // what follows /c/ in the contest's address
	Problem string // the short name in that contest
	SiteKey string // what follows /problemset/problem/ in the problem's address
}

// Validate reports whether the task names exactly one problem in a way that the site's routes accept.
func (t Task) Validate() error {
	switch {
	case (t.Contest == "") == (t.SiteKey == ""):
		return errors.New("name either a contest or a key in the problem set")
	case t.SiteKey != "" && !siteKeyPattern.MatchString(t.SiteKey):
		return fmt.Errorf("%q is not a problem set key, which follows /problemset/problem/ in the address", t.SiteKey)
	case t.Contest != "" && !shortNamePattern.MatchString(t.Contest):
		return fmt.Errorf("%q is not a contest's name, which follows /c/ in the address", t.Contest)
	case t.Contest != "" && !shortNamePattern.MatchString(t.Problem):
		return fmt.Errorf("%q is not a problem's short name, which has only a-z, 0-9, _ and -", t.Problem)
	}
	return nil
}

func (t Task) validateInContest() error {
	if t.SiteKey != "" {
		return errors.New("the API tells nothing about submissions to the problem set")
	}
	return t.Validate()
}

// A Problem is a contest's problem as the user sees it.
type Problem struct {
	ShortName       string   `json:"short_name"`
	Name            string   `json:"full_name"`
	SubmissionsLeft *int     `json:"submissions_left"` // nil when there is no limit
	CanSubmit       bool     `json:"can_submit"`
	Standing        Standing `json:"user_result"`
}

// A listedProblem tells a site that forbids submitting from one that does not say.
type listedProblem struct {
	Problem
	Open *bool `json:"can_submit"`
}

// Problem looks a task up in its contest.
func (c *Client) Problem(ctx context.Context, task Task) (Problem, error) {
	if err := task.validateInContest(); err != nil {
		return Problem{}, err
	}
	problems, err := get[[]listedProblem](ctx, c, "/api/c/"+task.Contest+"/problem_list/")
	if err != nil {
		return Problem{}, err
	}
	var names []string
	for _, problem := range problems {
		if problem.ShortName == task.Problem {
			problem.Name = c.printable(problem.Name)
			problem.Standing.Status = c.printable(problem.Standing.Status)
			problem.CanSubmit = problem.Open == nil || *problem.Open
			return problem.Problem, nil
		}
		names = append(names, problem.ShortName)
	}
	return Problem{}, fmt.Errorf("%s is %w, which are: %s", task.Problem, ErrNotListed, c.printable(strings.Join(names, " ")))
}

// Submit uploads a source file once, and returns the submission's id. The site
// takes the language from the name's extension. An error that leaves the
// outcome unknown wraps ErrMayHaveArrived.
func (c *Client) Submit(ctx context.Context, task Task, fileName string, source []byte) (id int, err error) {
	if err := task.Validate(); err != nil {
		return 0, err
	}
	path := "/api/c/" + task.Contest + "/submit/" + task.Problem
	if task.SiteKey != "" {
		path = "/api/problemset/submit/" + task.SiteKey
	}
	body, contentType, err := fileForm(fileName, source)
	if err != nil {
		return 0, err
	}
	var connected atomic.Bool
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { connected.Store(true) }})
	request, err := c.newRequest(ctx, http.MethodPost, path, body)
	if err != nil {
		return 0, err
	}
	request.Header.Set("Content-Type", contentType)

	id, err = send[int](c, request)
	if err == nil && id <= 0 {
		err = fmt.Errorf("%s gave the submission no id", c.site)
	}
	status, isStatus := errors.AsType[*StatusError](err)
	if refused := isStatus && status.Code/100 == 4; err != nil && connected.Load() && !refused {
		return 0, fmt.Errorf("%w; %w", err, ErrMayHaveArrived)
	}
	return id, err
}

func fileForm(fileName string, content []byte) (body *bytes.Buffer, contentType string, err error) {
	body = new(bytes.Buffer)
	form := multipart.NewWriter(body)
	file, err := form.CreateFormFile("file", fileName)
	if err != nil {
		return nil, "", err
	}
	_, err = file.Write(content)
	return body, form.FormDataContentType(), errors.Join(err, form.Close())
}

// SubmissionURL returns the page that shows a submission.
func (c *Client) SubmissionURL(task Task, id int) string {
	if task.Contest == "" {
		return fmt.Sprintf("%s/s/%d/", c.site, id)
	}
	return fmt.Sprintf("%s/c/%s/s/%d/", c.site, task.Contest, id)
}
