package main

import (
	"bytes"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"

	"github.com/oigo-cp/oigo/bundler"
	"github.com/oigo-cp/oigo/internal/target/compile"
	"github.com/oigo-cp/oigo/internal/target/preset"
	"github.com/oigo-cp/oigo/tests/bench/internal/ratio"
)

//go:embed testdata/twin.cpp
var twinSource []byte

var workloads = []string{"segtree", "lazy-segtree", "fenwick", "dsu", "maxflow", "scc", "convolution", "suffix-array"}

func compareStructures(table *ratio.Table) error {
	const title = "our C++ / ac-library"
	library := os.Getenv("OIGO_AC_LIBRARY")
	if library == "" {
		table.Skip(title, "set OIGO_AC_LIBRARY to a copy of github.com/atcoder/ac-library")
		return nil
	}
	scratch, err := os.MkdirTemp("", "oigo-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	ours, twin, err := build(context.Background(), scratch, library)
	if errors.Is(err, compile.ErrNoCPP) {
		table.Skip(title, err.Error())
		return nil
	} else if err != nil {
		return err
	}

	var ratios []float64
	for _, workload := range workloads {
		var got, want bytes.Buffer
		times, err := ratio.Measure(rounds, trial(ours, workload, &got), trial(twin, workload, &want))
		if err != nil {
			return err
		}
		if got.Len() == 0 || got.String() != want.String() {
			return fmt.Errorf("%s: our checksum is %q, and ac-library's is %q", workload, &got, &want)
		}
		ratios = append(ratios, table.Times(workload+": "+title, times[0], times[1], ratio.Target{}))
	}
	table.Ratio("geometric mean: "+title, ratio.GeometricMean(ratios), ratio.AtMost(1.3))
	return nil
}

// build compiles both programs with OI's flags.
func build(ctx context.Context, scratch, library string) (ours, twin string, err error) {
	if library, err = filepath.Abs(library); err != nil {
		return "", "", err
	}
	if _, err := os.Stat(filepath.Join(library, "atcoder", "segtree")); err != nil {
		return "", "", fmt.Errorf("OIGO_AC_LIBRARY is not a copy of ac-library: %w", err)
	}
	sio, err := preset.Lookup("sio")
	if err != nil {
		return "", "", err
	}
	compiler, err := compile.New(scratch)
	if err != nil {
		return "", "", err
	}
	bundle, err := bundler.Bundle(ctx, bundler.Options{Dir: "tests/bench/lib/workloads", Lang: bundler.CPP, MemoryLimit: 256 << 20})
	if err != nil {
		return "", "", err
	}
	if ours, err = compiler.CPP(ctx, compile.CPPFile{Name: "ours.cpp", Source: bundle.Source, Rules: sio.CPP}); err != nil {
		return "", "", err
	}
	twin, err = compiler.CPP(ctx, compile.CPPFile{Name: "twin.cpp", Source: twinSource, Args: []string{"-I", library}, Rules: sio.CPP})
	return ours, twin, err
}

func trial(program, workload string, output *bytes.Buffer) ratio.Trial {
	return ratio.Command(ratio.CPU, func() *exec.Cmd {
		output.Reset()
		cmd := exec.Command(program, workload)
		if runtime.GOOS == "linux" {
			// ac-library's SCC recurses deeply, and judges do not limit the stack.
			cmd = exec.Command("sh", "-c", `ulimit -s "$(ulimit -H -s)" && exec "$@"`, "sh", program, workload)
		}
		cmd.Stdout = output
		return cmd
	})
}
