//go:build conformance

package bundle

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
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

// toolchains calls test for the installed Go and for each GOROOT in the list OIGO_OLD_GO.
func toolchains(t *testing.T, test func(t *testing.T, goCommand, goVersion string)) {
	t.Run("installed", func(t *testing.T) { test(t, "go", "") })
	roots := filepath.SplitList(os.Getenv("OIGO_OLD_GO"))
	if len(roots) == 0 {
		t.Log("SKIPPED for older Go: set OIGO_OLD_GO to a list of GOROOTs")
	}
	for _, root := range roots {
		goCommand := filepath.Join(root, "bin", "go")
		version, err := exec.CommandContext(t.Context(), goCommand, "env", "GOVERSION").Output()
		if err != nil {
			t.Fatalf("OIGO_OLD_GO: %v", err)
		}
		goVersion := strings.TrimSpace(string(version))
		t.Run(goVersion, func(t *testing.T) { test(t, goCommand, goVersion) })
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

// TestConformanceStartUpOnOldGo checks the order of start-up, which old compilers work out differently.
func TestConformanceStartUpOnOldGo(t *testing.T) {
	toolchains(t, func(t *testing.T, goCommand, goVersion string) {
		counts := newTally(t, "start-up order")
		for _, name := range []string{"init-variables", "init-package-order", "loopvar-shared", "files-embed-fs"} {
			counts.add(name, func(t *testing.T) program {
				p := readCase(t, "testdata/"+name+".txtar").program
				p.options.GoVersion, p.goCommand = goVersion, goCommand
				return p
			})
		}
		for seed := range uint64(10) {
			counts.add(fmt.Sprint("seed", seed), func(t *testing.T) program {
				return program{dir: writeTree(t, generate(t, seed)), options: bundler.Options{GoVersion: goVersion}, goCommand: goCommand}
			})
		}
	})
}
