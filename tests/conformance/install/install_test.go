//go:build conformance

package install

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestConformanceInstallFromGit(t *testing.T) {
	clone := cloneRepository(t)
	oigo := install(t, "file://"+filepath.ToSlash(clone))
	workspace := t.TempDir()
	run(t, workspace, nil, oigo, "init", "--install-from", "https://example.org/oigo.git")
	commit := strings.TrimSpace(run(t, clone, nil, "git", "rev-parse", "HEAD"))
	if workflow := read(t, filepath.Join(workspace, ".github", "workflows", "oigo.yml")); !strings.Contains(workflow, commit) {
		t.Errorf("the workflow does not pin %s:\n%s", commit, workflow)
	}
	remove(t, clone)
	doTheMainJob(t, oigo)
}

func TestConformanceInstallFromArchive(t *testing.T) {
	clone := cloneRepository(t)
	run(t, clone, nil, "make", "dist")
	dist := filepath.Join(clone, "dist")
	verifyChecksums(t, dist)
	server := httptest.NewServer(http.FileServer(http.Dir(dist)))
	defer server.Close()
	oigo := install(t, fmt.Sprintf("%s/oigo-%s-%s.tar.gz", server.URL, runtime.GOOS, runtime.GOARCH))
	remove(t, clone)
	doTheMainJob(t, oigo)
}

func cloneRepository(t *testing.T) string {
	for _, tool := range []string{"git", "bash", "curl", "tar", "make"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skipf("SKIPPED: installing needs %s", tool)
		}
	}
	root := filepath.Join("..", "..", "..")
	if _, err := os.Stat(filepath.Join(root, ".git")); err != nil {
		t.Skip("SKIPPED: this is not a git clone")
	}
	clone := t.TempDir()
	run(t, root, nil, "git", "clone", "--quiet", ".", clone)
	return clone
}

func verifyChecksums(t *testing.T, dist string) {
	sums := read(t, filepath.Join(dist, "SHA256SUMS"))
	// Like "make dist", this takes a shorter list from $PLATFORMS.
	platforms := cmp.Or(os.Getenv("PLATFORMS"), "linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64")
	for platform := range strings.FieldsSeq(platforms) {
		name := "oigo-" + strings.ReplaceAll(platform, "/", "-") + ".tar.gz"
		if strings.HasPrefix(platform, "windows/") {
			name = strings.TrimSuffix(name, ".tar.gz") + ".zip"
		}
		archive := read(t, filepath.Join(dist, name))
		if !strings.Contains(sums, fmt.Sprintf("%x  %s\n", sha256.Sum256([]byte(archive)), name)) {
			t.Errorf("SHA256SUMS lacks the sum of %s", name)
		}
		t.Logf("%s: %.1f MB", name, float64(len(archive))/(1<<20))
	}
}

// install runs the workflow's step as GitHub would, and returns the program, moved away from all else.
func install(t *testing.T, address string) string {
	step, runner := generateWorkflow(t, address, "").install, t.TempDir()
	addedPath := filepath.Join(runner, "path")
	env := []string{"RUNNER_TEMP=" + runner, "GITHUB_PATH=" + addedPath, "OIGO_FROM=" + step.Env["OIGO_FROM"], "OIGO_COMMIT=" + step.Env["OIGO_COMMIT"]}
	run(t, runner, env, "bash", "-e", "-c", step.Run)

	oigo := filepath.Join(t.TempDir(), "oigo")
	if err := os.Rename(filepath.Join(strings.TrimSpace(read(t, addedPath)), "oigo"), oigo); err != nil {
		t.Fatal(err)
	}
	remove(t, runner)
	return oigo
}

func doTheMainJob(t *testing.T, oigo string) {
	workspace := t.TempDir()
	offline := []string{"GOPROXY=off", "GOMODCACHE=" + t.TempDir(), "OIGO_CACHE=" + t.TempDir()}
	commands := []string{"--version", "init", "new guess --template interactive", "check ./... --budget 90%", "bundle example --for sio"}
	if _, err := exec.LookPath("g++"); err == nil {
		commands = append(commands, "judge ./... --for sio")
	} else {
		t.Log("NO g++: the C++ is written, but not judged")
	}
	for _, command := range commands {
		t.Logf("oigo %s\n%s", command, run(t, workspace, offline, oigo, strings.Fields(command)...))
	}
}

func run(t *testing.T, dir string, env []string, program string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), env...)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, out)
	}
	return string(out)
}

func read(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func remove(t *testing.T, dir string) {
	t.Helper()
	if err := os.RemoveAll(dir); err != nil {
		t.Fatal(err)
	}
}
