//go:build conformance

package cpp

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// The programs under GOROOT/test check themselves: each prints nothing, or its .out file.
func TestConformanceGoSuite(t *testing.T) {
	needCompiler(t)
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	root := filepath.Join(strings.TrimSpace(string(goroot)), "test")
	if _, err := os.Stat(root); err != nil {
		t.Skipf("SKIPPED: this Go has no %s", root)
	}
	list, err := os.ReadFile("../../testdata/go-suite.txt")
	if err != nil {
		t.Fatal(err)
	}
	var programs []*program
	for name := range strings.FieldsSeq(string(list)) {
		source, err := os.ReadFile(filepath.Join(root, name))
		if err != nil {
			t.Logf("SKIPPED: %v", err)
			continue
		}
		name = strings.TrimSuffix(name, ".go")
		output, err := os.ReadFile(filepath.Join(root, name+".out"))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			t.Fatal(err)
		}
		programs = append(programs, &program{
			name: name, files: map[string][]byte{"main.go": source},
			runs: []run{{Want: []outcome{{Output: output}}}}, mergeStreams: true,
		})
	}
	chosen := sample(t, programs)
	results := suite{"go-suite", lastingWorkFolder(t), chosenModes(t, []mode{modeOI})}.judge(t, chosen)
	if len(chosen) == len(programs) && results.percent(exact) < 95 {
		t.Errorf("%.1f%% are exact; the target is 95%%", results.percent(exact))
	}
}
