package output

import (
	"bytes"
	"compress/gzip"
	"encoding/xml"
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/oigo-cp/oigo/internal/output/report"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// contents returns a file of each kind, as its maker hands it over.
func contents(t *testing.T) map[*Kind][]byte {
	var page, junit, profile bytes.Buffer
	w := gzip.NewWriter(&profile)
	_, err := io.WriteString(w, "samples")
	must(t, errors.Join(err, w.Close(), report.HTML(&page, nil), report.JUnit(&junit, nil)))
	return map[*Kind][]byte{&Bundle: []byte("//oigo\npackage main"), &HTML: page.Bytes(), &JUnit: junit.Bytes(), &Profile: profile.Bytes()}
}

func TestAFileGivesWayOnlyToItsOwnKind(t *testing.T) {
	all := contents(t)
	for first := range all {
		for second := range all {
			path := filepath.Join(t.TempDir(), "file")
			must(t, os.WriteFile(path, nil, 0o600)) // as mktemp leaves it
			must(t, first.Write(path, all[first]))
			if err := second.Write(path, all[second]); (err == nil) != (first == second) {
				t.Errorf("%s over %s: %v", second.name, first.name, err)
			}
			must(t, second.Remove(path))
			if _, err := os.Stat(path); (err != nil) != (first == second) {
				t.Errorf("removing %s where there is %s: %v", second.name, first.name, err)
			}
		}
	}
}

func TestOtherFilesStay(t *testing.T) {
	all := contents(t)
	for _, theirs := range []string{"42\n", "package main\n//oigo\n", "//oigo:extern\n", `{"version": 1}`, string(all[&JUnit]), string(all[&Profile])} {
		path := filepath.Join(t.TempDir(), "file")
		must(t, os.WriteFile(path, []byte(theirs), 0o600))
		for kind, content := range all {
			err := kind.Write(path, content)
			must(t, kind.Remove(path))
			if now, _ := os.ReadFile(path); err == nil || string(now) != theirs {
				t.Errorf("%s took the place of %q", kind.name, theirs)
			}
		}
	}
}

func TestAnEmptyAnswerStays(t *testing.T) {
	path := filepath.Join(t.TempDir(), "1.out")
	must(t, os.WriteFile(path, nil, 0o600))
	if _, err := Profile.Check(path); err == nil {
		t.Error("a profile may take its place")
	}
}

func TestMarkedFilesStayReadable(t *testing.T) {
	all := contents(t)
	marked, err := JUnit.stamp(all[&JUnit])
	must(t, errors.Join(err, xml.Unmarshal(marked, new(struct{}))))
	marked, err = Profile.stamp(all[&Profile])
	must(t, err)
	r, err := gzip.NewReader(bytes.NewReader(marked))
	must(t, err)
	if plain, err := io.ReadAll(r); err != nil || string(plain) != "samples" {
		t.Errorf("the profile holds %q, %v", plain, err)
	}
}
