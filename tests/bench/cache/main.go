// Cache measures what judging an unchanged problem costs, against judging it
// with an empty cache. Bundling and the tests are paid for both times.
package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/oigo-cp/oigo/tests/bench/internal/ratio"
)

const (
	problem = "solutions/rugby"
	rounds  = 3
)

func main() { ratio.Main("Build cache, on "+problem+", by CPU time", run) }

func run(table *ratio.Table) error {
	dir, err := os.MkdirTemp("", "oigo-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	oigo, err := ratio.BuildOigo(dir)
	if err != nil {
		return err
	}

	for _, target := range []string{"go", "sio"} {
		name := "unchanged / empty cache, for " + target
		if _, err := exec.LookPath("g++"); err != nil && target == "sio" {
			table.Skip(name, "no g++")
			continue
		}
		judge := func(cache string) ratio.Trial {
			return ratio.Command(ratio.CPU, func() *exec.Cmd {
				cmd := exec.Command(oigo, "check", problem, "--for", target)
				cmd.Env = append(os.Environ(), "OIGO_CACHE="+cache)
				return cmd
			})
		}
		emptied := filepath.Join(dir, "emptied")
		times, err := ratio.Measure(rounds, judge(filepath.Join(dir, "kept")), func() (time.Duration, error) {
			defer os.RemoveAll(emptied)
			return judge(emptied)()
		})
		if err != nil {
			return err
		}
		table.Times(name, times[0], times[1], ratio.Target{})
	}
	return nil
}
