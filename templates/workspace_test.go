package templates_test

import (
	"bytes"
	"strings"
	"testing"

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

func TestAddressStaysText(t *testing.T) {
	for _, address := range []string{"https://a/${{secrets.X}}", "https://a\nrun: x", "--upload-pack=x", "https://a/$(x)", "oigo"} {
		if _, err := (templates.Workspace{InstallFrom: address}).Generate(); err == nil {
			t.Errorf("%q was accepted", address)
		}
	}
}
