package submit

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/oigo-cp/oigo/internal/commands/submit/oioioi"
	"github.com/oigo-cp/oigo/judge/problem"
)

// Nothing here connects to the addresses that it names.
const site = "https://sio.example.org"

func TestResolve(t *testing.T) {
	type task = oioioi.Task
	for _, c := range []struct {
		asked    Destination
		env, url string
		want     task
		wantErr  string
	}{
		{asked: Destination{site, task{Contest: "oi"}}, want: task{Contest: "oi", Problem: "abc"}},
		{asked: Destination{Site: site + "/c/oi/p/xyz/"}, want: task{Contest: "oi", Problem: "xyz"}},
		{asked: Destination{Site: site + "/c/oi/dashboard/"}, want: task{Contest: "oi", Problem: "abc"}},
		{url: site + "/c/oi/problemset/problem/K-1=/site/?key=statement", want: task{SiteKey: "K-1=", Problem: "abc"}},
		{asked: Destination{Task: task{Contest: "trial"}}, url: site + "/c/oi/p/xyz", want: task{Contest: "trial", Problem: "xyz"}},
		{asked: Destination{Site: site}, url: "https://other.example.org/c/oi/p/xyz", wantErr: "give --contest"},
		{url: "https://judge.example.org/problem/1", wantErr: "no default site"},
		{asked: Destination{site, task{Contest: "oi", SiteKey: "k"}}, wantErr: "either a contest or a key"},
		{env: site + "/c/oi/", want: task{Contest: "oi", Problem: "abc"}},
		{env: site + "/c/old/p/old/", url: site + "/c/oi/p/xyz", want: task{Contest: "oi", Problem: "xyz"}},
		{env: site + "/c/old/", url: site + "/problemset/problem/K/", want: task{SiteKey: "K", Problem: "abc"}},
		{asked: Destination{Task: task{Problem: "xyz"}}, url: site + "/problemset/problem/K/", wantErr: "give --contest too"},
	} {
		t.Setenv(SiteVariable, c.env)
		got, err := Resolve(c.asked, &problem.Problem{Name: "ABC", URL: c.url})
		if c.wantErr != "" {
			if err == nil || !strings.Contains(err.Error(), c.wantErr) {
				t.Errorf("%+v: got %v", c, err)
			}
		} else if err != nil || got != (Destination{site, c.want}) {
			t.Errorf("%+v: got %+v, %v", c, got, err)
		}
	}
}

func TestTokenFile(t *testing.T) {
	home, workspace := t.TempDir(), t.TempDir()
	path := filepath.Join(home, "tokens")
	write := func(text string) {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	refused := func(dir, want string) {
		t.Helper()
		if _, err := readToken(path, site, dir); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "secret") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	write("\ufeff# mine\r\nother.example.org other\r\n\r\nSIO.example.org/\tsecret")
	for address, want := range map[string]string{site: "secret", site + ":8443": "", site + ".example.com": ""} {
		if got, err := readToken(path, address, workspace); got != want || err != nil {
			t.Errorf("for %s: got %q, %v", address, got, err)
		}
	}
	refused(home, "inside the workspace")
	write("secret\n")
	refused(workspace, "tokens:1: expected a site and its token")
	if runtime.GOOS != "windows" && os.Chmod(path, 0o640) == nil {
		refused(workspace, "chmod 600")
	}
}
