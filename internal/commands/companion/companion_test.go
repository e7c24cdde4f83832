package companion

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/oigo-cp/oigo/internal/commands/scaffold"
)

const castle = `{"name": "G. Castle Defense", "group": "Codeforces - Round 40", "url": "https://codeforces.com/contest/954/problem/G",
	"interactive": false, "memoryLimit": 256, "timeLimit": 1500, "testType": "single",
	"tests": [{"input": "1 2\n", "output": "3\n"}, {"input": "4 5\n", "output": "9\n"}],
	"input": {"type": "stdin"}, "output": {"type": "stdout"},
	"languages": {"java": {"mainClass": "Main", "taskClass": "G"}}, "batch": {"id": "123e67c8", "size": 1}}`

// listen serves a new folder on a free port, and returns the folder and a way to send to it.
func listen(t *testing.T) (root string, post func(body io.Reader, change func(*http.Request)) int) {
	t.Helper()
	root = t.TempDir()
	server, err := Listen(0)
	if err != nil {
		t.Fatal(err)
	}
	for _, listener := range server.listeners {
		if address := listener.Addr().String(); !isLocalHost(address) {
			t.Fatalf("listening on %s", address)
		}
	}
	ctx, stop := context.WithCancel(t.Context())
	done := make(chan error)
	go func() {
		done <- server.Serve(ctx, Handler{
			Task: func(task Task) error {
				_, err := Save(ctx, root, task, scaffold.Problem{Template: "plain"})
				return err
			},
			Refused: func(reason error) { t.Log(reason) },
		})
	}()
	t.Cleanup(func() {
		stop()
		if err := <-done; err != nil {
			t.Error(err)
		}
	})
	return root, func(body io.Reader, change func(*http.Request)) int {
		t.Helper()
		request, err := http.NewRequest(http.MethodPost, fmt.Sprintf("http://127.0.0.1:%d/", server.Port), body)
		if err != nil {
			t.Fatal(err)
		}
		request.Host = fmt.Sprintf("localhost:%d", server.Port)
		request.Header.Set("Content-Type", "application/json")
		request.Header.Set("Origin", "chrome-extension://cjnmckjndlpiamhfimnnjmnckgghkjbl")
		if change != nil {
			change(request)
		}
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		response.Body.Close()
		return response.StatusCode
	}
}

func castleWith(replacements ...string) io.Reader {
	return strings.NewReader(strings.NewReplacer(replacements...).Replace(castle))
}

func wantFile(t *testing.T, root, name, want string) {
	t.Helper()
	if got, err := os.ReadFile(filepath.Join(root, name)); err != nil || string(got) != want {
		t.Errorf("%s holds %q, %v; want %q", name, got, err, want)
	}
}

func TestProblemIsSavedOnce(t *testing.T) {
	root, post := listen(t)
	post(castleWith(), nil)
	wantFile(t, root, "g-castle-defense/problem.yml",
		"title: G. Castle Defense\nurl: https://codeforces.com/contest/954/problem/G\nfor: [codeforces]\ntime: 1.5s\nmemory: 256MB\n")
	wantFile(t, root, "g-castle-defense/tests/2.in", "4 5\n")
	wantFile(t, root, "g-castle-defense/tests/2.out", "9\n")

	if err := os.WriteFile(filepath.Join(root, "g-castle-defense", "main.go"), []byte("mine"), 0o666); err != nil {
		t.Fatal(err)
	}
	post(castleWith(), nil)
	post(castleWith("954", "955", `4 5`, `6 7`), nil)
	wantFile(t, root, "g-castle-defense/main.go", "mine")
	wantFile(t, root, "g-castle-defense-2/tests/2.in", "6 7\n")
}

func TestContestSharesAFolderAndTitlesStayText(t *testing.T) {
	root, post := listen(t)
	for _, name := range []string{"A. One", `../../x\"\n}; func init() {`, "CON"} {
		post(castleWith("G. Castle Defense", name, `"size": 1`, `"size": 3`, "Codeforces - Round 40", "/Round ../40", "1500", "null"), nil)
	}
	var mains []string
	for _, folder := range []string{"a-one", "x-func-init", "con-problem"} {
		main, err := os.ReadFile(filepath.Join(root, "round-40", folder, "main.go"))
		if mains = append(mains, string(main)); err != nil || string(main) != mains[0] {
			t.Errorf("%s: %v; main.go must not depend on the title:\n%s", folder, err, main)
		}
	}
}

