//go:build conformance

package cpp

import (
	"cmp"
	"os/exec"
	"slices"
	"testing"
)

func TestConformanceHazards(t *testing.T) {
	needCompiler(t)
	results := suite{"hazards", lastingWorkFolder(t), chosenModes(t, allModes)}.judge(t, sample(t, readHazards(t)))
	requireExact(t, results, "method-reflect-by-name")
}

func TestConformanceOtherCompilers(t *testing.T) {
	needCompiler(t)
	work := lastingWorkFolder(t)
	programs := slices.Concat(sample(t, readHazards(t)), addReferences(t, work, sample(t, readLibraryPrograms(t)), 1))
	for _, m := range chosenModes(t, otherCompilers) {
		t.Run(m.name, func(t *testing.T) {
			for _, tool := range []string{m.command[0], cmp.Or(m.runner, "sh")} {
				if _, err := exec.LookPath(tool); err != nil {
					t.Skipf("SKIPPED: %s is not installed", tool)
				}
			}
			requireExact(t, suite{"other-compilers", work, []mode{m}}.judge(t, programs), "method-reflect-by-name")
		})
	}
}

func TestConformanceStandardLibrary(t *testing.T) {
	needCompiler(t)
	work, chosen := lastingWorkFolder(t), sample(t, readLibraryPrograms(t))
	programs := addReferences(t, work, chosen, 1)
	if len(programs) < len(chosen) {
		t.Errorf("Go finishes only %d of the %d programs", len(programs), len(chosen))
	}
	requireExact(t, suite{"std", work, chosenModes(t, allModes)}.judge(t, programs))
}

func TestConformanceRandom(t *testing.T) {
	needCompiler(t)
	for _, family := range []struct {
		name              string
		count, statements int
		modes             []mode
	}{
		{"arithmetic", 18, 120, []mode{modeOI, mode32}},
		{"loops", 16, 80, []mode{modeOI, mode32, modeSanitized}},
		{"lifetimes", 24, 12, allModes},
		{"effects", 30, 100, []mode{modeOI, modeSanitized}},
		{"values", 20, 60, []mode{modeOI, modeSanitized}},
		{"owners", 150, 2, []mode{modeOI, modeSanitized}},
	} {
		t.Run(family.name, func(t *testing.T) {
			requireRandomExact(t, lastingWorkFolder(t), sample(t, randomPrograms(t, family.name, family.count, family.statements)), 25, chosenModes(t, family.modes))
		})
	}
}
