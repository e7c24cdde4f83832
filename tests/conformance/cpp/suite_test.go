package cpp

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/sync/errgroup"
)

// A suite judges programs in some modes, and reports every wrong one as a failure.
type suite struct {
	name  string
	work  workFolder
	modes []mode
}

// A tally holds the results in one mode, by program.
type tally map[string]result

func (tl tally) names(v verdict) []string {
	var names []string
	for name, r := range tl {
		if r.Verdict == v {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

func (tl tally) percent(v verdict) float64 {
	return 100 * float64(len(tl.names(v))) / float64(max(len(tl), 1))
}

// thisBuild identifies the compiler under test, so that its results can be resumed.
var thisBuild = sync.OnceValues(func() (string, error) {
	path, err := os.Executable()
	if err != nil {
		return "", err
	}
	data, err := os.ReadFile(path)
	return digest(data), err
})

// judge returns the tally of the first mode.
func (s suite) judge(t *testing.T, programs []*program) tally {
	tallies := make([]tally, len(s.modes))
	for i := range tallies {
		tallies[i] = tally{}
	}
	var lock sync.Mutex
	var group errgroup.Group
	group.SetLimit(jobs(t))
	for _, p := range programs {
		group.Go(func() error {
			results, err := s.check(p)
			if p.mayVary && slices.ContainsFunc(results, func(r result) bool { return r.Verdict == wrong }) {
				if err = p.lookAgain(); err == nil {
					results, err = s.check(p)
				}
			}
			lock.Lock()
			defer lock.Unlock()
			for i, r := range results {
				tallies[i][p.name] = r
				if r.Verdict == wrong {
					t.Errorf("WRONG %s (%s): %s", p.name, s.modes[i].name, r.Detail)
				}
			}
			if done := len(tallies[0]); done%200 == 0 {
				t.Logf("%d of %d done", done, len(programs))
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		t.Fatal(err)
	}
	for _, v := range []verdict{refused, varies} {
		for _, name := range tallies[0].names(v) {
			t.Logf("%s: %s %s", v, name, tallies[0][name].Detail)
		}
	}
	for i, tl := range tallies {
		t.Logf("%s, %s: %d programs, %d exact (%.1f%%), %d refused, %d vary in Go, %d wrong",
			s.name, s.modes[i].name, len(tl), len(tl.names(exact)), tl.percent(exact),
			len(tl.names(refused)), len(tl.names(varies)), len(tl.names(wrong)))
	}
	if t.Failed() {
		t.Logf("the wrong programs' files are in %s", filepath.Join(string(s.work), "failed", s.name))
	}
	return tallies[0]
}

// check returns p's result in each mode.
func (s suite) check(p *program) ([]result, error) {
	build, err := thisBuild()
	if err != nil {
		return nil, err
	}
	var results []result
	key := digest(build, p.files, p.runs, s.modes)
	if s.work.recall(key, &results) {
		return results, nil
	}
	dir, err := os.MkdirTemp("", "oigo-conformance-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	if err := writeFiles(filepath.Join(dir, "go"), p.files); err != nil {
		return nil, err
	}
	source, failure := translateOrExplain(filepath.Join(dir, "go"))
	if err := writeFiles(dir, map[string][]byte{"main.cpp": source}); err != nil {
		return nil, err
	}
	for _, m := range s.modes {
		r := failure
		if source != nil {
			if r, err = s.checkSource(p, source, dir, m); err != nil {
				return nil, err
			}
		}
		if err := s.keepIfWrong(p.name+"."+m.name, r, dir); err != nil {
			return nil, err
		}
		results = append(results, r)
	}
	return results, s.work.remember(key, results)
}

// translateOrExplain returns the C++ file, or else the result that says why there is none.
func translateOrExplain(dir string) (source []byte, failure result) {
	defer func() {
		if cause := recover(); cause != nil {
			source, failure = nil, result{Verdict: wrong, Detail: fmt.Sprintf("the bundler panicked: %v\n%s", cause, debug.Stack())}
		}
	}()
	source, err := translate(dir)
	switch {
	case err == nil:
		return source, result{}
	case isRefusal(err):
		return nil, result{Verdict: refused, Detail: lineWith(strings.ReplaceAll(err.Error(), dir+"/", ""), "")}
	}
	return nil, result{Verdict: wrong, Detail: "the bundler failed: " + err.Error()}
}

func (s suite) checkSource(p *program, source []byte, dir string, m mode) (result, error) {
	var r result
	key := digest(source, p.runs, m)
	if s.work.recall(key, &r) {
		return r, nil
	}
	r, err := p.compileAndRun(dir, m)
	r.Size = len(source)
	if err != nil || r.Verdict == wrong {
		return r, err
	}
	return r, s.work.remember(key, r)
}

func (s suite) keepIfWrong(name string, r result, dir string) error {
	kept := filepath.Join(string(s.work), "failed", s.name, strings.ReplaceAll(name, "/", "-"))
	if err := os.RemoveAll(kept); err != nil || r.Verdict != wrong {
		return err
	}
	return errors.Join(os.CopyFS(kept, os.DirFS(dir)), writeFiles(kept, map[string][]byte{"verdict": []byte(r.Detail + "\n")}))
}
