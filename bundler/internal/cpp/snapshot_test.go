package cpp_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var update = flag.Bool("update", false, "rewrite the snapshots in testdata")

// The snapshots show in a review how a change to the compiler reads to a jury.
func TestSnapshots(t *testing.T) {
	const widestLine, tabWidth = 140, 4
	paths, err := filepath.Glob("testdata/snapshots/*.go")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no snapshots: %v", err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			src, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			got, snapshot := translate(t, string(src), installedGo()), strings.TrimSuffix(path, ".go")+".cpp"
			if *update {
				if err := os.WriteFile(snapshot, []byte(got), 0o666); err != nil {
					t.Fatal(err)
				}
			}
			want, err := os.ReadFile(snapshot)
			if diff := cmp.Diff(string(want), got); err != nil || diff != "" {
				t.Errorf("%v (-want +got); if the change is meant, run with -update:\n%s", err, diff)
			}
			for line := range strings.Lines(got) {
				if len(line)+(tabWidth-1)*strings.Count(line, "\t") > widestLine {
					t.Errorf("this line is too long: %s", line)
				}
			}
		})
	}
}
