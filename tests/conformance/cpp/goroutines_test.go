//go:build conformance

package cpp

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
)

func TestConformanceGoroutinesInJail(t *testing.T) {
	const memory = 256 << 20
	j := needJail(t)
	sources, err := filepath.Glob("../../bench/goroutines/testdata/*.go")
	if err != nil || len(sources) == 0 {
		t.Fatalf("no workloads: %v", err)
	}
	for _, source := range append(sources, "testdata/std/timers.go") {
		t.Run(filepath.Base(source), func(t *testing.T) {
			want := outputOf(t, buildGo(t, source))
			for _, m := range chosenModes(t, []mode{modeOI, mode32}) {
				got, peakKiB, err := j.batch(buildForJail(t, source, memory, m, nil), memory, os.DevNull)
				if err != nil || !bytes.Equal(got, want) {
					t.Fatalf("%s: printed %q, want %q; %v", m.name, got, want, err)
				}
				t.Logf("%s: %d KiB of %d", m.name, peakKiB, memory>>10)
			}
		})
	}
}
