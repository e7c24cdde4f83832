// Package oioioitest is a stand-in OIOIOI site on loopback, for tests.
//
// Its routes, checks and replies follow oioioi/contests/{urls,api,forms}.py and
// oioioi/programs/controllers.py of sio2project/oioioi at 7d846be. The 401 reply
// is Django REST framework's default, which OIOIOI does not change.
package oioioitest

import (
	"cmp"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"sync"
)

// The site has one user, and one contest with one problem, which is also in the problem set.
const (
	Token   = "9944b09199c62bcf9418ad846dd0e4bbdfc6ee4b"
	Contest = "oi-33"
	Problem = "sum"
	SiteKey = "Ab-c_9="
	FirstID = 4711

	sourceLimit = 102400
)

// A Result is a submission's state at one poll. Nil is hidden.
type Result struct {
	Status *string
	Score  *int
}

// Options says how the site behaves.
type Options struct {
	Limit    int      // of submissions; 0 for none
	Used     int      // submissions made before the test
	Closed   bool     // the round is over
	Package  string   // the name of the problem's package, if the contest has renamed it
	Standing string   // the user's score for the problem after an upload, as the site stores it
	Results  []Result // one for each poll; the last one stays
	// OnUpload is told of each upload that is stored, and how many there are now.
	OnUpload func(count int, upload Upload)
	// AfterUpload replaces the reply to an upload that was stored.
	AfterUpload http.HandlerFunc
}

// An Upload is a file that the site accepted.
type Upload struct {
	Name   string
	Source []byte
}

// A Site is a running server.
type Site struct {
	*httptest.Server
	options Options

	mu      sync.Mutex
	uploads []Upload
	polls   int
}

type object = map[string]any

// Start serves a site on a free loopback port. The caller closes it.
func Start(options Options) *Site {
	s := &Site{options: options}
	routes := http.NewServeMux()
	routes.HandleFunc("GET /api/c/"+Contest+"/problem_list/{$}", s.listProblems)
	routes.HandleFunc("GET /api/c/"+Contest+"/problem_submission_list/"+cmp.Or(options.Package, Problem)+"/{$}", s.listSubmissions)
	routes.HandleFunc("POST /api/c/"+Contest+"/submit/"+Problem, s.submit)
	routes.HandleFunc("POST /api/problemset/submit/"+SiteKey, s.submit)
	routes.HandleFunc("/", func(w http.ResponseWriter, _ *http.Request) {
		reply(w, http.StatusNotFound, object{"detail": "Not found."})
	})
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Token "+Token {
			reply(w, http.StatusUnauthorized, object{"detail": "Invalid token."})
			return
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		routes.ServeHTTP(w, r)
	}))
	return s
}

// Uploads returns the files accepted so far.
func (s *Site) Uploads() []Upload {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.uploads)
}

func (s *Site) submissionsLeft() *int {
	if s.options.Limit == 0 {
		return nil
	}
	return new(max(0, s.options.Limit-s.options.Used-len(s.uploads)))
}

func (s *Site) listProblems(w http.ResponseWriter, _ *http.Request) {
	standing := object{"score": "", "status": nil}
	if len(s.uploads) > 0 && s.options.Standing != "" {
		standing = object{"score": s.options.Standing, "status": "INI_OK"}
	}
	reply(w, http.StatusOK, []object{{
		"id": 1, "round": 1, "short_name": Problem, "full_name": "Suma", "submissions_limit": s.options.Limit,
		"submissions_left": s.submissionsLeft(), "can_submit": !s.options.Closed,
		"user_result": standing, "statement_extension": ".pdf",
	}})
}

func (s *Site) listSubmissions(w http.ResponseWriter, _ *http.Request) {
	result := Result{Status: new("?")}
	if results := s.options.Results; len(results) > 0 {
		result = results[min(s.polls, len(results)-1)]
	}
	s.polls++
	submissions := []object{}
	for i := range slices.Backward(s.uploads) {
		submissions = append(submissions,
			object{"id": FirstID + i, "date": "2026-01-01T12:00:00Z", "score": result.Score, "status": result.Status})
	}
	reply(w, http.StatusOK, object{"submissions": submissions, "is_truncated_to_20": false})
}

func (s *Site) submit(w http.ResponseWriter, r *http.Request) {
	refuse := func(field, message string) { reply(w, http.StatusBadRequest, object{field: []string{message}}) }
	file, info, err := r.FormFile("file")
	if err != nil {
		refuse("file", "No file was submitted.")
		return
	}
	source, _ := io.ReadAll(file)
	switch left := s.submissionsLeft(); {
	case len(source) == 0:
		refuse("file", "The submitted file is empty.")
	case left != nil && *left == 0:
		refuse("__all__", "Submission limit for the problem 'Suma' exceeded.")
	case s.options.Closed:
		refuse("__all__", "Permission denied")
	case !slices.Contains([]string{".c", ".cc", ".cpp", ".pas", ".java", ".py"}, path.Ext(info.Filename)):
		refuse("file", "Unknown or not supported file extension.")
	case len(source) > sourceLimit:
		refuse("file", "File size limit exceeded.")
	default:
		s.uploads = append(s.uploads, Upload{info.Filename, source})
		if s.options.OnUpload != nil {
			s.options.OnUpload(len(s.uploads), Upload{info.Filename, source})
		}
		if s.options.AfterUpload != nil {
			s.options.AfterUpload(w, r)
			return
		}
		reply(w, http.StatusOK, FirstID+len(s.uploads)-1)
	}
}

func reply[Body any](w http.ResponseWriter, status int, body Body) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // a client that has gone is the test's business
}
