//go:build conformance

package cpp

import (
	"os"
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
	for _, name := range slices.Concat(results.names(refused), results.names(varies), compiledOnly.names(refused)) {
		if !slices.Contains(inexactOfCodeforces, name) {
			t.Errorf("%s is not exact, and is expected to be", name)
		}
	}
	reportCosts(t, results)
}

var inexactOfCodeforces = []string{
	// Refused: they reach into the private fields of suffixarray.Index with reflect or unsafe.
	"100-199/123D", "200-299/271D", "400-499/427D", "600-699/611D", "800-899/802I", "800-899/822E", "800-899/873F",
	"edu/2/suffixarray/step5/a/main", "edu/2/suffixarray/step5/b/main", "edu/2/suffixarray/step5/c/main", "edu/2/suffixarray/step5/d/main",
	"edu/2/suffixarray/step5/e/main", "edu/2/suffixarray/step5/f/main", "edu/2/zfunction/step4/h/main",
	// Refused: it takes a slice apart with reflect.SliceHeader.
	"1800-1899/1800G",
	// Refused: alone, they are not valid Go.
	"1-99/30E2", "700-799/727C", "1000-1099/1005D", "1100-1199/1174F", "1100-1199/1198B_treap", "1400-1499/1483B_list",
	"1400-1499/1493D_heap", "1700-1799/1730E_first_idea",
	// Go itself prints something else in each run, by map order or by chance.
	"900-999/995C", "1200-1299/1276C",
}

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
