package opt

import (
	"flag"
	gobuild "go/build"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/tools/txtar"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/build"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/mono"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/source"
)

var update = flag.Bool("update", false, "rewrite the expected files in testdata")

// dumpAfter returns the user's functions as they are after a pass.
func dumpAfter(t *testing.T, pass string, src []byte) string {
	t.Helper()
	program, err := source.Load(gobuild.Default.GOROOT, src)
	if err != nil {
		t.Fatal(err)
	}
	defer program.Close()
	instances := mono.New(program)
	optimised, err := optimiseUpTo(pass, func() *build.Program { return build.New(instances, build.Names{}) })
	if err != nil {
		t.Fatal(err)
	}
	var dump strings.Builder
	for _, fn := range slices.SortedStableFunc(slices.Values(optimised.Funcs), func(a, b *ir.Func) int { return int(a.Pos - b.Pos) }) {
		if fn.IsUsers {
			dump.WriteString(fn.Dump())
		}
	}
	return dump.String()
}

// Each pass has a folder of archives, each with a main.go and its form after that pass.
func TestPasses(t *testing.T) {
	for i, pass := range passes {
		paths, err := filepath.Glob(filepath.Join("testdata", strings.ReplaceAll(pass.name, " ", "-"), "*.txtar"))
		if err != nil || len(paths) == 0 {
			t.Errorf("the pass %q has no test: %v", pass.name, err)
		}
		for _, path := range paths {
			t.Run(path, func(t *testing.T) {
				archive, err := txtar.ParseFile(path)
				if err != nil {
					t.Fatal(err)
				}
				src, want := archive.Files[0].Data, &archive.Files[1].Data
				got := dumpAfter(t, pass.name, src)
				if i > 0 && got == dumpAfter(t, passes[i-1].name, src) {
					t.Error("the pass changes nothing in this program")
				}
				if *update {
					*want = []byte(got)
					if err := os.WriteFile(path, txtar.Format(archive), 0o666); err != nil {
						t.Fatal(err)
					}
				}
				if diff := cmp.Diff(string(*want), got); diff != "" {
					t.Errorf("(-want +got):\n%s", diff)
				}
			})
		}
	}
}
