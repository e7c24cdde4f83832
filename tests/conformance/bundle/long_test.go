//go:build conformance

package bundle

import (
	"testing"

	"github.com/oigo-cp/oigo/bundler"
)

func TestConformanceGoSuite(t *testing.T) { goSuite(t, "Go test suite", 1, asItStands) }

func TestConformanceGoSuiteAsLibraries(t *testing.T) {
	goSuite(t, "Go test suite, as two libraries", 1, asTwoLibraries)
}

func TestConformanceRundir(t *testing.T) { rundir(t, 1) }

func TestConformanceGenerated(t *testing.T) { generated(t, 200) }

// TestConformanceCases runs each case's original rather than trust its recorded output,
// and tries the options that go test leaves out.
func TestConformanceCases(t *testing.T) {
	for name, options := range map[string]bundler.Options{
		"tuned":    {MemoryLimit: 256 << 20},
		"minified": {MemoryLimit: 256 << 20, Minify: true},
	} {
		t.Run(name, func(t *testing.T) {
			counts := newTally(t, "hazards and cases, "+name)
			for _, file := range caseFiles(t) {
				counts.add(caseName(file), func(t *testing.T) program {
					p := readCase(t, file).program
					p.expected, p.options = nil, options
					return p
				})
			}
		})
	}
}
