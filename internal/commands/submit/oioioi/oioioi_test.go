package oioioi_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/oigo-cp/oigo/internal/commands/submit/oioioi"
	"github.com/oigo-cp/oigo/internal/commands/submit/oioioitest"
)

var task = oioioi.Task{Contest: oioioitest.Contest, Problem: oioioitest.Problem}

func start(t *testing.T, options oioioitest.Options) (*oioioitest.Site, *oioioi.Client) {
	t.Helper()
	site := oioioitest.Start(options)
	t.Cleanup(site.Close)
	return site, connect(t, site.URL, oioioitest.Token)
}

func connect(t *testing.T, site, token string) *oioioi.Client {
	t.Helper()
	client, err := oioioi.NewClient(site, token)
	if err != nil {
		t.Fatal(err)
	}
	return client
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Fatalf("got %v, want an error with %q", err, want)
	}
	if strings.Contains(err.Error(), oioioitest.Token) || strings.ContainsAny(err.Error(), "\x1b\n") {
		t.Fatalf("the error is not safe to print: %q", err)
	}
}

func TestSubmitUsesOneSubmission(t *testing.T) {
	site, client := start(t, oioioitest.Options{Limit: 10, Used: 3})
	for i, task := range []oioioi.Task{task, {SiteKey: oioioitest.SiteKey}} {
		if id, err := client.Submit(t.Context(), task, "sum.cpp", []byte("int main(){}")); id != oioioitest.FirstID+i || err != nil {
			t.Fatalf("Submit(%v) = %d, %v", task, id, err)
		}
	}
	if got := site.Uploads()[0]; got.Name != "sum.cpp" || string(got.Source) != "int main(){}" {
		t.Errorf("the site got %q", got)
	}
	problem, err := client.Problem(t.Context(), task)
	want := oioioi.Problem{ShortName: "sum", Name: "Suma", SubmissionsLeft: new(5), CanSubmit: true}
	if diff := cmp.Diff(want, problem); err != nil || diff != "" {
		t.Errorf("Problem: %v\n%s", err, diff)
	}
	_, err = client.Problem(t.Context(), oioioi.Task{Contest: task.Contest, Problem: "abc"})
	wantError(t, err, "abc is not among the contest's visible problems, which are: sum")
}

func TestRefusalsQuoteTheSite(t *testing.T) {
	for _, c := range []struct {
		options            oioioitest.Options
		problem, file, src string
		want               string
	}{
		{oioioitest.Options{}, "sum", "main.go", "x", "not supported file extension. (HTTP 400)"},
		{oioioitest.Options{}, "sum", "a.cpp", "", "file is empty"},
		{oioioitest.Options{}, "sum", "a.cpp", strings.Repeat("x", 102401), "File size limit exceeded"},
		{oioioitest.Options{Limit: 1, Used: 1}, "sum", "a.cpp", "x", "Submission limit"},
		{oioioitest.Options{Closed: true}, "sum", "a.cpp", "x", "Permission denied"},
		{oioioitest.Options{}, "abc", "a.cpp", "x", "no such contest or problem"},
		{oioioitest.Options{}, "../x", "a.cpp", "x", "not a problem's short name"},
	} {
		_, client := start(t, c.options)
		_, err := client.Submit(t.Context(), oioioi.Task{Contest: task.Contest, Problem: c.problem}, c.file, []byte(c.src))
		if wantError(t, err, c.want); errors.Is(err, oioioi.ErrMayHaveArrived) {
			t.Errorf("a refusal is no doubtful outcome: %v", err)
		}
	}
}

func TestWrongTokenAndClosedPort(t *testing.T) {
	site, client := start(t, oioioitest.Options{})
	_, err := connect(t, site.URL, "wrong").Problem(t.Context(), task)
	wantError(t, err, "/api/token: Invalid token. (HTTP 401)")

	site.Close()
	_, err = client.Submit(t.Context(), task, "a.cpp", []byte("x"))
	if err == nil || errors.Is(err, oioioi.ErrMayHaveArrived) {
		t.Errorf("with no connection nothing can have arrived, but got %v", err)
	}
}

func TestOddRepliesAreNeverRetried(t *testing.T) {
	var redirected atomic.Bool
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { redirected.Store(true) }))
	defer elsewhere.Close()
	answer := func(status int, body string) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Location", elsewhere.URL)
			w.WriteHeader(status)
			fmt.Fprint(w, body)
		}
	}
	for _, c := range []struct {
		reply    http.HandlerFunc
		want     string
		doubtful bool
	}{
		{answer(403, `{"detail": "No\u001b[2J\n`+oioioitest.Token+`"}`), "No [2J [token]", false},
		{answer(413, "<html>"), "too large", false},
		{answer(429, `{"detail": "Expected available in 60 seconds."}`), "too many requests from you: Expected", false},
		{answer(307, ""), "where the token is not sent", true},
		{answer(502, "<html>"), "the site failed (HTTP 502)", true},
		{answer(200, "<html>"), "did not answer as OIOIOI's API does", true},
		{answer(200, "null"), "no id", true},
		{func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }, "EOF", true},
	} {
		site, client := start(t, oioioitest.Options{AfterUpload: c.reply})
		_, err := client.Submit(t.Context(), task, "a.cpp", []byte("x"))
		wantError(t, err, c.want)
		if errors.Is(err, oioioi.ErrMayHaveArrived) != c.doubtful || len(site.Uploads()) != 1 {
			t.Errorf("after %d uploads: %v", len(site.Uploads()), err)
		}
	}
	if redirected.Load() {
		t.Error("a redirect was followed")
	}
}

