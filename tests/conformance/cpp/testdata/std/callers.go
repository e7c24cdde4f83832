package main

import (
	"fmt"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"sort"
	"strings"
)

func where(skip int) string {
	pc, file, line, ok := runtime.Caller(skip)
	return fmt.Sprint(runtime.FuncForPC(pc).Name(), " ", filepath.Base(file), ":", line, " ", ok)
}

type tree struct{}

//go:noinline
func (t *tree) descend(depth int) {
	if depth > 0 {
		t.descend(depth - 1)
	}
	fmt.Println(depth, where(1), where(2))
}

func main() {
	fmt.Println(where(0))
	new(tree).descend(2)
	ask := where
	for i := 0; ask(1) != "" && i < 2; i++ {
		fmt.Println(ask(1))
	}
	sort.Slice([]int{1, 2}, func(i, j int) bool {
		fmt.Println(where(1))
		return false
	})
	_, _, _, ok := runtime.Caller(50)
	fmt.Println(ok, strings.Contains(string(debug.Stack()), "main.go:38"))
	debug.PrintStack()

	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	var kept [][]byte
	for range 100 {
		kept = append(kept, make([]byte, 1<<16))
	}
	runtime.GC()
	runtime.ReadMemStats(&after)
	fmt.Println(after.TotalAlloc-before.TotalAlloc >= 100<<16, after.Alloc >= 100<<16, after.NumGC > before.NumGC, len(kept[99]))
	runtime.GOMAXPROCS(3)
	fmt.Println(runtime.GOMAXPROCS(0), runtime.NumCPU() > 0)
}
