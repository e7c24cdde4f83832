// Bundle measures the bundler against go list -deps -export, the usual first step of a
// tool that reads types, and the tuned collector against Go's own.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/oigo-cp/oigo/bundler"
	"github.com/oigo-cp/oigo/tests/bench/internal/ratio"
)

const rounds = 11

func main() {
	ratio.Main("Bundling", func(table *ratio.Table) error {
		work, err := os.MkdirTemp("", "oigo-bench-")
		if err != nil {
			return err
		}
		defer os.RemoveAll(work)
		b := bench{table: table, work: work}
		if b.oigo, err = ratio.BuildOigo(work); err != nil {
			return err
		}
		for _, part := range []func() error{b.solutions, b.realLibrary, b.largeLibrary, b.collector} {
			if err := part(); err != nil {
				return err
			}
		}
		return nil
	})
}

type bench struct {
	table      *ratio.Table
	work, oigo string
}

func (b bench) againstGoList(name, dir string, target ratio.Target) error {
	in := func(program string, args ...string) ratio.Trial {
		return ratio.Command(ratio.CPU, func() *exec.Cmd {
			cmd := exec.Command(program, args...)
			cmd.Dir = dir
			return cmd
		})
	}
	times, err := ratio.Measure(rounds,
		in(b.oigo, "bundle", "--for", "go", "-o", filepath.Join(b.work, "bundle.go")),
		in("go", "list", "-deps", "-export"))
	if err == nil {
		b.table.Times(name+" / go list -deps -export", times[0], times[1], target)
	}
	return err
}

func (b bench) solutions() error {
	problems, err := filepath.Glob("solutions/*/problem.yml")
	if err != nil {
		return err
	}
	for _, problem := range problems {
		dir := filepath.Dir(problem)
		if err := b.againstGoList("warm bundle of "+filepath.Base(dir), dir, ratio.AtMost(1.5)); err != nil {
			return err
		}
	}
	return nil
}

func (b bench) realLibrary() error {
	const name = "two structures of copypasta"
	checkout := os.Getenv("OIGO_CODEFORCES_GO")
	if checkout == "" {
		b.table.Skip(name, "set OIGO_CODEFORCES_GO to a checkout of EndlessCheng/codeforces-go")
		return nil
	}
	dir := filepath.Join(b.work, "copypasta")
	if err := writeCopypastaUser(dir, checkout); err != nil {
		return err
	}
	compile := exec.Command("go", "list", "-deps", "-export")
	compile.Dir = dir
	if _, err := compile.Output(); err != nil {
		b.table.Skip(name, "the library does not compile in this checkout")
		return nil
	}
	return b.againstGoList(name, dir, ratio.AtMost(4))
}

func (b bench) largeLibrary() error {
	small, large := filepath.Join(b.work, "x1"), filepath.Join(b.work, "x10")
	if err := errors.Join(writeLibrary(small, 1), writeLibrary(large, 10)); err != nil {
		return err
	}
	if err := b.againstGoList("two structures of 40,000 lines", filepath.Join(small, "two"), ratio.AtMost(4)); err != nil {
		return err
	}
	// Linear growth is 10; the rest is room for noise and for a heap that outgrows the caches.
	linear := ratio.AtMost(13)
	for _, user := range []string{"two", "all"} {
		var allocated [2]uint64
		bundle := func(root string, allocated *uint64) ratio.Trial {
			return ratio.Func(ratio.CPU, func() error {
				var before, after runtime.MemStats
				runtime.ReadMemStats(&before)
				_, err := bundler.Bundle(context.Background(), bundler.Options{Dir: filepath.Join(root, user)})
				runtime.ReadMemStats(&after)
				*allocated = after.TotalAlloc - before.TotalAlloc
				return err
			})
		}
		times, err := ratio.Measure(2, bundle(large, &allocated[0]), bundle(small, &allocated[1]))
		if err != nil {
			return err
		}
		name := fmt.Sprintf("%s structures, 400,000 / 40,000 lines: ", user)
		b.table.Times(name+"time", times[0], times[1], linear)
		b.table.Ratio(name+"memory allocated", float64(allocated[0])/float64(allocated[1]), linear)
	}
	return nil
}

func (b bench) collector() error {
	var trials []ratio.Trial
	for _, limit := range []int64{256 << 20, 0} {
		result, err := bundler.Bundle(context.Background(), bundler.Options{Dir: "tests/testdata/garbage", MemoryLimit: limit, AllowFiles: true})
		if err != nil {
			return err
		}
		stem := filepath.Join(b.work, fmt.Sprint("garbage", limit))
		if err := os.WriteFile(stem+".go", result.Source, 0o666); err != nil {
			return err
		}
		if out, err := exec.Command("go", "build", "-o", stem+".exe", stem+".go").CombinedOutput(); err != nil {
			return fmt.Errorf("go build: %w\n%s", err, out)
		}
		trials = append(trials, ratio.Command(ratio.CPU, func() *exec.Cmd {
			cmd := exec.Command(stem + ".exe")
			cmd.Stdin = strings.NewReader("0 10 2000 256 0")
			return cmd
		}))
	}
	times, err := ratio.Measure(3, trials...)
	if err == nil {
		b.table.Times("10 MB alive, 2 GB of garbage: tuned / plain Go", times[0], times[1], ratio.AtMost(1))
	}
	return err
}
