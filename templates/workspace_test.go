package templates_test

import (
	"bytes"
	"os"
	"os/exec"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/oigo-cp/oigo/templates"
)

func TestLibraryCopyStandsAlone(t *testing.T) {
	files, err := templates.ContestLibrary("mine/lib")
	if err != nil || files["fastio/reader.go"] == nil {
		t.Fatalf("no fastio: %v", err)
	}
	for name, source := range files {
		if strings.HasSuffix(name, "_test.go") || bytes.Contains(source, []byte("oigo-cp")) {
			t.Errorf("%s is a test, or still names oigo's module", name)
		}
	}
}

func TestWorkflow(t *testing.T) {
	actionlint := os.Getenv("OIGO_ACTIONLINT")
	if actionlint == "" {
		actionlint, _ = exec.LookPath("actionlint")
	}
	for address, want := range map[string]string{
		"":                                "exit 1",
		"https://example.org/oigo.git":    "git clone",
		"git@example.org:me/oigo":         "git clone",
		"https://example.org/o.tar.gz?a#": "tar -xzf",
	} {
		files, err := templates.Workspace{InstallFrom: address}.Generate()
		if err != nil {
			t.Fatal(err)
		}
		var workflow struct {
			Jobs map[string]struct {
				Steps []struct {
					Env map[string]string
					Run string
				}
			}
		}
		if err := yaml.Unmarshal(files[templates.WorkflowPath], &workflow); err != nil {
			t.Fatal(err)
		}
		steps := workflow.Jobs["check"].Steps
		if install := steps[2]; install.Env["OIGO_FROM"] != address || !strings.Contains(install.Run, want) || steps[3].Run != "oigo check ./..." {
			t.Errorf("for %q the steps are %q", address, steps)
		}
		if actionlint != "" {
			lint := exec.Command(actionlint, "-")
			lint.Stdin = bytes.NewReader(files[templates.WorkflowPath])
			if out, err := lint.CombinedOutput(); err != nil {
				t.Errorf("actionlint, for %q: %v\n%s", address, err, out)
			}
		}
	}
	if actionlint == "" {
		t.Skip("the workflow parses, but was NOT validated: put actionlint on the path or in OIGO_ACTIONLINT")
	}
}

func TestAddressStaysText(t *testing.T) {
	for _, address := range []string{"https://a/${{secrets.X}}", "https://a\nrun: x", "--upload-pack=x", "https://a/$(x)", "oigo"} {
		if _, err := (templates.Workspace{InstallFrom: address}).Generate(); err == nil {
			t.Errorf("%q was accepted", address)
		}
	}
}
