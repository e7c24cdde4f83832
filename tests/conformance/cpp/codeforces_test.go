//go:build conformance

package cpp

import (
	"os"
	"path"
	"slices"
	"testing"
	"time"

	"github.com/oigo-cp/oigo/tests/conformance/internal/corpus"
)

// SIO's limits.
const (
	sourceLimit  = 102_400
	compileLimit = 30 * time.Second
)

func TestConformanceCodeforces(t *testing.T) {
	needCompiler(t)
	checkout := os.Getenv("OIGO_CODEFORCES_GO")
	if checkout == "" {
		t.Skip("SKIPPED: set OIGO_CODEFORCES_GO to a checkout of github.com/EndlessCheng/codeforces-go")
	}
	solutions, err := corpus.Codeforces(checkout)
	if err != nil {
		t.Fatal(err)
	}
	var all, withSamples, without []*program
	for _, solution := range solutions {
		p := &program{name: solution.Name, files: map[string][]byte{"main.go": solution.Source}}
		for _, input := range solution.Inputs {
			p.runs = append(p.runs, run{Stdin: []byte(input)})
		}
		all = append(all, p)
	}
	chosen := sample(t, all)
	for _, p := range chosen {
		if len(p.runs) > 0 {
			withSamples = append(withSamples, p)
		} else {
			without = append(without, p)
		}
	}
	work, modes := lastingWorkFolder(t), chosenModes(t, []mode{modeOI})
	programs := addReferences(t, work, withSamples, 60)
	t.Logf("of %d solutions, %d have no sample input, and Go does not build or finish %d on their own",
		len(chosen), len(without), len(withSamples)-len(programs))

	results := suite{"codeforces", work, modes}.judge(t, programs)
	compiledOnly := suite{"codeforces-compiled-but-not-run", work, modes}.judge(t, without)
	for _, name := range slices.Concat(results.names(refused), compiledOnly.names(refused)) {
		if !slices.Contains(refusedOfCodeforces, path.Base(name)) {
			t.Errorf("%s is refused, and is not expected to be", name)
		}
	}
	reportCosts(t, results)
}

// These reach into the private fields of suffixarray.Index with reflect and unsafe.
var refusedOfCodeforces = []string{"123D", "271D", "427D", "611D", "802I", "822E", "873F"}

func reportCosts(t *testing.T, results tally) {
	var sizes []int
	var times []time.Duration
	for name, r := range results {
		if r.Size == 0 {
			continue
		}
		sizes, times = append(sizes, r.Size), append(times, r.CompileTime)
		if r.Size > sourceLimit {
			t.Logf("over SIO's source limit: %s, %d bytes", name, r.Size)
		}
		if r.CompileTime > compileLimit {
			t.Errorf("%s: g++ took %v, past SIO's limit", name, r.CompileTime)
		}
	}
	if len(sizes) == 0 {
		return
	}
	slices.Sort(sizes)
	slices.Sort(times)
	at := func(percent int) int { return (len(sizes) - 1) * percent / 100 }
	fitting, _ := slices.BinarySearch(sizes, sourceLimit+1)
	t.Logf("bytes: median %d (target 10,240), 90%% %d, 99%% %d, most %d; %.2f%% within %d (target 99%%)",
		sizes[at(50)], sizes[at(90)], sizes[at(99)], sizes[at(100)], 100*float64(fitting)/float64(len(sizes)), sourceLimit)
	t.Logf("g++ CPU time: median %.2f s (target 1.5), 99%% %.2f s, most %.2f s, all within 512 MiB",
		times[at(50)].Seconds(), times[at(99)].Seconds(), times[at(100)].Seconds())
}
