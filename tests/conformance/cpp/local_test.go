package cpp

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

// readLibraryPrograms returns the programs that exercise the standard library,
// each with its .in file as input.
func readLibraryPrograms(t *testing.T) []*program {
	paths, err := filepath.Glob("testdata/std/*.go")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no programs in testdata/std: %v", err)
	}
	var programs []*program
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		stem := strings.TrimSuffix(path, ".go")
		input, _ := os.ReadFile(stem + ".in") // most need none
		programs = append(programs, &program{
			name: filepath.Base(stem), files: map[string][]byte{"main.go": source}, runs: []run{{Stdin: input}},
		})
	}
	return programs
}

func readHazards(t *testing.T) []*program {
	paths, err := filepath.Glob("../../testdata/hazards/*.txtar")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no hazards: %v", err)
	}
	var programs []*program
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		files := map[string][]byte{}
		for _, file := range archive.Files {
			files[file.Name] = file.Data
		}
		programs = append(programs, &program{
			name: strings.TrimSuffix(filepath.Base(path), ".txtar"), files: files,
			runs: []run{{Stdin: files["stdin"], Want: []outcome{{Output: files["stdout"]}}}},
		})
	}
	return programs
}

// requireExact fails for each refused or varying program but those named.
func requireExact(t *testing.T, results tally, mayBeRefused ...string) {
	for name, r := range results {
		if r.Verdict == varies || r.Verdict == refused && !slices.Contains(mayBeRefused, name) {
			t.Errorf("%s is not exact: %s %s", name, r.Verdict, r.Detail)
		}
	}
}
