// Command goversions measures what --go and --minify add to the time of a bundle.
package main

import (
	"os"
	"os/exec"

	"github.com/oigo-cp/oigo/tests/bench/internal/ratio"
)

const solution = "./solutions/rugby"

func main() {
	ratio.Main("Older Go and minifying", func(table *ratio.Table) error {
		dir, err := os.MkdirTemp("", "oigo-bench")
		if err != nil {
			return err
		}
		defer os.RemoveAll(dir)
		oigo, err := ratio.BuildOigo(dir)
		if err != nil {
			return err
		}
		flags := []string{"--lang=go", "--go=1.25", "--go=1.22", "--go=1.18", "--minify"}
		var trials []ratio.Trial
		for _, flag := range flags {
			trials = append(trials, ratio.Command(ratio.CPU, func() *exec.Cmd {
				return exec.Command(oigo, "bundle", solution, "--for", "go", "-o", "-", flag)
			}))
		}
		times, err := ratio.Measure(15, trials...)
		if err != nil {
			return err
		}
		for i := 1; i < len(flags); i++ {
			table.Times("bundle "+flags[i]+" / plain bundle", times[i], times[0], ratio.Target{})
		}
		return nil
	})
}
