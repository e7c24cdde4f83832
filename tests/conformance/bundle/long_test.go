//go:build conformance

package bundle

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/oigo-cp/oigo/bundler"
	"github.com/oigo-cp/oigo/tests/internal/oldgo"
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

// toolchains calls test for the installed Go and for each older one.
func toolchains(t *testing.T, test func(t *testing.T, goCommand, goVersion string)) {
	t.Run("installed", func(t *testing.T) { test(t, "go", "") })
	older, err := oldgo.Toolchains()
	if err != nil {
		t.Fatal(err)
	}
	if len(older) == 0 {
		t.Logf("SKIPPED for older Go: set %s to a list of GOROOTs", oldgo.Variable)
	}
	for _, old := range older {
		t.Run(old.Version, func(t *testing.T) { test(t, filepath.Join(old.Root, "bin", "go"), old.Version) })
	}
}

func TestConformanceCollectorTuning(t *testing.T) {
	toolchains(t, func(t *testing.T, goCommand, goVersion string) {
		plain, tuned := buildGarbage(t, goCommand, goVersion, 256)
		for _, input := range []string{"160 0 700 256 0", "160 0 700 8000000 0", "0 160 600 256 0"} {
			checkFits(t, plain, tuned, input, 256)
		}
		checkCollectsLess(t, plain, tuned)
		if peak, _ := tuned.run(t, "0 1 400 256 180"); peak > 256 {
			t.Errorf("a large array after much garbage peaks at %d MB", peak)
		}
	})
}

func TestConformanceRuntimeSettingsLayout(t *testing.T) {
	toolchains(t, func(t *testing.T, goCommand, goVersion string) {
		checkSettingsLayout(t, goCommand)
		_, tuned := buildGarbage(t, goCommand, goVersion, 32)
		if peak, _ := tuned.run(t, "0 0 458 8000 0 flat 19"); peak > 32 {
			t.Errorf("it peaks at %d MB", peak)
		}
	})
}

// tightInputs each keep up to 60% of a limit alive. None allocates over 1 GB in all,
// so a broken tuning cannot take the machine's memory.
var tightInputs = map[int][]string{
	32: {
		"0 0 458 8000 0 flat 19", "19 0 300 256 0", "0 19 30 256 0", "0 0 50 4096 0 linked 19", "0 0 60 65536 0 map 19",
		"13 0 400 3145728 0", "15 0 300 2000000 0 mixed", "10 0 300 4500000 0 growing", "0 0 100 4096 19", "9 0 100 4096 10",
	},
	256: {
		"0 0 600 8000 0 flat 149", "153 0 300 256 0", "100 53 200 4096 0", "110 0 200 4096 0 linked 43", "130 0 200 65536 0 map 23",
		"103 0 750 26000000 0", "120 0 700 16000000 0 mixed", "76 0 750 40000000 0 growing", "0 0 300 4096 153", "60 0 300 4096 93",
	},
}

func TestConformanceEveryRunFitsOnOneBusyCore(t *testing.T) {
	if exec.Command("taskset", "-c", "0", "true").Run() != nil {
		t.Skip("SKIPPED: taskset cannot keep a program to the first core")
	}
	busy := exec.CommandContext(t.Context(), "taskset", "-c", "0", "sh", "-c", "while kill -0 $PPID; do :; done")
	if err := busy.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = busy.Wait() }) // killed as the test ends
	toolchains(t, func(t *testing.T, goCommand, goVersion string) {
		for limit, inputs := range tightInputs {
			_, tuned := buildGarbage(t, goCommand, goVersion, limit)
			pinned := filepath.Join(filepath.Dir(string(tuned)), "pinned")
			if err := os.WriteFile(pinned, []byte("#!/bin/sh\nexec taskset -c 0 ./"+filepath.Base(string(tuned))+"\n"), 0o700); err != nil {
				t.Fatal(err)
			}
			peaks := make([]int, 100)
			for i := range peaks {
				input := inputs[i%len(inputs)]
				if goVersion != "" && goVersion < "1.21" {
					// With no soft limit to return the gaps between growing arrays, they fit only up to a tenth of 32 MB.
					input = strings.Replace(input, "10 0 300 4500000", "10 0 300 3300000", 1)
				}
				if peaks[i], _ = garbage(pinned).run(t, input); peaks[i] > limit {
					t.Errorf("input %q: a peak of %d MB, over %d", input, peaks[i], limit)
				}
			}
			t.Logf("limit of %d MB: the highest of %d peaks is %d MB", limit, len(peaks), slices.Max(peaks))
		}
	})
}

// TestConformanceStartUpOnOldGo checks the order of start-up, which old compilers work out differently.
func TestConformanceStartUpOnOldGo(t *testing.T) {
	toolchains(t, func(t *testing.T, goCommand, goVersion string) {
		counts := newTally(t, "start-up order")
		for variant, minify := range map[string]bool{"readable": false, "minified": true} {
			options := bundler.Options{GoVersion: goVersion, Minify: minify}
			for _, name := range []string{"init-variables", "init-old-compilers", "init-package-order", "loopvar-shared", "files-embed-fs"} {
				counts.add(name+" "+variant, func(t *testing.T) program {
					p := readCase(t, "testdata/"+name+".txtar").program
					p.options, p.goCommand = options, goCommand
					return p
				})
			}
			for seed := range uint64(50) {
				counts.add(fmt.Sprint("seed", seed, " ", variant), func(t *testing.T) program {
					return program{dir: writeTree(t, generate(t, seed)), options: options, goCommand: goCommand}
				})
			}
		}
	})
}
