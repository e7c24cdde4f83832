//go:build conformance

package cpp

import (
	"go/build"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/oigo-cp/oigo/tests/conformance/internal/corpus"
)

// These are the self-checking programs under GOROOT/test that use goroutines, channels or select, and
// no reflection, unsafe casts, finalizers or figures of Go's own runtime.
func TestConformanceGoChannels(t *testing.T) {
	needCompiler(t)
	tests, err := corpus.GoSuite("testdata/go-channels.txt", build.Default.GOROOT)
	if err != nil {
		t.Fatal(err)
	}
	if len(tests) == 0 {
		t.Skip("SKIPPED: this Go has no GOROOT/test")
	}
	// This one prints a test of the order in which select evaluates its operands.
	generated, err := exec.Command("go", "run", filepath.Join(build.Default.GOROOT, "test", "chan", "select5.go")).Output()
	if err != nil {
		t.Fatal(err)
	}
	var programs []*program
	for _, test := range append(tests, corpus.Program{Name: "chan/select5", Source: generated}) {
		programs = append(programs, &program{
			name: test.Name, files: map[string][]byte{"main.go": test.Source},
			runs: []run{{Want: []outcome{{Output: test.Output}}}}, mergeStreams: true,
		})
	}
	requireExact(t, suite{"go-channels", lastingWorkFolder(t), chosenModes(t, []mode{modeOI})}.judge(t, sample(t, programs)))
}
