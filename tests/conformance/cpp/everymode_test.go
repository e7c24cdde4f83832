//go:build conformance

package cpp

import "testing"

func TestConformanceHazards(t *testing.T) {
	needCompiler(t)
	results := suite{"hazards", lastingWorkFolder(t), chosenModes(t, allModes)}.judge(t, sample(t, readHazards(t)))
	requireExact(t, results, "method-reflect-by-name")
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
