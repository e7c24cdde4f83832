package cpp

import (
	"slices"
	"testing"
)

// TestSample is the part of the conformance runs that is quick enough for every test run.
func TestSample(t *testing.T) {
	needCompiler(t)
	named := func(programs []*program, names ...string) []*program {
		return slices.DeleteFunc(programs, func(p *program) bool { return !slices.Contains(names, p.name) })
	}
	work := workFolder(t.TempDir())
	programs := slices.Concat(
		addReferences(t, work, named(readLibraryPrograms(t), "everyday", "unbuffered", "print-values", "bits"), 1),
		named(readHazards(t), "order-call-changes-operand", "type-name-library-printed"),
	)
	results := suite{"sample", work, []mode{modeQuick}}.judge(t, programs)
	if got := results.names(exact); len(got) != 6 {
		t.Errorf("only %v are exact", got)
	}
}

func TestSampleOfRandomPrograms(t *testing.T) {
	needCompiler(t)
	programs := slices.Concat(randomPrograms(t, "loops", 1, 25), randomPrograms(t, "lifetimes", 1, 6), randomPrograms(t, "owners", 2, 2), randomPrograms(t, "effects", 1, 100))
	requireRandomExact(t, workFolder(t.TempDir()), programs, len(programs), []mode{modeQuick})
}
