package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/oigo-cp/oigo/tests/bench/internal/ratio"
)

const (
	aPlusB = `package main

import "fmt"

func main() {
	var a, b int
	fmt.Scan(&a, &b)
	fmt.Println(a + b)
}
`
	longSum = `package main

import "fmt"

func main() {
	var x int
	fmt.Scan(&x)
	a := make([]int, x+1)
	fmt.Println(a[x]%s)
}
`
)

// measureBundling gives the size of the smallest program, and shows how the time to bundle grows with the source.
func measureBundling(table *ratio.Table, dir string) error {
	const terms, growth = 2000, 4
	var paths []string
	var trials []ratio.Trial
	for i, text := range []string{aPlusB, fmt.Sprintf(longSum, strings.Repeat(" + a[x]", terms)), fmt.Sprintf(longSum, strings.Repeat(" + a[x]", growth*terms))} {
		path := filepath.Join(dir, fmt.Sprint("bundled", i), "main.go")
		if err := errors.Join(os.Mkdir(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
			return err
		}
		paths, trials = append(paths, path), append(trials, ratio.Func(ratio.CPU, func() error {
			_, err := translate(path, defaultMemoryLimit)
			return err
		}))
	}
	file, err := translate(paths[0], defaultMemoryLimit)
	if err != nil {
		return err
	}
	table.Figure("the file for a+b", float64(len(file)), "B", ratio.AtMost(3000))
	times, err := ratio.Measure(3, trials[1:]...)
	if err == nil {
		table.Times(fmt.Sprintf("bundling a sum of %d terms / one of %d", growth*terms, terms), times[1], times[0], ratio.AtMost(1.25*growth))
	}
	return err
}