func TestRefusals(t *testing.T) {
	root, post := listen(t)
	header := func(name, value string) func(*http.Request) {
		return func(r *http.Request) { r.Header.Set(name, value) }
	}
	blanks := strings.Repeat(" ", maxBodyBytes+1)
	for name, c := range map[string]struct {
		body   io.Reader
		change func(*http.Request)
		want   int
	}{
		"web page":         {castleWith(), header("Origin", "https://example.org"), 403},
		"local page":       {castleWith(), header("Origin", "http://localhost:8000"), 403},
		"sandboxed page":   {castleWith(), header("Origin", "null"), 403},
		"rebound name":     {castleWith(), func(r *http.Request) { r.Host = "example.org" }, 403},
		"preflight":        {nil, func(r *http.Request) { r.Method = http.MethodOptions }, 405},
		"form":             {castleWith(), header("Content-Type", "text/plain"), 415},
		"oversized":        {strings.NewReader(blanks), header("Expect", "100-continue"), 413},
		"oversized chunks": {io.MultiReader(strings.NewReader(blanks)), nil, 413},
		"not JSON":         {strings.NewReader("{"), nil, 400},
		"no name":          {strings.NewReader("{}"), nil, 400},
	} {
		if got := post(c.body, c.change); got != c.want {
			t.Errorf("%s: status %d, want %d", name, got, c.want)
		}
	}
	if entries, _ := os.ReadDir(root); len(entries) > 0 {
		t.Errorf("a refused request made %s", entries[0].Name())
	}
}

func TestListenPassesOverABusyPort(t *testing.T) {
	open := func(ports ...int) (*Server, error) {
		server, err := Listen(ports...)
		if err == nil {
			for _, listener := range server.listeners {
				t.Cleanup(func() { listener.Close() })
			}
		}
		return server, err
	}
	busy, err := open(0)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := open(busy.Port); err == nil {
		t.Error("one port was opened twice")
	}
	if _, err := open(busy.Port, 0); err != nil {
		t.Error(err)
	}
}

func TestAProblemOfAContestKeepsItsFolder(t *testing.T) {
	root, post := listen(t)
	post(castleWith(`"size": 1`, `"size": 2`), nil)
	for range 2 {
		post(castleWith("codeforces.com/contest/954/problem/G", "m1.codeforces.net/problemset/problem/954/G?locale=ru", "4 5", "6 7"), nil)
	}
	if mains, _ := filepath.Glob(filepath.Join(root, "*", "main.go")); len(mains) > 0 {
		t.Errorf("a second folder: %v", mains)
	}
	tests := filepath.Join(root, "codeforces-round-40", "g-castle-defense", "tests")
	wantFile(t, tests, "2.in", "4 5\n")
	wantFile(t, tests, "3.in", "6 7\n")
	if entries, _ := os.ReadDir(tests); len(entries) != 6 {
		t.Errorf("the tests are %v", entries)
	}
}

func TestWhatPagesGetWrong(t *testing.T) {
	root, post := listen(t)
	post(castleWith("G. Castle Defense", "两数之和", "codeforces.com/contest/954/problem/G", "www.spoj.com/problems/TWOSUM/",
		"1 2", "1\u00a02\u200b", ": 256", ": 2", `{"type": "stdin"}`, `{"type": "file", "fileName": "in.txt"}`,
		`{"type": "stdout"}`, `{"type": "file", "fileName": "../out"}`), nil)
	wantFile(t, root, "twosum/tests/1.in", "1 2\n")
	wantFile(t, root, "twosum/problem.yml", "title: 两数之和\nurl: https://www.spoj.com/problems/TWOSUM/\nfor: [spoj]\ntime: 1.5s\nfiles: {input: in.txt}\n")
}
