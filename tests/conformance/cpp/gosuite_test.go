//go:build conformance

package cpp

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/oigo-cp/oigo/tests/conformance/internal/corpus"
)

// The programs under GOROOT/test check themselves: each prints nothing, or its .out file.
func TestConformanceGoSuite(t *testing.T) {
	needCompiler(t)
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	tests, err := corpus.GoSuite("../../testdata/go-suite.txt", strings.TrimSpace(string(goroot)))
	if err != nil {
		t.Fatal(err)
	}
	if len(tests) == 0 {
		t.Skip("SKIPPED: this Go has no GOROOT/test")
	}
	var programs []*program
	for _, test := range tests {
		programs = append(programs, &program{
			name: test.Name, files: map[string][]byte{"main.go": test.Source},
			runs: []run{{Want: []outcome{{Output: test.Output}}}}, mergeStreams: true,
		})
	}
	requireExact(t, suite{"go-suite", lastingWorkFolder(t), chosenModes(t, []mode{modeOI})}.judge(t, sample(t, programs)), refusedOfGoSuite...)
}

var refusedOfGoSuite = []string{
	"fixedbugs/bug336", "fixedbugs/issue4316", // a pointer type that points to itself
	"fixedbugs/bug352", "fixedbugs/issue24503", "zerosize", // whether pointers to empty values are equal
	"fixedbugs/issue29190", // a slice of 2⁶³ empty values
}