func TestWait(t *testing.T) {
	type results = []oioioitest.Result
	pending, examples := oioioitest.Result{Status: new("?")}, oioioitest.Result{Status: new("INI_OK")}
	for name, c := range map[string]struct {
		results results
		want    oioioi.Submission
	}{
		"score after the examples": {results{pending, examples, examples, {Status: new("INI_OK"), Score: new(0)}},
			oioioi.Submission{Status: "INI_OK", Score: new(0)}},
		"hidden score":  {results{pending, examples}, oioioi.Submission{Status: "INI_OK"}},
		"all hidden":    {results{{}}, oioioi.Submission{}},
		"compile error": {results{{Status: new("CE")}, examples}, oioioi.Submission{Status: "CE"}},
	} {
		_, client := start(t, oioioitest.Options{Results: c.results})
		id, err := client.Submit(t.Context(), task, "a.cpp", []byte("x"))
		if err != nil {
			t.Fatal(err)
		}
		c.want.ID = id
		got, err := client.Wait(t.Context(), oioioi.Sent{Task: task, ID: id}, time.Microsecond)
		if diff := cmp.Diff(c.want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestWaitForARenamedProblem(t *testing.T) {
	options := oioioitest.Options{Package: "old", Results: []oioioitest.Result{{Status: new("INI_OK"), Score: new(70)}}, Standing: "int:0000000000000000090"}
	for want, names := range map[int][]string{70: {"../x", "other", "old"}, 90: nil} {
		_, client := start(t, options)
		id, err := client.Submit(t.Context(), task, "a.cpp", []byte("x"))
		if err != nil {
			t.Fatal(err)
		}
		got, err := client.Wait(t.Context(), oioioi.Sent{Task: task, ID: id, PackageNames: names}, time.Microsecond)
		if err != nil || got.Score == nil || *got.Score != want {
			t.Errorf("with the names %q: %v, %v; want a score of %d", names, got, err, want)
		}
	}
}

func TestFullScoreInEachKindOfContest(t *testing.T) {
	for _, c := range []struct {
		status   string
		score    int
		standing string
		failed   bool
	}{
		{"INI_OK", 100, "int:100", false},
		{"INI_OK", 10, "int:10", true},
		{"INI_OK", 1, "", true},
		{"INI_OK", 10, "PA:10;0", false},
		{"INI_OK", 10, "", false},
		{"INI_OK", 9, "PA:9;0", true},
		{"OK", 1, "", false},
		{"WA", 0, "", true},
	} {
		if got := (oioioi.Submission{Status: c.status, Score: &c.score}).Failed(100, oioioi.Standing{Score: c.standing}); got != c.failed {
			t.Errorf("%+v: Failed = %v", c, got)
		}
	}
}

func TestWaitEnds(t *testing.T) {
	_, client := start(t, oioioitest.Options{})
	_, err := client.Wait(t.Context(), oioioi.Sent{Task: task, ID: 1}, time.Microsecond)
	wantError(t, err, "does not list the submission")

	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	if got, err := client.Wait(ctx, oioioi.Sent{Task: task, ID: 1}, time.Hour); !errors.Is(err, context.DeadlineExceeded) || !got.Pending() {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestNormalizeSite(t *testing.T) {
	for site, want := range map[string]string{
		"SIO.example.org/":                "https://sio.example.org",
		"https://sio.example.org:443/oi/": "https://sio.example.org/oi",
		"http://[::1]:8000":               "http://[::1]:8000",
		"http://sio.example.org":          "",
		"http://localhost.example.org":    "",
		"https://me:pw@sio.example.org":   "",
		"ftp://localhost":                 "",
		"":                                "",
	} {
		if got, err := oioioi.NormalizeSite(site); got != want || (err != nil) != (want == "") {
			t.Errorf("NormalizeSite(%q) = %q, %v; want %q", site, got, err, want)
		}
	}
}

func TestASiteThatDoesNotSayWhetherItIsOpenIsTried(t *testing.T) {
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `[{"short_name": "sum", "submissions_left": 3}]`)
	}))
	defer site.Close()
	got, err := connect(t, site.URL, oioioitest.Token).Problem(t.Context(), task)
	if diff := cmp.Diff(oioioi.Problem{ShortName: "sum", SubmissionsLeft: new(3), CanSubmit: true}, got); diff != "" || err != nil {
		t.Error(diff, err)
	}
}
