package install

import (
	"bytes"
	"os"
	"os/exec"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/oigo-cp/oigo/templates"
)

type step struct {
	Env map[string]string
	Run string
}

// A workflow is the one in a new workspace, with its two steps that run commands.
type workflow struct {
	text           []byte
	install, check step
}

func generateWorkflow(t *testing.T, address, commit string) workflow {
	t.Helper()
	files, err := templates.Workspace{InstallFrom: address, Commit: commit}.Generate()
	if err != nil {
		t.Fatal(err)
	}
	text := files[templates.WorkflowPath]
	var parsed struct {
		Jobs map[string]struct{ Steps []step }
	}
	if err := yaml.Unmarshal(text, &parsed); err != nil {
		t.Fatal(err)
	}
	steps := parsed.Jobs["check"].Steps
	return workflow{text: text, install: steps[2], check: steps[3]}
}

func TestWorkflow(t *testing.T) {
	actionlint := os.Getenv("OIGO_ACTIONLINT")
	if actionlint == "" {
		actionlint, _ = exec.LookPath("actionlint")
	}
	for address, want := range map[string]string{
		"https://example.org/oigo.git":    `git checkout --quiet --detach "$OIGO_COMMIT"`,
		"git@example.org:me/oigo":         "git clone",
		"https://example.org/o.tar.gz?a#": "tar -xzf",
	} {
		w := generateWorkflow(t, address, "0123abc")
		if w.install.Env["OIGO_FROM"] != address || !strings.Contains(w.install.Run, want) || w.check.Run != "oigo check ./... --budget 90%" {
			t.Errorf("for %q the steps are %q and %q", address, w.install, w.check)
		}
		if actionlint != "" {
			lint := exec.Command(actionlint, "-")
			lint.Stdin = bytes.NewReader(w.text)
			if out, err := lint.CombinedOutput(); err != nil {
				t.Errorf("actionlint, for %q: %v\n%s", address, err, out)
			}
		}
	}
	if actionlint == "" {
		t.Skip("the workflow parses, but was NOT validated: put actionlint on the path or in OIGO_ACTIONLINT")
	}
}
