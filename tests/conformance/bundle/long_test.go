//go:build conformance

package bundle

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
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
		for _, input := range []string{"160 0 3000 256 0", "160 0 3000 8000000 0", "0 160 600 256 0"} {
			checkFits(t, plain, tuned, input, 256)
		}
		checkCollectsLess(t, plain, tuned)
		if peak, _ := tuned.run(t, "0 1 400 256 180"); peak > 256 {
			t.Errorf("a large array after much garbage peaks at %d MB", peak)
		}
	})
}

// On one core the collector's threads wait for time slices while the program allocates, so peaks vary.
func TestConformanceCollectorTuningOnOneCore(t *testing.T) {
	if exec.Command("taskset", "-c", "0", "true").Run() != nil {
		t.Skip("SKIPPED: taskset cannot keep a program to the first core")
	}
	toolchains(t, func(t *testing.T, goCommand, goVersion string) {
		_, tuned := buildGarbage(t, goCommand, goVersion, 256)
		script := filepath.Join(filepath.Dir(string(tuned)), "pinned")
		if err := os.WriteFile(script, []byte("#!/bin/sh\nexec taskset -c 0 ./"+filepath.Base(string(tuned))+"\n"), 0o700); err != nil {
			t.Fatal(err)
		}
		for _, input := range []string{"160 0 600 256 0", "160 0 600 8000000 0", "0 160 200 256 0"} {
			peaks := make([]int, 15)
			for i := range peaks {
				peaks[i], _ = garbage(script).run(t, input)
			}
			slices.Sort(peaks)
			t.Logf("input %q: peaks of %v MB", input, peaks)
			if peaks[len(peaks)/2] > 256 {
				t.Errorf("want the median within the limit")
			}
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
