// Garbage keeps some memory alive while it makes garbage, and prints its peak
// resident size in KiB (on Linux) and the number of collections.
//
// Its input is four numbers: the MB to keep, the MB to waste, the size of each wasted
// piece in bytes, and the MB of one last array.
package main

import (
	"fmt"
	"os"
	"runtime"
	"strings"
)

type node struct {
	next *node
	data [7]int64
}

var piece []byte

func filled(size int) []byte {
	b := make([]byte, size)
	for i := 0; i < size; i += 4096 {
		b[i] = 1
	}
	return b
}

func main() {
	var keep, waste, size, last int
	fmt.Scan(&keep, &waste, &size, &last)
	lists := make([]*node, 64)
	for i := 0; i < keep<<20/64; i++ {
		lists[i%64] = &node{next: lists[i%64]}
	}
	for i := 0; i < waste<<20/size; i++ {
		piece = filled(size)
	}
	piece = filled(last << 20)

	var peak int
	status, _ := os.ReadFile("/proc/self/status")
	if i := strings.Index(string(status), "VmHWM:"); i >= 0 {
		fmt.Sscan(string(status[i+len("VmHWM:"):]), &peak)
	}
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	fmt.Println(peak, stats.NumGC)
	runtime.KeepAlive(lists)
}
